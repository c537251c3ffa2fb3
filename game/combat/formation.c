#include "combat/formation.h"

#include "combat/places.h"
#include "combat/vitals.h"

#include <math.h>

#include "for_each.h"

#define LEFT_EDGE 28.0F
#define RIGHT_EDGE 1254.0F
#define OWN_MIDDLE 250.0F
#define ENEMY_MIDDLE 930.0F
#define NARROWEST_GAP 70.0F
#define MOST_PADDING 36.0F
/* Beside a bar, for the badge of block. */
#define BAR_MARGIN 28.0F
/* Each scale is rendered anew, so there are few of them. */
#define SCALE_STEPS 20
#define FEWEST_SCALE_STEPS 7
/* More than this, with the hero, are a crowd. */
#define SINGLE_ROW 14
#define MOST_RANKS 4
#define CROWD_HERO_ROOM 150.0F
#define CROWD_GAP 24.0F
/* Another rank is formed before a place gets narrower than this. */
#define NARROWEST_PLACE 58.0F
#define WIDEST_PLACE 120.0F

static float wanted_bar_length(const fighter *shown, float scale) {
    float maximum = (float)faro_number_to_double(shown->max_hp);
    return fmaxf(66, fminf(340, 46 + 15 * sqrtf(fmaxf(0, maximum))) * scale);
}

float formation_bar_length(const fighter *shown) {
    if (fighter_is_in_ranks(shown)) {
        return shown->room - 6;
    }
    return fmaxf(12, fminf(wanted_bar_length(shown, shown->goal_scale), shown->room - 20));
}

/* Figures seldom fill their corners, so neighbours may overlap a little, and in a crowd more. */
static float solid_width(const fighter *shown, float scale) {
    return shown->size.x * fmaxf(0.68F, 0.92F - (1 - scale));
}

static float wanted_room(const fighter *shown, float scale) {
    return fmaxf(solid_width(shown, scale) * scale, wanted_bar_length(shown, scale) + BAR_MARGIN);
}

/* A small figure has room to spare above its bar, so it shrinks less than the others. */
static float own_scale(const fighter *shown, float room, float scale) {
    float fitting = floorf(room / (shown->size.x * 0.92F) * SCALE_STEPS) / SCALE_STEPS;
    return fmaxf(scale, fminf(fitting, fminf(1, scale + 0.15F)));
}

static bool has_place(const fighter *shown) {
    return shown->fate == FATE_STANDING || shown->side == SIDE_HERO;
}

static float side_width(const fighter_row *row, bool enemies, float scale, float padding) {
    float width = 0;
    for (int i = 0; i < row->count; i++) {
        const fighter *shown = &row->items[i];
        if (has_place(shown) && (shown->side == SIDE_ENEMY) == enemies) {
            width += wanted_room(shown, scale) + padding;
        }
    }
    return width;
}

static float row_width(const fighter_row *row, float scale, float padding) {
    return side_width(row, false, scale, padding) + side_width(row, true, scale, padding);
}

static void place(fighter *shown, float left, float room, float scale) {
    bool is_new = shown->room <= 0;
    shown->goal_x = left + room / 2;
    shown->goal_scale = scale;
    shown->room = room;
    if (is_new) {
        shown->x = shown->goal_x;
        shown->scale = shown->goal_scale;
        shown->bar_length = formation_bar_length(shown);
    }
}

static void arrange_in_a_row(fighter_row *row) {
    const float available = RIGHT_EDGE - LEFT_EDGE - NARROWEST_GAP;
    int steps = SCALE_STEPS;
    while (steps > FEWEST_SCALE_STEPS &&
           row_width(row, (float)steps / SCALE_STEPS, 0) > available) {
        steps--;
    }
    float scale = (float)steps / SCALE_STEPS;
    float spare = available - row_width(row, scale, 0);
    float padding = fmaxf(0, fminf(MOST_PADDING, (spare - 120) / (float)row->count));
    float squeeze = fminf(1, available / (available - spare));
    float own = side_width(row, false, scale, padding) * squeeze;
    float enemy = side_width(row, true, scale, padding) * squeeze;
    float enemy_left = fminf(ENEMY_MIDDLE - enemy / 2, RIGHT_EDGE - enemy);
    float own_left = fmaxf(LEFT_EDGE, fminf(OWN_MIDDLE - own / 2, enemy_left - 200 - own));
    enemy_left = fmaxf(enemy_left, fminf(own_left + own + 200, RIGHT_EDGE - enemy));
    for (int i = 0; i < row->count; i++) {
        fighter *shown = &row->items[i];
        if (has_place(shown)) {
            float *left = shown->side == SIDE_ENEMY ? &enemy_left : &own_left;
            float room = (wanted_room(shown, scale) + padding) * squeeze;
            shown->ground = GROUND;
            shown->ceiling = 0;
            place(shown, *left, room, own_scale(shown, room, scale));
            *left += room;
        }
    }
}

