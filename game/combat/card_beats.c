/* The beats of cards. */
#include "combat/beats.h"

#include "faro/names.h"
#include "screen/theme.h"

static bool is_zone(const beat *now, faro_zone zone, faro_id id) {
    return zone == match_zone(now->played, id);
}

static bool is_card_zone(const beat *now, faro_zone zone) {
    const known_ids *ids = &now->played->ids;
    return is_zone(now, zone, ids->draw_zone) || is_zone(now, zone, ids->hand_zone) ||
           is_zone(now, zone, ids->discard_zone) || is_zone(now, zone, ids->exhaust_zone) ||
           is_zone(now, zone, ids->playing_zone);
}

static float mark_arrival(const beat *now, faro_zone from, faro_zone to, faro_ui_point start) {
    const known_ids *ids = &now->played->ids;
    if (is_zone(now, to, ids->hand_zone)) {
        beat_sound(now, "card_draw");
        return 0.08F;
    }
    if (is_zone(now, to, ids->exhaust_zone)) {
        effects_scatter(&now->shown->effects, start, 110, COLOUR_CURSE);
        beat_sound(now, "card_exhaust");
        return 0.1F;
    }
    if (is_zone(now, to, ids->playing_zone)) {
        beat_sound(now, "card_play");
        return is_zone(now, from, ids->hand_zone) ? 0.04F : 0.3F;
    }
    if (!is_zone(now, from, ids->playing_zone)) {
        beat_sound(now, "card_discard");
    }
    return 0.04F;
}

static float move_card(const beat *now, faro_zone from, faro_zone to) {
    const match *played = now->played;
    if (from == to || (!is_card_zone(now, from) && !is_card_zone(now, to))) {
        return 0;
    }
    hud_count_cards(&now->shown->frame, played, from, -1);
    hud_count_cards(&now->shown->frame, played, to, 1);
    /* The shuffle that follows shows all of these at once. */
    if (is_zone(now, from, played->ids.discard_zone) && is_zone(now, to, played->ids.draw_zone)) {
        return 0;
    }
    faro_entity card = now->event->fields[SUBJECT];
    card_spread *spread = &now->shown->cards;
    const shown_card *shown = cards_find(spread, card);
    faro_ui_point start = shown != NULL ? shown->now.centre : spread->play_point;
    if (shown != NULL || !now->skipped) {
        cards_move(spread, played, card, now->event->definition, from, to);
    }
    float seconds = mark_arrival(now, from, to, start);
    return from == 0 ? 0.16F : seconds;
}

float beat_card_moved(const beat *now) {
    /* A consumable leaves the belt as it is used. */
    faro_id belt = faro_find(now->played->content, FARO_ZONE, FARO_BATTLER_ZONE_BELT);
    if (is_zone(now, now->event->fields[MOVED_FROM], belt)) {
        beat_sound(now, "consumable");
        return 0.15F;
    }
    return move_card(now, now->event->fields[MOVED_FROM], now->event->fields[MOVED_TO]);
}

float beat_card_created(const beat *now) {
    return move_card(now, 0, backlog_zone(now->coming, now->played, now->event->fields[SUBJECT]));
}

/* A card that goes as it is played, such as a power, becomes part of the hero. */
float beat_card_destroyed(const beat *now) {
    shown_card *card = cards_find(&now->shown->cards, now->event->fields[SUBJECT]);
    if (card == NULL) {
        return 0;
    }
    bool was_played = card->place == CARD_IN_PLAY;
    card_dissolve(card,
                  was_played ? fighter_heart(&now->shown->fighters.items[0]) : card->now.centre);
    return 0;
}

float beat_card_playing(const beat *now) {
    fighter *hero = &now->shown->fighters.items[0];
    if (!beat_foresees_attack(now, hero->entity, FARO_BATTLER_SIGNAL_CARD_PLAYED)) {
        return 0.04F;
    }
    hero->lunge = (faro_ui_tween){.duration = LUNGE_SECONDS};
    return LUNGE_SECONDS * 0.35F;
}

float beat_card_touched(const beat *now) {
    shown_card *card = cards_find(&now->shown->cards, now->event->fields[SUBJECT]);
    if (card == NULL) {
        return 0;
    }
    card->pulse = (faro_ui_tween){.duration = PULSE_SECONDS};
    effects_scatter(&now->shown->effects, card->now.centre, 110, COLOUR_ACCENT);
    if (now->event->signal == faro_find(now->played->content, FARO_SIGNAL, FARO_SIGNAL_UPGRADED)) {
        beat_sound(now, "upgrade");
    }
    return 0.08F;
}

float beat_shuffled(const beat *now) {
    if (now->skipped || !is_zone(now, beat_field(now, "zone"), now->played->ids.draw_zone)) {
        return 0;
    }
    cards_shuffle(&now->shown->cards);
    beat_sound(now, "shuffle");
    return 0.4F;
}
