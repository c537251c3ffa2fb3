#include "combat/cards.h"

#include "combat/effects.h"
#include "combat/places.h"

#include <string.h>

#define PILE_SCALE 0.16F
#define HALF_LIFE 0.045F
#define SHUFFLED_BACKS 5

static const pose at_draw_pile = {{0, 0}, -25, PILE_SCALE, 0.3F};
static const pose at_other_pile = {{0, 0}, 50, PILE_SCALE, 0.3F};

static pose pose_at(pose model, faro_ui_point centre) {
    model.centre = centre;
    return model;
}

/* Where a card is when it is in a zone that shows no cards. */
static pose pose_in(const card_spread *spread, const match *played, faro_zone zone) {
    faro_id id = faro_zone_id(played->game, zone);
    if (id == played->ids.draw_zone) {
        return pose_at(at_draw_pile, DRAW_POINT);
    }
    if (id == played->ids.discard_zone) {
        return pose_at(at_other_pile, DISCARD_POINT);
    }
    if (id == played->ids.exhaust_zone) {
        return pose_at(at_other_pile, EXHAUST_POINT);
    }
    return (pose){spread->play_point, 0, 0.4F, 1};
}

shown_card *cards_find(card_spread *spread, faro_entity entity) {
    for (int i = 0; i < spread->count && entity != 0; i++) {
        if (spread->items[i].entity == entity) {
            return &spread->items[i];
        }
    }
    return NULL;
}

static void remove_card(card_spread *spread, shown_card *card) {
    spread->count--;
    memmove(card, card + 1, (size_t)(spread->items + spread->count - card) * sizeof *card);
}

/* When there is no room, the oldest card that is leaving gives way. Returns NULL if none is. */
static shown_card *add_card(card_spread *spread, pose start) {
    for (int i = 0; i < spread->count && spread->count == MAX_SHOWN_CARDS; i++) {
        if (spread->items[i].place == CARD_LEAVING) {
            remove_card(spread, &spread->items[i]);
        }
    }
    if (spread->count == MAX_SHOWN_CARDS) {
        return NULL;
    }
    shown_card *card = &spread->items[spread->count++];
    memset(card, 0, sizeof *card);
    card->place = CARD_LEAVING;
    card->now = start;
    card->goal = start;
    card->rest = start;
    return card;
}

static void put_last(card_spread *spread, shown_card *card) {
    shown_card moved = *card;
    remove_card(spread, card);
    spread->items[spread->count++] = moved;
}

/* Cards that wait at the same time are spread out. */
static void wait_in_view(const card_spread *spread, shown_card *card, float seconds) {
    int waiting = 0;
    for (int i = 0; i < spread->count; i++) {
        waiting += faro_ui_tween_is_running(&spread->items[i].wait) ? 1 : 0;
    }
    card->rest = (pose){spread->play_point, 0, HAND_SCALE, 0};
    card->rest.centre.x += (float)(waiting % 6) * 34;
    card->rest.centre.y += (float)(waiting % 6) * 10;
    card->wait = (faro_ui_tween){.duration = seconds};
}

static void send(card_spread *spread, const match *played, shown_card *card, faro_zone to) {
    if (to == match_zone(played, played->ids.hand_zone)) {
        card->place = CARD_IN_HAND;
        card->wait = (faro_ui_tween){0};
        put_last(spread, card);
        return;
    }
    card->face.glow = CARD_UNLIT;
    card->face.shines = false;
    if (to != match_zone(played, played->ids.playing_zone)) {
        card->place = CARD_LEAVING;
        card->entity = 0;
        card->goal = pose_in(spread, played, to);
    } else if (card->place != CARD_IN_PLAY) {
        card->place = CARD_IN_PLAY;
        wait_in_view(spread, card, 0.4F);
        card->goal = card->rest;
    }
}

void cards_move(card_spread *spread, const match *played, faro_entity card, faro_id definition,
                faro_zone from, faro_zone to) {
    shown_card *shown = cards_find(spread, card);
    if (shown == NULL) {
        shown = add_card(spread, pose_in(spread, played, from));
        if (shown == NULL) {
            return;
        }
        shown->entity = card;
        shown->is_current = true;
        if (faro_entity_exists(played->game, card)) {
            card_face_of_entity(&shown->face, played, card, 0);
        } else {
            card_face_of_definition(&shown->face, played, definition);
        }
        if (from == 0) {
            wait_in_view(spread, shown, 0.7F);
        }
    }
    send(spread, played, shown, to);
}

void cards_shuffle(card_spread *spread) {
    for (int i = 0; i < SHUFFLED_BACKS; i++) {
        shown_card *back = add_card(spread, pose_at(at_other_pile, DISCARD_POINT));
        if (back != NULL) {
            float lean = (float)i - (SHUFFLED_BACKS - 1) / 2.0F;
            back->rest = (pose){{SCREEN_MIDDLE + lean * 40, 600}, lean * 9, 0.36F, 0};
            back->wait.duration = 0.2F + 0.03F * (float)i;
            back->goal = pose_at(at_draw_pile, DRAW_POINT);
        }
    }
}

