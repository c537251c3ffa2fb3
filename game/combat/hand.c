#include "combat/hand.h"

#include "combat/places.h"

#include <stdlib.h>

#define RAISED_SCALE 1.1F
#define AIMING_SCALE 0.96F
#define NO_CARD (-1)

static const faro_ui_fan fan = {
    .centre = {SCREEN_MIDDLE, 617}, .width = 740, .spacing = 160, .angle = 6, .droop = 8};

/* The card that is held, or else being read. */
static faro_entity raised_card(const stage *host, const grip *held) {
    if (held->card != 0) {
        return held->card;
    }
    if (held->focus != 0) {
        return held->focus;
    }
    return region_is(&host->hovered, "card") ? host->hovered.value : 0;
}

static pose raised_pose(const shown_card *card, const stage *host, const grip *held) {
    if (grip_is_aiming(held)) {
        return (pose){AIM_POINT, 0, AIMING_SCALE, 0};
    }
    if (held->dragged) {
        return (pose){host->pointer, 0, AIMING_SCALE, 0};
    }
    faro_ui_point centre = {card->rest.centre.x,
                            SCREEN_HEIGHT - CARD_HEIGHT * RAISED_SCALE / 2 - 6};
    return (pose){centre, 0, RAISED_SCALE, 0};
}

static void refresh_face(shown_card *card, const stage *host, const grip *held) {
    const match *played = host->match;
    bool is_held = card->entity == held->card;
    if (faro_entity_exists(played->game, card->entity)) {
        card_face_of_entity(&card->face, played, card->entity, is_held ? held->target : 0);
    }
    bool armed = held->needs_target ? held->target != 0 : host->pointer.y < HAND_LINE;
    card->face.glow = card_is_playable(played, card->entity) ? CARD_PLAYABLE : CARD_UNLIT;
    if (is_held && armed) {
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
        if (raised != NO_CARD && i != raised && held->card == 0) {
            card->goal.centre.x += (i < raised ? -36.0F : 36.0F) / (float)abs(i - raised);
        }
        if (card->entity == held->refused) {
            card->shake = (faro_ui_tween){.duration = 0.4F};
        }
        refresh_face(card, host, held);
    }
    held->refused = 0;
}

static region card_region(const shown_card *card, const pose *at) {
    return (region){.name = "card",
                    .value = card->entity,
                    .label = card->face.title,
                    .rect = card_face_rect(at->centre, at->scale),
                    .angle = at->angle,
                    .disabled = card->face.glow == CARD_UNLIT};
}

/* Cards answer to the pointer where they rest, not where they are at the moment, so the hand does
 * not flicker as they move. The raised card also answers where no other does. */
static void list_regions(const card_spread *spread, stage *host, const shown_card *raised,
                         const grip *held) {
    if (raised != NULL && !held->dragged) {
        region part = card_region(raised, &raised->goal);
        part.unlisted = true;
        stage_add_region(host, part);
    }
    for (int i = 0; i < spread->count; i++) {
        if (spread->items[i].place == CARD_IN_HAND) {
            stage_add_region(host, card_region(&spread->items[i], &spread->items[i].rest));
        }
    }
}

static void draw_lying(const card_spread *spread, faro_ui *ui, card_place place,
                       const shown_card *raised) {
    for (int i = 0; i < spread->count; i++) {
        const shown_card *card = &spread->items[i];
        if (card->place == place && card != raised) {
            bool dimmed = place == CARD_IN_HAND && card->face.glow == CARD_UNLIT;
            card_draw(card, ui, dimmed ? COLOUR_DIMMED : 0);
        }
    }
}

void hand_draw(const card_spread *spread, stage *host, const grip *held, tooltip *tip) {
    const shown_card *raised = NULL;
    for (int i = 0; i < spread->count; i++) {
        const shown_card *card = &spread->items[i];
        if (card->place == CARD_IN_HAND && card->goal.scale > HAND_SCALE) {
            raised = card;
        }
    }
    list_regions(spread, host, raised, held);
    draw_lying(spread, host->ui, CARD_IN_HAND, raised);
    draw_lying(spread, host->ui, CARD_LEAVING, NULL);
    draw_lying(spread, host->ui, CARD_IN_PLAY, NULL);
    if (raised == NULL) {
        return;
    }
    card_draw(raised, host->ui, 0);
    if (held->card == 0) {
        tip->count = 0;
        tip->anchor = card_face_rect(raised->goal.centre, raised->goal.scale);
        card_face_explain(&raised->face, host->match, tip);
    }
}
