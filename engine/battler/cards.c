/* Playing, exhausting and discarding cards. */
#include "battler/kit.h"

enum { PLAY_CARD, PLAY_TARGET, PLAY_FREE, PLAY_SPENT };
enum { PLAY_PAY, PLAY_RESOLVE, PLAY_ANNOUNCE };

static void pay_resource(faro_game *game, const faro_call *call, faro_number cost) {
    faro_entity card = call->values[PLAY_CARD];
    faro_entity hero = faro_game_player(game, 0);
    faro_id stat =
        (faro_id)used_formula(game, call, card, used_definition(game, card), FIELD_RESOURCE);
    if (faro_stat_get(faro_game_content(game), stat).type == FARO_TYPE_NUMBER) {
        faro_set_stat(game, hero, stat,
                      faro_number_subtract(faro_entity_base_stat(game, hero, stat), cost));
    }
}

static faro_number variable_cost(const faro_game *game, const faro_call *call, faro_number energy) {
    faro_entity card = call->values[PLAY_CARD];
    faro_number most = used_formula(game, call, card, used_definition(game, card), FIELD_MAX_X);
    return most > 0 && most < energy ? most : energy;
}

/* The cost is read while the card is still where an aura may have lowered it. */
KIT_INLINE void pay(faro_game *game, const faro_call *call) {
    faro_value *values = call->values;
    faro_entity card = values[PLAY_CARD];
    faro_entity owner = faro_game_player(game, 0);
    faro_number energy = used_base(game, call, owner, STAT_ENERGY);
    values[PLAY_SPENT] = USUALLY(!used_stat(game, call, card, STAT_X_COST))
                             ? used_stat(game, call, card, STAT_COST)
                             : variable_cost(game, call, energy);
    if (!values[PLAY_FREE]) {
        used_set(game, call, owner, STAT_ENERGY, energy - values[PLAY_SPENT]);
        faro_number second_cost = used_stat(game, call, card, STAT_RESOURCE_COST);
        if (!USUALLY(!second_cost)) {
            pay_resource(game, call, second_cost);
        }
    }
    faro_enqueue_move(game, card, used_zone(call, ZONE_PLAYING));
}

/* An effect may already have put the card somewhere else. */
KIT_INLINE void put_away(faro_game *game, const faro_call *call) {
    faro_entity card = call->values[PLAY_CARD];
    if (!USUALLY(used_entity_zone(game, card) == used_zone(call, ZONE_PLAYING))) {
        return;
    }
    if (used_stat(game, call, card, STAT_TYPE) == call->ids[WORD_POWER]) {
        faro_enqueue_destroy(game, card);
    } else if (used_stat(game, call, card, STAT_EXHAUSTS)) {
        used_enqueue(game, call, ACTION_EXHAUST, &card);
    } else {
        faro_enqueue_move(game, card, used_zone(call, ZONE_DISCARD));
    }
}

static faro_step play_card(faro_game *game, faro_call *call) {
    uint32_t start = call->phase;
    if (kit_is_due(start, PLAY_PAY)) {
        pay(game, call);
        if (kit_must_wait(game, call, PLAY_PAY)) {
            return FARO_AGAIN;
        }
    }
    const faro_value *values = call->values;
    const faro_value fields[] = {values[PLAY_CARD], values[PLAY_TARGET], values[PLAY_SPENT]};
    if (kit_is_due(start, PLAY_RESOLVE)) {
        used_emit(game, call, SIGNAL_CARD_PLAYING, fields);
        used_script(game, call, fields[0], used_definition(game, fields[0]), FIELD_PLAY,
                    fields + 1);
        if (kit_must_wait(game, call, PLAY_RESOLVE)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, PLAY_ANNOUNCE)) {
        used_emit(game, call, SIGNAL_CARD_PLAYED, fields);
        if (kit_must_wait(game, call, PLAY_ANNOUNCE)) {
            return FARO_AGAIN;
        }
    }
    put_away(game, call);
    return FARO_DONE;
}

