#include "combat/combat_view.h"

#include "combat/explanation.h"
#include "combat/field_shelves.h"
#include "combat/fighter_drawing.h"
#include "combat/hand.h"
#include "combat/legal_moves.h"
#include "combat/places.h"
#include "combat/prompts.h"
#include "combat/steering.h"
#include "combat/timeline.h"
#include "combat/tray.h"
#include "faro/tr.h"
#include "overlays/overlays.h"
#include "run/run_bar.h"
#include "run/run_display.h"
#include "shelves/shelves.h"
#include "show/show.h"
#include "widgets/arrow.h"

#include <stdio.h>

typedef struct combat {
    board shown;
    timeline show;
    grip held;
    tray spare;
    explanation told;
    steering rows;
    bool ignores_release; /* of a click that skipped something */
    bool awaits_turn;     /* the focus goes back to the hand when it comes */
} combat;

static bool open_combat(void *self, stage *host) {
    combat *fight = self;
    fight->awaits_turn = true;
    timeline_open(&fight->show, &fight->shown, host);
    return true;
}

static void observe_combat(void *self, stage *host) {
    combat *fight = self;
    grip_release(&fight->held);
    fight->told.of = (region){0};
    /* The pointer rests on whom it aimed at, which is no wish to read about them. */
    fight->told.hushed = region_is_fighter(&host->hovered) ? host->hovered : (region){0};
    fight->spare.count = 0;
    for (int i = 0; i < fight->shown.cards.count; i++) {
        fight->shown.cards.items[i].is_current = false;
    }
    timeline_observe(&fight->show, host->match);
}

/* ---- Input ---- */

static bool combat_takes_key(const void *self, int key) {
    const combat *fight = self;
    return fight->held.item != 0 ? key != '`' : steering_takes_key(&fight->rows, key);
}

static bool is_confirm_key(const input *given) {
    return given->event.type == FARO_UI_KEY_PRESSED &&
           (given->event.key == FARO_UI_KEY_ENTER || given->event.key == FARO_UI_KEY_SPACE);
}

/* Play goes on over an animation once the hand on the screen is the game's. Any other press skips
 * it. Returns whether that was all that the press may do: one that ends the wait for a turn must
 * not also play a card of the new hand, or end that turn too. */
static bool skip_if_asked(combat *fight, stage *host, const input *given) {
    bool is_click = given->event.type == FARO_UI_POINTER_PRESSED;
    if (!fight->show.running || (!is_click && given->event.type != FARO_UI_KEY_PRESSED)) {
        return false;
    }
    const match *played = host->match;
    bool can_play = legal_count(played, played->ids.end_turn, 0) > 0 && !fight->shown.is_over;
    bool dealt = can_play && hand_is_dealt(&fight->shown.cards, played);
    bool waiting = fight->shown.frame.between_turns;
    bool on_card = region_is(&given->under, "card") &&
                   legal_count(played, played->ids.play, given->under.value) > 0;
    bool aimless = is_click && given->under.name == NULL;
    if (fight->held.item != 0 || (dealt && !waiting && !aimless)) {
        return false;
    }
    timeline_skip(&fight->show, &fight->shown, host);
    bool repeats = hud_is_end_turn(given) || is_confirm_key(given) ||
                   (is_click && (region_is(&given->under, "end_turn") ||
                                 (region_is(&given->under, "card") && !on_card)));
    return !can_play || (waiting && repeats);
}

static void handle_combat(void *self, stage *host, const input *given) {
    combat *fight = self;
    faro_ui_event_type type = given->event.type;
    if (type == FARO_UI_POINTER_RELEASED && fight->ignores_release) {
        fight->ignores_release = false;
        return;
    }
    if (skip_if_asked(fight, host, given)) {
        fight->ignores_release = type == FARO_UI_POINTER_PRESSED;
        return;
    }
    bool is_holding = fight->held.item != 0;
    if (!is_holding && steering_handle(&fight->rows, host, given)) {
        return;
    }
    if ((!is_holding && run_bar_handle(host, given)) ||
        hud_handle(&fight->shown.frame, host, given)) {
        grip_release(&fight->held);
        return;
    }
    if (!is_holding && region_is(&given->activated, "more_cards")) {
        stage_open(host, &hand_overlay, match_zone(host->match, host->match->ids.hand_zone));
        return;
    }
    tray_handle(&fight->spare, given);
    grip_handle(&fight->held, host, given);
}

/* ---- Frames ---- */

static void guide_focus(combat *fight, stage *host) {
    const match *played = host->match;
    bool waiting = fight->shown.frame.between_turns;
    if (host->is_covered || (!waiting && !fight->awaits_turn)) {
        return;
    }
    faro_entity first = faro_zone_first(played->game, match_zone(played, played->ids.hand_zone));
    bool to_hand = !waiting && first != 0;
    steering_focus(host, to_hand ? (region){.name = "card", .value = first}
                                 : (region){.name = "end_turn"});
    fight->awaits_turn = waiting;
}

