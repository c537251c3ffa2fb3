#include "combat/formation.h"

#include "combat/places.h"

#include <math.h>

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

static float wanted_bar_length(const fighter *shown, float scale) {
    float maximum = (float)faro_number_to_double(shown->max_hp);
    return fmaxf(66, fminf(340, 46 + 15 * sqrtf(fmaxf(0, maximum))) * scale);
}

float formation_bar_length(const fighter *shown) {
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
    shown->goal_scale = own_scale(shown, room, scale);
    shown->room = room;
    if (is_new) {
        shown->x = shown->goal_x;
        shown->scale = shown->goal_scale;
        shown->bar_length = formation_bar_length(shown);
    }
}

void formation_arrange(fighter_row *row) {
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
            place(shown, *left, (wanted_room(shown, scale) + padding) * squeeze, scale);
            *left += shown->room;
        }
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
