#include "combat/grip.h"

#include "combat/legal_moves.h"
#include "combat/places.h"
#include "run/map_sheet.h"
#include "run/move_picker.h"

#include <math.h>

/* A pointer that strays less than this while its button is down has still clicked. */
#define DRAG_DISTANCE 20.0F

void grip_release(grip *held) {
    *held = (grip){.refused = held->refused, .last_target = held->last_target};
}

bool grip_is_aiming(const grip *held) {
    return held->item != 0 && held->needs_target && (held->dragged || !held->button_down);
}

bool grip_can_target(const grip *held, const match *played, faro_entity target) {
    return grip_is_aiming(held) && target != 0 &&
           legal_index(played, held->move, held->item, target) >= 0;
}

static void refuse(grip *held, stage *host, faro_move move) {
    if (!faro_game_is_legal(host->match->game, &move)) {
        stage_show_reason(host, faro_game_error(host->match->game),
                          host->pointer.x < 0 ? SCREEN_MIDDLE : host->pointer.x);
    }
    stage_sound(host, "refuse");
    held->refused = move.picks[0];
}

static void play(grip *held, stage *host) {
    faro_move move = {held->move, {held->item, held->target}};
    held->last_target = held->target != 0 ? held->target : held->last_target;
    bool opens_map = held->aims_at_rooms;
    grip_release(held);
    if (opens_map) {
        move_picker_ask(host, draft_of(host->match, 0, move.id, move.picks[0]));
    } else {
        stage_apply(host, &move);
    }
}

static void invoke(grip *held, stage *host, faro_entity card) {
    faro_move move = {host->match->ids.invoke, {card}};
    grip_release(held);
    if (faro_game_is_legal(host->match->game, &move)) {
        stage_sound(host, "card_play");
        stage_apply(host, &move);
    } else {
        refuse(held, host, move);
    }
}

static bool aims_at_rooms(const match *played, faro_id move, faro_entity item) {
    const faro_move *each = NULL;
    for (int position = 0; (each = legal_next(played, move, item, &position)) != NULL;) {
        if (!is_room_of_map(played, each->picks[1])) {
            return false;
        }
    }
    return true;
}

/* Returns whether the move can be made. */
static bool take(grip *held, stage *host, faro_id move, faro_entity item, bool by_keys) {
    const match *played = host->match;
    grip_release(held);
    if (legal_count(played, move, item) == 0) {
        refuse(held, host, (faro_move){move, {item}});
        return false;
    }
    host->notice = (notice){0};
    held->item = item;
    held->move = move;
    held->by_keys = by_keys;
    held->aims_at_rooms = aims_at_rooms(played, move, item);
    held->needs_target = !held->aims_at_rooms && legal_target(played, move, item, 0) != 0;
    if (by_keys && held->needs_target) {
        int index = legal_index(played, move, item, held->last_target);
        held->target = legal_target(played, move, item, index < 0 ? 0 : index);
    }
    return true;
}

void grip_take_tool(grip *held, stage *host, faro_entity tool) {
    if (take(held, host, host->match->ids.use, tool, host->by_keys) && !held->needs_target) {
        play(held, host);
    }
}

void grip_take_card(grip *held, stage *host, faro_entity card, bool to_invoke) {
    stage_focus(host, "card", card);
    if (to_invoke) {
        invoke(held, host, card);
    } else if (take(held, host, host->match->ids.play, card, host->by_keys) &&
               !held->needs_target) {
        play(held, host);
    }
}

/* Goes round. From no target, it starts at either end. */
static void step_target(grip *held, const stage *host, int step) {
    const match *played = host->match;
    int count = legal_count(played, held->move, held->item);
    int index = legal_index(played, held->move, held->item, held->target);
    index = index < 0 && step < 0 ? 0 : index;
    held->by_keys = true;
    if (count > 0) {
        held->target = legal_target(played, held->move, held->item, (index + step + count) % count);
        stage_sound(host, "hover");
    }
}

/* ---- The pointer ---- */

bool region_is_fighter(const region *part) {
    return region_is(part, "enemy") || region_is(part, "ally") || region_is(part, "hero");
}

static void follow_pointer(grip *held, const stage *host, const input *given) {
    faro_ui_point point = given->event.point;
    const region *under = &given->under;
    held->by_keys = false;
    if (held->button_down &&
        hypotf(point.x - held->start.x, point.y - held->start.y) > DRAG_DISTANCE) {
        held->dragged = true;
    }
    bool on_entity = region_is_fighter(under) || region_is(under, "card") ||
                     region_is(under, "target") || region_is(under, "token");
    held->target = on_entity && grip_can_target(held, host->match, under->value) ? under->value : 0;
}

