#include "combat/tray.h"

#include "combat/legal_moves.h"
#include "combat/places.h"
#include "faro/tr.h"
#include "shelves/shelves.h"
#include "widgets/controls.h"

#include <math.h>

#define TRAY_Y 270.0F
#define TRAY_HEIGHT 250.0F
#define SPACING 164.0F

static bool is_on_field(board *shown, const stage *host, faro_entity entity) {
    faro_ui_rect rect;
    return shelves_locate(host, entity, &rect) || fighters_find(&shown->fighters, entity) != NULL ||
           cards_find(&shown->cards, entity) != NULL;
}

/* Anything makes a passable card: its title, its picture and its text. */
static void show_at(tray *spare, const match *played, int slot, faro_entity entity) {
    if (slot >= spare->count || spare->entities[slot] != entity) {
        spare->entities[slot] = entity;
        card_face_of_entity(&spare->faces[slot], played, entity, 0);
    }
}

/* By the tray itself, which would leave no part of a small fighter to point at. */
static bool may_be_covered(board *shown, faro_entity entity) {
    const fighter *found = fighters_find(&shown->fighters, entity);
    return found != NULL && fighter_is_in_ranks(found) &&
           fabsf(fighter_heart(found).y - TRAY_Y) < TRAY_HEIGHT / 2;
}

static bool is_needed(board *shown, const stage *host, const grip *held) {
    const faro_move *each = NULL;
    for (int position = 0;
         grip_is_aiming(held) &&
         (each = legal_next(host->match, held->move, held->item, &position)) != NULL;) {
        if (!is_on_field(shown, host, each->picks[1])) {
            return true;
        }
    }
    return false;
}

/* The next target that is laid out here, or 0. Start `position` at 0. */
static faro_entity next_target(board *shown, const stage *host, const grip *held, int *position) {
    const faro_move *each = NULL;
    while ((each = legal_next(host->match, held->move, held->item, position)) != NULL) {
        if (!is_on_field(shown, host, each->picks[1]) || may_be_covered(shown, each->picks[1])) {
            return each->picks[1];
        }
    }
    return 0;
}

void tray_fill(tray *spare, board *shown, const stage *host, const grip *held) {
    if (!is_needed(shown, host, held)) {
        spare->count = 0;
        spare->page = 0;
        return;
    }
    faro_entity target = 0;
    int total = 0;
    for (int position = 0; (target = next_target(shown, host, held, &position)) != 0; total++) {
        spare->page = target == held->target ? total / TRAY_PAGE : spare->page;
    }
    spare->page = spare->page * TRAY_PAGE < total ? spare->page : 0;
    spare->has_pages = total > TRAY_PAGE;
    int slot = 0;
    int passed = 0;
    for (int position = 0;
         slot < TRAY_PAGE && (target = next_target(shown, host, held, &position)) != 0;) {
        if (passed++ >= spare->page * TRAY_PAGE) {
            show_at(spare, host->match, slot, target);
            spare->faces[slot++].glow = target == held->target ? CARD_CHOSEN : CARD_UNLIT;
        }
    }
    spare->count = slot;
}

void tray_handle(tray *spare, const input *given) {
    spare->page += region_is(&given->activated, "more_targets") ? 1 : 0;
}

static faro_ui_point centre_of(const tray *spare, int slot) {
    return (faro_ui_point){SCREEN_MIDDLE + SPACING * ((float)slot - (float)(spare->count - 1) / 2),
                           TRAY_Y};
}

bool tray_locate(const tray *spare, faro_entity entity, faro_ui_rect *rect) {
    for (int i = 0; i < spare->count; i++) {
        if (spare->entities[i] == entity) {
            *rect = card_face_rect(centre_of(spare, i), HAND_SCALE);
            return true;
        }
    }
    return false;
}

void tray_draw(const tray *spare, stage *host) {
    if (spare->count == 0) {
        return;
    }
    faro_ui_rect panel = faro_ui_rect_around((faro_ui_point){SCREEN_MIDDLE, TRAY_Y},
                                             SPACING * (float)spare->count + 28, TRAY_HEIGHT);
    panel_draw(host->ui, panel);
    for (int i = 0; i < spare->count; i++) {
        stage_add_region(host, (region){.name = "target",
                                        .value = spare->entities[i],
                                        .label = spare->faces[i].title,
                                        .rect = card_face_rect(centre_of(spare, i), HAND_SCALE)});
        card_face_draw(&spare->faces[i], host->ui, centre_of(spare, i), HAND_SCALE, NULL);
    }
    if (spare->has_pages) {
        faro_ui_point below = {SCREEN_MIDDLE, panel.y + panel.height + 12};
        region more = {.name = "more_targets",
                       .label = TR("More"),
                       .rect = faro_ui_rect_around(below, 120, 42)};
        button_draw(host, more, BUTTON_PLAIN);
    }
}