/* ---- A crowd ---- */

static int count_side(const fighter_row *row, fighter_side side) {
    int count = 0;
    for (int i = 0; i < row->count; i++) {
        count += has_place(&row->items[i]) && row->items[i].side == side;
    }
    return count;
}

static int files_for(int count, int ranks) {
    return (count + ranks - 1) / ranks;
}

static float scale_to_fit(const fighter *shown, float width, float height) {
    float scale = fminf(1, fminf(width / shown->size.x, height / shown->size.y));
    return fmaxf(1, floorf(scale * 2 * SCALE_STEPS)) / (2 * SCALE_STEPS);
}

/* One side, in the order of reading. `cell` is the first place. */
static void fill_ranks(fighter_row *row, fighter_side side, int files, faro_ui_rect cell) {
    int index = 0;
    FOR_EACH (fighter, shown, row->items, row->count) {
        if (!has_place(shown) || shown->side != side) {
            continue;
        }
        int rank = index / files;
        shown->ceiling = cell.y + (float)rank * cell.height;
        shown->ground = shown->ceiling + cell.height - SMALL_VITALS_HEIGHT;
        float height = shown->ground - shown->ceiling - SMALL_INTENT_HEIGHT;
        place(shown, cell.x + (float)(index++ % files) * cell.width, cell.width,
              scale_to_fit(shown, cell.width, height));
    }
}

static void arrange_in_ranks(fighter_row *row) {
    const float left = LEFT_EDGE + CROWD_HERO_ROOM;
    const float available = RIGHT_EDGE - left - CROWD_GAP;
    int allies = count_side(row, SIDE_ALLY);
    int enemies = count_side(row, SIDE_ENEMY);
    int ranks = 1;
    float width = 0;
    while (ranks < MOST_RANKS && width < NARROWEST_PLACE) {
        ranks++;
        width = available / (float)(files_for(allies, ranks) + files_for(enemies, ranks));
    }
    faro_ui_rect cell = {left, FIELD_TOP, floorf(fminf(width, WIDEST_PLACE)),
                         floorf((VITALS_BOTTOM - FIELD_TOP) / (float)ranks)};
    fill_ranks(row, SIDE_ALLY, files_for(allies, ranks), cell);
    cell.x = RIGHT_EDGE - cell.width * (float)files_for(enemies, ranks);
    fill_ranks(row, SIDE_ENEMY, files_for(enemies, ranks), cell);
    fighter *hero = &row->items[0];
    place(hero, LEFT_EDGE, CROWD_HERO_ROOM,
          scale_to_fit(hero, CROWD_HERO_ROOM, GROUND - FIELD_TOP));
}

void formation_arrange(fighter_row *row) {
    if (1 + count_side(row, SIDE_ALLY) + count_side(row, SIDE_ENEMY) > SINGLE_ROW) {
        arrange_in_ranks(row);
    } else {
        arrange_in_a_row(row);
    }
}

faro_ui_point formation_gap(const fighter_row *row) {
    float left = LEFT_EDGE;
    float right = ENEMY_MIDDLE;
    for (int i = 0; i < row->count; i++) {
        const fighter *shown = &row->items[i];
        if (shown->side == SIDE_ENEMY) {
            right = fminf(right, shown->goal_x - shown->room / 2);
        } else {
            left = fmaxf(left, shown->goal_x + shown->room / 2);
        }
    }
    return (faro_ui_point){(left + right) / 2, 290};
}