static void admit_zone(card_spread *spread, const match *played, faro_id id) {
    faro_zone zone = match_zone(played, id);
    for (faro_entity card = faro_zone_first(played->game, zone); card != 0;
         card = faro_entity_next(played->game, card)) {
        cards_move(spread, played, card, 0, match_zone(played, played->ids.draw_zone), zone);
    }
}

void cards_catch_up(card_spread *spread, const match *played) {
    faro_zone hand = match_zone(played, played->ids.hand_zone);
    for (int i = 0; i < spread->count; i++) {
        shown_card *card = &spread->items[i];
        faro_zone zone = faro_entity_zone(played->game, card->entity);
        if (card->place != CARD_LEAVING && zone != hand) {
            send(spread, played, card, zone);
        }
    }
    admit_zone(spread, played, played->ids.hand_zone);
    admit_zone(spread, played, played->ids.playing_zone);
}

void cards_bring_forward(card_spread *spread, const match *played, faro_entity card) {
    if (cards_find(spread, card) != NULL) {
        return;
    }
    for (int i = spread->count - 1; i >= 0 && spread->count == MAX_SHOWN_CARDS; i--) {
        if (spread->items[i].place == CARD_IN_HAND) {
            remove_card(spread, &spread->items[i]);
        }
    }
    cards_move(spread, played, card, 0, match_zone(played, played->ids.discard_zone),
               match_zone(played, played->ids.hand_zone));
}

void card_dissolve(shown_card *card, faro_ui_point point) {
    card->place = CARD_LEAVING;
    card->entity = 0;
    card->face.glow = CARD_UNLIT;
    card->goal = (pose){point, 0, PILE_SCALE, 1};
}

void cards_sweep_away(card_spread *spread) {
    for (int i = 0; i < spread->count; i++) {
        shown_card *card = &spread->items[i];
        if (card->place != CARD_LEAVING) {
            card_dissolve(card, card->now.centre);
            card->goal.scale = card->now.scale;
            card->goal.centre.y += 200;
        }
    }
}

static bool approach_pose(pose *now, const pose *goal, float half_life, float seconds) {
    bool moved = faro_ui_approach(&now->centre.x, goal->centre.x, half_life, 0.5F, seconds);
    moved |= faro_ui_approach(&now->centre.y, goal->centre.y, half_life, 0.5F, seconds);
    moved |= faro_ui_approach(&now->angle, goal->angle, half_life, 0.2F, seconds);
    moved |= faro_ui_approach(&now->scale, goal->scale, half_life, 0.004F, seconds);
    moved |= faro_ui_approach(&now->fade, goal->fade, half_life, 0.02F, seconds);
    return moved;
}

/* Where it would fly, it fades in at the far end or out at the near one. */
static bool fade_card(shown_card *card, bool waiting, float seconds) {
    bool leaves = card->place == CARD_LEAVING && !waiting;
    pose goal = waiting ? card->rest : card->goal;
    if (leaves) {
        goal = card->now;
        goal.fade = 1;
    }
    float fade = card->now.fade;
    bool moved = approach_pose(&card->now, &goal, 0, seconds);
    card->now.fade = fade;
    return faro_ui_approach(&card->now.fade, goal.fade, HALF_LIFE, 0.02F, seconds) || moved;
}

static bool update_card(shown_card *card, float seconds, bool still) {
    bool waiting = faro_ui_tween_advance(&card->wait, seconds);
    float half_life = card->place == CARD_LEAVING && !waiting ? 1.6F * HALF_LIFE : HALF_LIFE;
    bool moved =
        still ? fade_card(card, waiting, seconds)
              : approach_pose(&card->now, waiting ? &card->rest : &card->goal, half_life, seconds);
    moved |= faro_ui_tween_advance(&card->shake, seconds);
    moved |= faro_ui_tween_advance(&card->pulse, seconds);
    return moved || waiting;
}

static bool has_left(const shown_card *card) {
    bool arrived = faro_ui_rect_contains(faro_ui_rect_around(card->goal.centre, 24, 24), 0,
                                         card->now.centre) &&
                   card->now.scale < card->goal.scale + 0.02F;
    return card->place == CARD_LEAVING && !faro_ui_tween_is_running(&card->wait) &&
           (arrived || card->now.fade >= 1);
}

bool cards_update(card_spread *spread, float seconds, bool still) {
    bool moved = false;
    for (int i = spread->count - 1; i >= 0; i--) {
        moved |= update_card(&spread->items[i], seconds, still);
        if (has_left(&spread->items[i])) {
            remove_card(spread, &spread->items[i]);
        }
    }
    return moved;
}

void card_draw(const shown_card *card, const stage *host, faro_ui_colour tint) {
    float scale = card->place == CARD_IN_HAND ? card->goal.scale : HAND_SCALE;
    faro_ui_point centre = card->now.centre;
    if (!host->settings.reduced_motion) {
        centre.x += faro_ui_tween_value(&card->shake, FARO_UI_SHAKE) * 10;
    }
    faro_ui_look look = {.angle = card->now.angle,
                         .zoom = card->now.scale / scale * effects_swell(host, &card->pulse, 0.14F),
                         .fade = card->now.fade,
                         .tint = tint};
    card_face_draw(&card->face, host->ui, centre, scale, &look);
}