static void take_from_lists(combat *fight, stage *host) {
    faro_entity tool = run_bar_take_aim(host);
    faro_entity card = host->run->card_to_take;
    host->run->card_to_take = 0;
    if (tool != 0 || card != 0) {
        timeline_skip(&fight->show, &fight->shown, host);
    }
    if (tool != 0) {
        grip_take_tool(&fight->held, host, tool);
    } else if (card != 0) {
        cards_bring_forward(&fight->shown.cards, host->match, card);
        grip_take_card(&fight->held, host, card, host->run->is_to_invoke);
    }
}

static bool update_combat(void *self, stage *host, float seconds) {
    combat *fight = self;
    board *shown = &fight->shown;
    bool moved = timeline_update(&fight->show, shown, host, seconds);
    if (moved) {
        fight->told.of = (region){0};
    }
    guide_focus(fight, host);
    take_from_lists(fight, host);
    hand_arrange(&shown->cards, host, &fight->held);
    tray_fill(&fight->spare, shown, host, &fight->held);
    return board_update(shown, host, seconds) || moved || fight->show.running;
}

static bool locate(void *self, const stage *host, faro_entity entity, faro_ui_rect *rect) {
    combat *fight = self;
    return entity != 0 &&
           (tray_locate(&fight->spare, entity, rect) || shelves_locate(host, entity, rect) ||
            board_locate(&fight->shown, host, entity, rect));
}

/* A card is gone in a moment, so its cues go to its owner. */
static bool locate_for_cue(void *self, const stage *host, faro_entity entity, faro_ui_rect *rect) {
    combat *fight = self;
    return cards_find(&fight->shown.cards, entity) == NULL && locate(self, host, entity, rect);
}

static void draw_aim(combat *fight, const stage *host) {
    const grip *held = &fight->held;
    faro_ui_rect source;
    faro_ui_rect target;
    if (!grip_is_aiming(held) || !locate(fight, host, held->item, &source)) {
        return;
    }
    bool is_below = source.y + source.height > HAND_LINE;
    faro_ui_point from = {source.x + source.width / 2, source.y + (is_below ? 0 : source.height)};
    faro_ui_point to = host->pointer;
    if (held->by_keys && locate(fight, host, held->target, &target)) {
        to = faro_ui_rect_centre(target);
    }
    if (faro_ui_rect_contains(SCREEN_RECT, 0, to) && !faro_ui_rect_contains(source, 0, to)) {
        arrow_draw(host->ui, from, to, held->target != 0);
    }
    prompt_draw_aiming(host);
}

static void draw_bar(const combat *fight, stage *host) {
    char number[FARO_NUMBER_TEXT_SIZE];
    char turn[FARO_NUMBER_TEXT_SIZE + 8];
    faro_format(turn, sizeof turn, TR("Turn %s"),
                faro_number_format(fight->shown.frame.turn, number));
    run_bar_options options = {.has_health = true,
                               .health = fight->shown.fighters.items[0].hp,
                               .maximum_health = fight->shown.fighters.items[0].max_hp,
                               .coming = fight->show.running ? &fight->show.coming : NULL,
                               .caption = fight->shown.frame.turn > 0 ? turn : NULL,
                               .held = fight->held.item};
    run_bar_draw(host, &options);
}

static void draw_combat(void *self, stage *host) {
    combat *fight = self;
    board *shown = &fight->shown;
    faro_ui_draw_image(host->ui, &shown->background, faro_ui_window_rect(host->ui), NULL);
    fighters_draw(&shown->fighters, host, &fight->held);
    hud_draw(&shown->frame, host);
    field_shelves_draw(shown, host, &fight->held);
    draw_bar(fight, host);
    tray_draw(&fight->spare, host);
    hand_list_regions(&shown->cards, host, &fight->held);
    hud_draw_end_turn(&shown->frame, host);
    hand_draw(&shown->cards, host, &fight->held);
    effects_draw(&shown->effects, host, shown->cards.play_point.x);
    show_draw(host, locate_for_cue, fight);
    draw_aim(fight, host);
    steering_survey(&fight->rows, host);
    /* Until the events have been acted out, the game could only tell what is yet to be shown. */
    if (fight->held.item == 0 && !shown->is_over && !fight->show.running) {
        explanation_draw(&fight->told, shown, host);
    }
    if (fight->held.item == 0) {
        run_bar_draw_tooltip(host);
    }
}

static const char *combat_state(const void *self) {
    const grip *held = &((const combat *)self)->held;
    if (grip_is_aiming(held)) {
        return "aiming";
    }
    return held->item != 0 ? "holding" : "combat";
}

static bool combat_is_behind(const void *self) {
    return ((const combat *)self)->show.running;
}

const view combat_view = {.size = sizeof(combat),
                          .open = open_combat,
                          .handle = handle_combat,
                          .draw = draw_combat,
                          .state = combat_state,
                          .update = update_combat,
                          .observe = observe_combat,
                          .takes_key = combat_takes_key,
                          .is_behind = combat_is_behind};
