#include "combat/combat_view.h"

#include "combat/arrow.h"
#include "combat/fighter_drawing.h"
#include "combat/hand.h"
#include "combat/timeline.h"
#include "theme.h"
#include "widgets/artwork.h"

typedef struct combat {
    board shown;
    timeline show;
    grip held;
    tooltip tip;
} combat;

/* The events of set-up are not acted out: the fighters walk on and the hand flies in. */
static bool open_combat(void *self, stage *host) {
    combat *fight = self;
    fight->show.running = true;
    timeline_skip(&fight->show, &fight->shown, host->match);
    return true;
}

static void observe_combat(void *self, stage *host) {
    combat *fight = self;
    fight->held = (grip){0};
    timeline_begin(&fight->show, host->match);
}

static void handle_combat(void *self, stage *host, const input *given) {
    combat *fight = self;
    faro_ui_event_type type = given->event.type;
    if (fight->show.running && (type == FARO_UI_POINTER_PRESSED || type == FARO_UI_KEY_PRESSED)) {
        timeline_skip(&fight->show, &fight->shown, host->match);
        /* What was skipped may have ended in a choice or in the end of the game. */
        faro_decision decision = faro_game_decision(host->match->game);
        if (decision.is_choice || decision.seat == FARO_NO_SEAT) {
            return;
        }
    }
    if (hud_handle(&fight->shown.frame, host, given)) {
        fight->held = (grip){0};
        return;
    }
    grip_handle(&fight->held, host, given);
}

static bool update_combat(void *self, stage *host, float seconds) {
    combat *fight = self;
    board *shown = &fight->shown;
    bool moved = timeline_update(&fight->show, shown, host, seconds);
    hand_arrange(&shown->cards, host, &fight->held);
    moved |= cards_update(&shown->cards, seconds);
    moved |= fighters_update(&shown->fighters, seconds);
    moved |= effects_update(&shown->effects, seconds);
    moved |= faro_ui_tween_advance(&shown->frame.energy_pulse, seconds);
    return moved;
}

static void draw_aim(combat *fight, const stage *host) {
    const grip *held = &fight->held;
    const shown_card *card = cards_find(&fight->shown.cards, held->card);
    if (card == NULL || !grip_is_aiming(held)) {
        return;
    }
    faro_ui_point from = card->now.centre;
    from.y -= CARD_HEIGHT * card->now.scale / 2;
    faro_ui_point to = host->pointer;
    const fighter *target_fighter = fighters_find(&fight->shown.fighters, held->target);
    const shown_card *target_card = cards_find(&fight->shown.cards, held->target);
    if (held->by_keys && target_fighter != NULL) {
        to = fighter_heart(target_fighter, host);
    } else if (held->by_keys && target_card != NULL) {
        to = target_card->now.centre;
    }
    if (faro_ui_rect_contains(SCREEN_RECT, 0, to)) {
        arrow_draw(host->ui, from, to, held->target != 0);
    }
}

static void draw_combat(void *self, stage *host) {
    combat *fight = self;
    board *shown = &fight->shown;
    faro_ui_image background = artwork_background(host->match);
    faro_ui_draw_image(host->ui, &background, SCREEN_RECT, NULL);
    fight->tip.count = 0;
    fighters_draw(&shown->fighters, host, &fight->held, &fight->tip);
    hud_draw(&shown->frame, host, &fight->tip);
    hand_draw(&shown->cards, host, &fight->held, &fight->tip);
    effects_draw(&shown->effects, host->ui);
    draw_aim(fight, host);
    if (fight->held.card == 0 && !fight->show.running) {
        tooltip_draw(&fight->tip, host->ui);
    }
}

static const char *combat_state(const void *self) {
    const grip *held = &((const combat *)self)->held;
    if (grip_is_aiming(held)) {
        return "aiming";
    }
    return held->card != 0 ? "holding" : "combat";
}

static bool combat_is_behind(const void *self) {
    return ((const combat *)self)->show.running;
}

static bool combat_takes_key(const void *self, int key) {
    return key != FARO_UI_KEY_ESCAPE || ((const combat *)self)->held.card != 0;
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
