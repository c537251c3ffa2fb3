#include "combat/grip.h"

#include "combat/places.h"

#include <math.h>

/* A pointer that strays less than this while its button is down has still clicked. */
#define DRAG_DISTANCE 20.0F

/* The legal ways to play a card, or any card if it is 0. Gives the target of the one at `index`. */
static int count_plays(const match *played, faro_entity card, int index, faro_entity *target) {
    int move_count = 0;
    const faro_move *moves = faro_game_moves(played->game, &move_count);
    int count = 0;
    for (int i = 0; i < move_count; i++) {
        if (moves[i].id != played->ids.play || (card != 0 && moves[i].picks[0] != card)) {
            continue;
        }
        if (count++ == index) {
            *target = moves[i].picks[1];
        }
    }
    return count;
}

static int play_count(const match *played, faro_entity card) {
    faro_entity unused = 0;
    return count_plays(played, card, 0, &unused);
}

/* 0 past the last one. */
static faro_entity target_at(const match *played, faro_entity card, int index) {
    faro_entity target = 0;
    count_plays(played, card, index, &target);
    return target;
}

/* -1 if it is not a legal target. */
static int index_of_target(const match *played, faro_entity card, faro_entity target) {
    int index = play_count(played, card) - 1;
    while (index >= 0 && target_at(played, card, index) != target) {
        index--;
    }
    return index;
}

bool card_is_playable(const match *played, faro_entity card) {
    return card != 0 && play_count(played, card) > 0;
}

bool any_card_is_playable(const match *played) {
    return play_count(played, 0) > 0;
}

bool grip_is_aiming(const grip *held) {
    return held->card != 0 && held->needs_target && (held->dragged || !held->button_down);
}

bool grip_can_target(const grip *held, const match *played, faro_entity target) {
    return grip_is_aiming(held) && target != 0 && index_of_target(played, held->card, target) >= 0;
}

static void refuse(grip *held, stage *host, faro_entity card, faro_entity target) {
    faro_move move = {host->match->ids.play, {card, target}};
    if (!faro_game_is_legal(host->match->game, &move)) {
        notice_show(&host->notice, faro_game_error(host->match->game),
                    held->by_keys ? SCREEN_MIDDLE : host->pointer.x);
    }
    held->refused = card;
}

static void play(grip *held, stage *host) {
    faro_move move = {host->match->ids.play, {held->card, held->target}};
    *held = (grip){0};
    stage_apply(host, &move);
}

/* Returns whether the card can be played. */
static bool take(grip *held, stage *host, faro_entity card, bool by_keys) {
    *held = (grip){.by_keys = by_keys, .focus = by_keys ? card : 0};
    if (!card_is_playable(host->match, card)) {
        refuse(held, host, card, 0);
        return false;
    }
    host->notice = (notice){0};
    held->card = card;
    held->needs_target = target_at(host->match, card, 0) != 0;
    return true;
}

/* ---- The pointer ---- */

static bool is_fighter(const region *part) {
    return region_is(part, "enemy") || region_is(part, "hero");
}

static void follow_pointer(grip *held, const stage *host, const input *given) {
    faro_ui_point point = given->event.point;
    held->focus = 0;
    held->by_keys = false;
    if (held->button_down &&
        hypotf(point.x - held->start.x, point.y - held->start.y) > DRAG_DISTANCE) {
        held->dragged = true;
    }
    bool on_entity = is_fighter(&given->under) || region_is(&given->under, "card");
    bool legal = on_entity && grip_can_target(held, host->match, given->under.value);
    held->target = legal ? given->under.value : 0;
}

static void press(grip *held, stage *host, const input *given) {
    const region *under = &given->under;
    if (held->target != 0) {
        play(held, host);
    } else if (held->card != 0 && is_fighter(under)) {
        refuse(held, host, held->card, under->value);
    } else if (!region_is(under, "card") || under->value == held->card) {
        *held = (grip){0};
    } else if (take(held, host, under->value, false)) {
        held->button_down = true;
        held->start = given->event.point;
    }
}

static void release(grip *held, stage *host, const input *given) {
    if (!held->button_down) {
        return;
    }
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
    if (held->target != 0) {
        play(held, host);
    } else if (on_field && play_count(host->match, held->card) == 1) {
        held->target = target_at(host->match, held->card, 0);
        play(held, host);
    } else {
        *held = (grip){0};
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

/* Goes round. From no index, which is -1, it starts at either end. */
static int step_round(int index, int step, int count) {
    if (index < 0) {
        return step > 0 ? 0 : count - 1;
    }
    return count > 0 ? (index + step + count) % count : 0;
}

static void take_by_key(grip *held, stage *host, faro_entity card) {
    if (card == 0 || !take(held, host, card, true)) {
        return;
    }
    held->target = target_at(host->match, card, 0);
    if (!held->needs_target) {
        play(held, host);
    }
}

static void step_sideways(grip *held, const match *played, int step) {
    held->by_keys = true;
    if (held->card != 0) {
        int index = index_of_target(played, held->card, held->target);
        int count = play_count(played, held->card);
        held->target = target_at(played, held->card, step_round(index, step, count));
        return;
    }
    int index = held->focus == 0 ? -1 : faro_entity_position(played->game, held->focus);
    int count = faro_zone_count(played->game, match_zone(played, played->ids.hand_zone));
    held->focus = card_at(played, step_round(index, step, count));
}

static void press_key(grip *held, stage *host, int key) {
    bool confirms = key == FARO_UI_KEY_ENTER || key == FARO_UI_KEY_SPACE;
    if (key == FARO_UI_KEY_ESCAPE) {
        *held = (grip){0};
    } else if (key >= '0' && key <= '9') {
        take_by_key(held, host, card_at(host->match, (key - '0' + 9) % 10));
    } else if (key == FARO_UI_KEY_LEFT || key == FARO_UI_KEY_RIGHT) {
        step_sideways(held, host->match, key == FARO_UI_KEY_LEFT ? -1 : 1);
    } else if (confirms && held->target != 0) {
        play(held, host);
    } else if (confirms && held->card == 0) {
        take_by_key(held, host, held->focus);
    }
}

void grip_handle(grip *held, stage *host, const input *given) {
    const faro_ui_event *event = &given->event;
    if (event->type == FARO_UI_KEY_PRESSED) {
        press_key(held, host, event->key);
        return;
    }
    follow_pointer(held, host, given);
    bool primary = event->button == FARO_UI_PRIMARY;
    if (event->type == FARO_UI_POINTER_PRESSED && !primary) {
        *held = (grip){0};
    } else if (event->type == FARO_UI_POINTER_PRESSED) {
        press(held, host, given);
    } else if (event->type == FARO_UI_POINTER_RELEASED && primary) {
        release(held, host, given);
    }
}