const faro_native_action play_card_action = {
    .name = "play_card",
    .description =
        "Plays a card from any pile: pays for it, holds it in `playing` while its effects "
        "run, and then discards it, exhausts it or, if it is a power, destroys it.",
    .parameters = {{"card: card", "The card."},
                   {"target: entity? = none", "What it is aimed at."},
                   {"free: boolean = false", "Nothing is spent."}},
    .local_count = 1,
    .step = play_card,
};

enum { EXHAUST_MOVE };

static faro_step exhaust(faro_game *game, faro_call *call) {
    faro_entity card = call->values[0];
    faro_zone pile = used_zone(call, ZONE_EXHAUST);
    uint32_t start = call->phase;
    if (kit_is_due(start, EXHAUST_MOVE)) {
        if (used_entity_zone(game, card) == pile) {
            return FARO_DONE;
        }
        faro_enqueue_move(game, card, pile);
        if (kit_must_wait(game, call, EXHAUST_MOVE)) {
            return FARO_AGAIN;
        }
    }
    if (used_entity_zone(game, card) == pile) {
        used_emit(game, call, SIGNAL_CARD_EXHAUSTED, &card);
    }
    return FARO_DONE;
}

const faro_native_action exhaust_action = {
    .name = "exhaust",
    .description = "Moves a card to the exhaust pile, out of the fight.",
    .parameters = {{"card: card", "The card."}},
    .step = exhaust,
};

/* Of the cards that are there now: one that a listener draws meanwhile stays, and one that it moves
 * is left where it went. */
KIT_APART static void discard_one_by_one(faro_game *game, const faro_call *call) {
    faro_zone hand = used_zone(call, ZONE_HAND);
    int count = 0;
    const faro_value *cards = used_list(game, call, ZONE_HAND, &count);
    for (int i = 0; i < count; i++) {
        if (!USUALLY(used_entity_zone(game, cards[i]) == hand)) {
            continue;
        }
        if (used_stat(game, call, cards[i], STAT_FLEETING)) {
            used_enqueue(game, call, ACTION_EXHAUST, &cards[i]);
        } else if (used_stat(game, call, cards[i], STAT_RETAIN)) {
            used_emit(game, call, SIGNAL_CARD_RETAINED, &cards[i]);
            (void)faro_catch_up(game);
        } else {
            faro_enqueue_move(game, cards[i], used_zone(call, ZONE_DISCARD));
        }
    }
}

/* Those at the front of the hand that simply go to the discard pile. */
KIT_INLINE int count_usual_cards(const faro_game *game, const faro_call *call) {
    if (used_is_heard(game, call, STAT_FLEETING) || used_is_heard(game, call, STAT_RETAIN)) {
        return 0;
    }
    int count = 0;
    for (faro_entity card = used_first(game, call, ZONE_HAND);
         card && USUALLY(!(used_base(game, call, card, STAT_FLEETING) |
                           used_base(game, call, card, STAT_RETAIN)));
         card = used_next(game, card)) {
        count++;
    }
    return count;
}

void discard_the_hand(faro_game *game, const faro_call *call) {
    (void)move_unnoticed(game, used_zone(call, ZONE_HAND), used_zone(call, ZONE_DISCARD),
                         count_usual_cards(game, call));
    if (used_first(game, call, ZONE_HAND)) {
        discard_one_by_one(game, call);
    }
}

static faro_step discard_hand(faro_game *game, faro_call *call) {
    discard_the_hand(game, call);
    return FARO_DONE;
}

const faro_native_action discard_hand_action = {
    .name = "discard_hand",
    .description =
        "Clears a hand as the end of a turn does: fleeting cards are exhausted, retained "
        "ones stay, and the rest go to the discard pile without `card_discarded`.",
    .step = discard_hand,
};
