#include "combat/field_shelves.h"

#include "combat/legal_moves.h"
#include "combat/places.h"
#include "combat/vitals.h"
#include "shelves/shelves.h"
#include "widgets/arrow.h"

#include <math.h>

#define LEAST_HEIGHT 34.0F
#define HERO_HEIGHT 72.0F
#define HERO_WIDTH 330.0F

/* Above its intent, or over its feet if it is too tall for that. */
static faro_ui_rect by_creature(const fighter *shown) {
    if (fighter_is_in_ranks(shown)) {
        return (faro_ui_rect){shown->x - shown->room / 2 + 2, shown->ground - LEAST_HEIGHT - 4,
                              shown->room - 4, LEAST_HEIGHT};
    }
    float bottom = fighter_crown(shown).y - INTENT_HEIGHT / 2 - 2;
    faro_ui_rect rect = {shown->x - shown->room / 2 + 4, FIELD_TOP, shown->room - 8,
                         bottom - FIELD_TOP};
    if (rect.height < LEAST_HEIGHT) {
        rect.height = 2 * LEAST_HEIGHT + 6;
        rect.y = shown->ground - 20 - rect.height;
    }
    return rect;
}

/* With no neighbour, it may be wider than the hero's own room. */
static faro_ui_rect by_hero(const fighter_row *row) {
    const fighter *hero = &row->items[0];
    float left = fmaxf(8, hero->x - HERO_WIDTH / 2);
    float right = hero->x + HERO_WIDTH / 2;
    if (row->count > 1) {
        right = fminf(right, row->items[1].goal_x - row->items[1].room / 2);
    }
    float half = fmaxf(hero->room / 2, fminf(hero->x - left, right - hero->x));
    return (faro_ui_rect){hero->x - half, FIELD_TOP, 2 * half,
                          fmaxf(HERO_HEIGHT, fighter_box(hero).y - FIELD_TOP)};
}

static void mark_targets(stage *host, const grip *held) {
    const match *played = host->match;
    int count = grip_is_aiming(held) ? legal_count(played, held->move, held->item) : 0;
    for (int i = 0; i < count; i++) {
        faro_entity target = legal_target(played, held->move, held->item, i);
        faro_ui_rect rect;
        if (shelves_locate(host, target, &rect)) {
            arrow_draw_brackets(host->ui, faro_ui_rect_inset(rect, 4), held->target == target);
        }
    }
}

void field_shelves_draw(const board *shown, stage *host, const grip *held) {
    const fighter_row *row = &shown->fighters;
    bool aims = held->item != 0;
    for (int i = 1; i < row->count; i++) {
        const fighter *each = &row->items[i];
        if (each->fate == FATE_STANDING) {
            shelves_draw(host, &(shelf){each->side == SIDE_ENEMY ? "enemy" : "ally", each->entity,
                                        by_creature(each), FARO_UI_CENTRE, true, aims});
        }
    }
    /* The gauges come first: the second stands beside the draw pile, the fourth above the energy.
     */
    int gauges = shown->frame.gauges.count;
    float beside = gauges > 3 ? 56.0F : 0;
    faro_ui_rect piles = {96, 634, 92, 78};
    const shelf places[] = {
        {"hero", 0, by_hero(row), FARO_UI_CENTRE, true, aims},
        {"energy", 0, {10 + beside, VITALS_BOTTOM - 2, 178 - beside, 32}, FARO_UI_LEFT, true, aims},
        {"piles", 0, gauges < 2 ? piles : (faro_ui_rect){1108, 611, 160, 23}, FARO_UI_CENTRE, true,
         aims},
        {"end_turn", 0, {1100, VITALS_BOTTOM + 2, 176, 54}, FARO_UI_CENTRE, true, aims},
    };
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        shelves_draw(host, &places[i]);
    }
    mark_targets(host, held);
}