static void press(grip *held, stage *host, const input *given) {
    const region *under = &given->under;
    if (held->target != 0) {
        play(held, host);
    } else if (held->item != 0 && region_is_fighter(under)) {
        refuse(held, host, (faro_move){held->move, {held->item, under->value}});
    } else if (region_is(under, "more_targets")) {
        return;
    } else if (!region_is(under, "card") || under->value == held->item) {
        grip_release(held);
    } else if (take(held, host, host->match->ids.play, under->value, false)) {
        held->button_down = true;
        held->start = given->event.point;
        stage_sound(host, "click");
    }
}

static void press_secondary(grip *held, stage *host, const region *under) {
    if (held->item == 0 && region_is(under, "card")) {
        invoke(held, host, under->value);
    } else {
        grip_release(held);
    }
}

static void release(grip *held, stage *host, const input *given) {
    held->button_down = false;
    if (!held->dragged) {
        if (!held->needs_target) {
            play(held, host);
        }
        return;
    }
    /* With only one way to play it, anywhere above the hand will do. */
    faro_ui_point point = given->event.point;
    bool on_field = point.y < HAND_LINE && faro_ui_rect_contains(SCREEN_RECT, 0, point);
    if (held->target != 0 || (on_field && held->aims_at_rooms)) {
        play(held, host);
    } else if (on_field && legal_count(host->match, held->move, held->item) == 1) {
        held->target = legal_target(host->match, held->move, held->item, 0);
        play(held, host);
    } else {
        grip_release(held);
    }
}

/* ---- Keys ---- */

/* 0 past the last one. */
static faro_entity card_at(const match *played, int index) {
    faro_entity card = faro_zone_first(played->game, match_zone(played, played->ids.hand_zone));
    for (int i = 0; i < index && card != 0; i++) {
        card = faro_entity_next(played->game, card);
    }
    return card;
}

static void take_by_key(grip *held, stage *host, faro_entity card) {
    if (card == 0) {
        return;
    }
    stage_focus(host, "card", card);
    if (take(held, host, host->match->ids.play, card, true) && !held->needs_target) {
        play(held, host);
    }
}

static void press_key_holding(grip *held, stage *host, int key) {
    if (key == FARO_UI_KEY_ESCAPE) {
        grip_release(held);
    } else if (key == FARO_UI_KEY_LEFT || key == FARO_UI_KEY_UP) {
        step_target(held, host, -1);
    } else if (key == FARO_UI_KEY_RIGHT || key == FARO_UI_KEY_DOWN) {
        step_target(held, host, 1);
    } else if ((key == FARO_UI_KEY_ENTER || key == FARO_UI_KEY_SPACE) && held->target != 0) {
        play(held, host);
    }
}

static void press_key(grip *held, stage *host, const input *given) {
    int key = given->event.key;
    faro_entity read = region_is(&given->under, "card") ? given->under.value : 0;
    faro_entity card = held->move == host->match->ids.play ? held->item : read;
    if (key >= '0' && key <= '9') {
        take_by_key(held, host, card_at(host->match, (key - '0' + 9) % 10));
    } else if ((key == INVOKE_KEY || key == INVOKE_BUTTON) && card != 0) {
        invoke(held, host, card);
    } else if (held->item != 0) {
        press_key_holding(held, host, key);
    } else if (region_is(&given->activated, "card")) {
        take_by_key(held, host, given->activated.value);
    }
}

void grip_handle(grip *held, stage *host, const input *given) {
    const faro_ui_event *event = &given->event;
    bool primary = event->button == FARO_UI_PRIMARY;
    if (region_is(&given->activated, "invoke")) {
        invoke(held, host, given->activated.value);
    } else if (event->type == FARO_UI_KEY_PRESSED) {
        press_key(held, host, given);
    } else if (event->type == FARO_UI_WHEEL && grip_is_aiming(held)) {
        step_target(held, host, event->steps < 0 ? -1 : 1);
    } else if (event->type == FARO_UI_POINTER_MOVED) {
        follow_pointer(held, host, given);
    } else if (event->type == FARO_UI_POINTER_PRESSED && !primary) {
        press_secondary(held, host, &given->under);
    } else if (event->type == FARO_UI_POINTER_PRESSED) {
        follow_pointer(held, host, given);
        press(held, host, given);
    } else if (event->type == FARO_UI_POINTER_RELEASED && primary && held->button_down) {
        follow_pointer(held, host, given);
        release(held, host, given);
    }
}
