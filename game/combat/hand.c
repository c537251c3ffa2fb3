#include "combat/hand.h"

#include "combat/legal_moves.h"
#include "combat/places.h"
#include "combat/prompts.h"
#include "faro/battler.h"
#include "widgets/arrow.h"
#include "widgets/controls.h"

#include <math.h>

#define RAISED_SCALE 1.1F
/* Small enough to leave the health bars and statuses in view. */
#define AIMING_SCALE 0.8F
#define TARGET_LIFT 30.0F
#define NO_CARD (-1)

static const faro_ui_fan fan = {
    .centre = {SCREEN_MIDDLE + 8, 614}, .width = 724, .spacing = 158, .angle = 5, .droop = 8};

/* The card that is held, or else being read. */
static faro_entity raised_card(const stage *host, const grip *held) {
    if (held->item != 0) {
        return held->item;
    }
    bool reading = region_is(&host->hovered, "card") || region_is(&host->hovered, "invoke");
    return reading && !host->is_covered ? host->hovered.value : 0;
}

static bool aims_at_hand(const match *played, const grip *held) {
    faro_zone hand = match_zone(played, played->ids.hand_zone);
    for (faro_entity card = faro_zone_first(played->game, hand); card != 0;
         card = faro_entity_next(played->game, card)) {
        if (card != held->item && grip_can_target(held, played, card)) {
            return true;
        }
    }
    return false;
}

static pose raised_pose(const shown_card *card, const stage *host, const grip *held) {
    if (aims_at_hand(host->match, held)) {
        return (pose){{SCREEN_MIDDLE, 330}, 0, AIMING_SCALE, 0};
    }
    if (held->dragged && !held->needs_target) {
        return (pose){host->pointer, 0, AIMING_SCALE, 0};
    }
    float scale = grip_is_aiming(held) ? AIMING_SCALE : RAISED_SCALE;
    return (pose){{card->rest.centre.x, SCREEN_HEIGHT - CARD_HEIGHT * scale / 2 - 3}, 0, scale, 0};
}

static bool is_legal(const match *played, faro_id move, faro_entity card) {
    return card != 0 && legal_count(played, move, card) > 0;
}

static void refresh_face(shown_card *card, const stage *host, const grip *held) {
    const match *played = host->match;
    bool is_held = card->entity == held->item;
    faro_entity target = is_held ? held->target : 0;
    /* One that the game has already taken from the hand keeps the numbers that it had there. */
    if (faro_entity_zone(played->game, card->entity) != match_zone(played, played->ids.hand_zone)) {
        return;
    }
    if (!card->is_current || card->aimed != target) {
        card_face_of_entity(&card->face, played, card->entity, target);
        card->is_current = true;
        card->aimed = target;
    }
    bool armed = held->needs_target ? held->target != 0 : host->pointer.y < HAND_LINE;
    card->face.shines = faro_battler_glows(played->game, card->entity);
    card->face.glow = is_legal(played, played->ids.play, card->entity) ? CARD_PLAYABLE : CARD_UNLIT;
    if ((is_held && armed) || card->entity == held->target) {
        card->face.glow = CARD_CHOSEN;
    }
}

void hand_arrange(card_spread *spread, const stage *host, grip *held) {
    shown_card *hand[MAX_SHOWN_CARDS];
    int count = 0;
    int raised = NO_CARD;
    for (int i = 0; i < spread->count; i++) {
        if (spread->items[i].place == CARD_IN_HAND) {
            raised = spread->items[i].entity == raised_card(host, held) ? count : raised;
            hand[count++] = &spread->items[i];
        }
    }
    for (int i = 0; i < count; i++) {
        shown_card *card = hand[i];
        card->rest = (pose){.scale = HAND_SCALE};
        card->rest.centre = faro_ui_fan_place(&fan, i, count, &card->rest.angle);
        card->goal = i == raised ? raised_pose(card, host, held) : card->rest;
        if (raised != NO_CARD && i != raised && held->item == 0) {
            float x = card->rest.centre.x + 40.0F / (float)(i - raised);
            float reach = fan.width / 2 + 6;
            card->goal.centre.x = fmaxf(fan.centre.x - reach, fminf(fan.centre.x + reach, x));
        }
        card->goal.centre.y -= card->entity == held->target ? TARGET_LIFT : 0;
        if (card->entity == held->refused) {
            card->shake = (faro_ui_tween){.duration = 0.4F};
        }
        refresh_face(card, host, held);
    }
    held->refused = 0;
}

bool hand_is_dealt(card_spread *spread, const match *played) {
    for (faro_entity card =
             faro_zone_first(played->game, match_zone(played, played->ids.hand_zone));
         card != 0; card = faro_entity_next(played->game, card)) {
        const shown_card *shown = cards_find(spread, card);
        if (shown == NULL || shown->place != CARD_IN_HAND) {
            return false;
        }
    }
    return true;
}

static const shown_card *find_raised(const card_spread *spread) {
    for (int i = 0; i < spread->count; i++) {
        const shown_card *card = &spread->items[i];
        if (card->place == CARD_IN_HAND && card->goal.scale > HAND_SCALE) {
            return card;
        }
    }
    return NULL;
}

static region card_region(const shown_card *card, const pose *at) {
    return (region){.name = "card",
                    .value = card->entity,
                    .label = card->face.title,
                    .rect = card_face_rect(at->centre, at->scale),
                    .angle = at->angle,
                    .disabled = card->face.glow == CARD_UNLIT,
                    .preferred = true};
}

/* Cards answer to the pointer where they rest, not where they are at the moment, so the hand does
 * not flicker as they move. The raised card also answers where no other does. The focus of the keys
 * goes round it where it is. */
void hand_list_regions(const card_spread *spread, stage *host, const grip *held) {
    const shown_card *raised = find_raised(spread);
    if (raised != NULL && held->item == 0 && !host->by_keys) {
        region part = card_region(raised, &raised->goal);
        part.unlisted = true;
        stage_add_region(host, part);
    }
    for (int i = 0; i < spread->count; i++) {
        const shown_card *card = &spread->items[i];
        if (card->place == CARD_IN_HAND) {
            bool focused = card == raised && host->by_keys;
            stage_add_region(host, card_region(card, focused ? &card->now : &card->rest));
        }
    }
}

static void draw_in_hand(const shown_card *card, stage *host, const grip *held) {
    const match *played = host->match;
    bool aimable = grip_can_target(held, played, card->entity);
    bool usable =
        card->face.glow != CARD_UNLIT || is_legal(played, played->ids.invoke, card->entity);
    /* During a choice none can be played, but they may have to be read. */
    usable |= faro_game_decision(played->game).is_choice;
    card_draw(card, host, usable || aimable ? 0 : COLOUR_DIMMED);
    if (aimable) {
        arrow_draw_brackets(host->ui, card_face_rect(card->now.centre, card->now.scale * 0.9F),
                            card->entity == held->target);
    }
}

static void draw_lying(const card_spread *spread, stage *host, const grip *held, card_place place,
                       const shown_card *raised) {
    for (int i = 0; i < spread->count; i++) {
        const shown_card *card = &spread->items[i];
        if (card->place == place && place != CARD_IN_HAND) {
            card_draw(card, host, 0);
        } else if (card->place == place && card != raised) {
            draw_in_hand(card, host, held);
        }
    }
}

static void draw_digits(const card_spread *spread, const stage *host, const shown_card *raised) {
    int position = 0;
    for (int i = 0; i < spread->count && position < 10; i++) {
        const shown_card *card = &spread->items[i];
        position += card->place == CARD_IN_HAND ? 1 : 0;
        if (card->place == CARD_IN_HAND && card != raised) {
            faro_ui_rect rect = card_face_rect(card->now.centre, card->now.scale);
            prompt_draw_key(host, '0' + position % 10, 0,
                            (faro_ui_point){rect.x + 8, rect.y + rect.height * 0.48F});
        }
    }
}

static void draw_invoke_button(const shown_card *raised, stage *host) {
    const match *played = host->match;
    if (!is_legal(played, played->ids.invoke, raised->entity)) {
        return;
    }
    faro_ui_point centre = raised->goal.centre;
    centre.y -= CARD_HEIGHT * RAISED_SCALE / 2 + 16;
    region part = {.name = "invoke",
                   .value = raised->entity,
                   .label = faro_title(played->content, FARO_MOVE, played->ids.invoke),
                   .rect = faro_ui_rect_around(centre, 140, 42),
                   .unfocusable = true,
                   .move = played->ids.invoke,
                   .pick_type = FARO_TYPE_ENTITY,
                   .pick = raised->entity};
    button_draw(host, part, BUTTON_PRIMARY);
    prompt_draw_key(host, INVOKE_KEY, INVOKE_BUTTON,
                    (faro_ui_point){part.rect.x + part.rect.width - 4, part.rect.y + 2});
}

static void draw_rest(const card_spread *spread, stage *host) {
    const match *played = host->match;
    int rest = faro_zone_count(played->game, match_zone(played, played->ids.hand_zone));
    for (int i = 0; i < spread->count; i++) {
        rest -= spread->items[i].place == CARD_IN_HAND;
    }
    if (spread->count == MAX_SHOWN_CARDS && rest > 0) {
        more_draw(host, (region){.name = "more_cards", .rect = MORE_CARDS_RECT}, rest);
    }
}

void hand_draw(const card_spread *spread, stage *host, const grip *held) {
    const shown_card *raised = find_raised(spread);
    draw_lying(spread, host, held, CARD_IN_HAND, raised);
    draw_digits(spread, host, raised);
    draw_rest(spread, host);
    draw_lying(spread, host, held, CARD_LEAVING, NULL);
    draw_lying(spread, host, held, CARD_IN_PLAY, NULL);
    if (raised == NULL) {
        return;
    }
    card_draw(raised, host, 0);
    if (held->item == 0) {
        draw_invoke_button(raised, host);
    }
}
