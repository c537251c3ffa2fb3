/* The hero's turn and the round. Each part is also an action of its own, from which a game can
 * write another order in data. */
#include "battler/kit.h"

KIT_INLINE void clear_block(faro_game *game, const faro_call *call, faro_entity fighter) {
    if (used_base(game, call, fighter, STAT_BLOCK) &&
        used_intercept(game, call, ACTION_LOSE_BLOCK, &fighter)) {
        used_set(game, call, fighter, STAT_BLOCK, 0);
    }
}

/* Between two parts of a turn, as between two statements. Returns whether the next has to wait. */
KIT_INLINE bool is_held_up(faro_game *game, faro_call *call, uint32_t phase) {
    faro_recompute(game);
    return kit_must_wait(game, call, phase);
}

enum { START_BLOCK, START_SIGNAL, START_DECAY, START_DRAW, START_DRAWN };

enum { START_INNATE };

/* Puts them on top of the draw pile, in the order that the shuffle gave them. */
static faro_number lift_innate_cards(faro_game *game, const faro_call *call) {
    faro_zone pile = used_zone(call, ZONE_DRAW);
    faro_number lifted = 0;
    int count = 0;
    const faro_value *cards = used_list(game, call, ZONE_DRAW, &count);
    for (int i = count - 1; i >= 0; i--) {
        if (used_stat(game, call, cards[i], STAT_INNATE)) {
            const faro_value arguments[] = {cards[i], pile, call->ids[WORD_TOP], 0};
            used_enqueue(game, call, ACTION_MOVE, arguments);
            lifted += FARO_ONE;
        }
    }
    return lifted;
}

KIT_INLINE bool has_innate_card(const faro_game *game, const faro_call *call) {
    faro_entity card = used_first(game, call, ZONE_DRAW);
    while (card && USUALLY(!used_stat(game, call, card, STAT_INNATE))) {
        card = used_next(game, card);
    }
    return card != 0;
}

/* One that followed the hero here has no intent yet. */
KIT_INLINE void plan_allies(faro_game *game, const faro_call *call) {
    for (faro_entity ally = first_ally(game, call); !USUALLY(!ally); ally = used_next(game, ally)) {
        const faro_value arguments[] = {ally, false};
        used_enqueue(game, call, ACTION_PLAN, arguments);
    }
}

static void draw_hand(faro_game *game, const faro_call *call, faro_entity hero) {
    faro_number count = used_stat(game, call, hero, STAT_DRAWS);
    count = count > call->values[START_INNATE] ? count : call->values[START_INNATE];
    faro_enqueue_draw(game, count, hero, used_zone(call, ZONE_DRAW), used_zone(call, ZONE_HAND));
}

static faro_step start_turn(faro_game *game, faro_call *call) {
    faro_entity hero = faro_game_player(game, 0);
    if (fight_is_over(game, call)) {
        return FARO_DONE;
    }
    uint32_t start = call->phase;
    if (kit_is_due(start, START_BLOCK)) {
        kit_add(game, call, faro_game_entity(game), STAT_TURN, FARO_ONE);
        if (used_base(game, call, faro_game_entity(game), STAT_TURN) > FARO_ONE) {
            clear_block(game, call, hero);
        } else {
            plan_allies(game, call);
            call->values[START_INNATE] =
                has_innate_card(game, call) ? lift_innate_cards(game, call) : 0;
        }
        if (is_held_up(game, call, START_BLOCK)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, START_SIGNAL)) {
        used_set(game, call, hero, STAT_ENERGY, used_stat(game, call, hero, STAT_MAX_ENERGY));
        kit_emit_about(game, call, SIGNAL_TURN_STARTED, hero);
        if (is_held_up(game, call, START_SIGNAL)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, START_DECAY)) {
        decay_statuses(game, call, hero, call->ids[WORD_TURN_START]);
        if (is_held_up(game, call, START_DECAY)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, START_DRAW)) {
        draw_hand(game, call, hero);
        if (is_held_up(game, call, START_DRAW)) {
            return FARO_AGAIN;
        }
    }
    kit_emit_about(game, call, SIGNAL_HAND_DRAWN, hero);
    return FARO_DONE;
}

const faro_native_action start_turn_action = {
    .name = "start_turn",
    .description = "The start of the hero's turn: `lose_block` or, on the first, the allies' "
                   "`plan` and lifting innate "
                   "cards; energy, "
                   "`turn_started`, `decay`, `draw` and `hand_drawn`.",
    .local_count = 1,
    .step = start_turn,
};

enum {
    FINISH_SIGNAL,
    FINISH_DECAY,
    FINISH_DISCARD,
    FINISH_ALLIES,
    FINISH_BLOCK,
    FINISH_ACT,
    FINISH_ROUND
};

KIT_INLINE void clear_side_block(faro_game *game, const faro_call *call, int side) {
    faro_entity creature = used_first(game, call, side);
    for (; creature; creature = used_next(game, creature)) {
        clear_block(game, call, creature);
    }
}

/* Those of a side that are there now, whoever comes or goes meanwhile. */
KIT_INLINE void enqueue_turns(faro_game *game, const faro_call *call, int side) {
    int count = 0;
    const faro_value *creatures = used_list(game, call, side, &count);
    for (int i = 0; i < count; i++) {
        used_enqueue(game, call, ACTION_ACT, &creatures[i]);
    }
}

KIT_INLINE void decay_side(faro_game *game, const faro_call *call, int side) {
    int count = 0;
    const faro_value *creatures = used_list(game, call, side, &count);
    for (int i = 0; i < count; i++) {
        decay_statuses(game, call, creatures[i], call->ids[WORD_ROUND_END]);
    }
}

/* Allies keep their block until now, so that what the hero gave them meets the enemies. */
KIT_INLINE void decay_for_round(faro_game *game, const faro_call *call) {
    decay_statuses(game, call, faro_game_player(game, 0), call->ids[WORD_ROUND_END]);
    if (!USUALLY(!first_ally(game, call))) {
        clear_side_block(game, call, ZONE_ALLIES);
        decay_side(game, call, ZONE_ALLIES);
    }
    decay_side(game, call, ZONE_ENEMIES);
}

KIT_INLINE faro_step finish_round(faro_game *game, faro_call *call) {
    uint32_t start = call->phase;
    if (kit_is_due(start, FINISH_ALLIES) && !USUALLY(!first_ally(game, call))) {
        enqueue_turns(game, call, ZONE_ALLIES);
        if (is_held_up(game, call, FINISH_ALLIES) || fight_is_over(game, call)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, FINISH_BLOCK)) {
        clear_side_block(game, call, ZONE_ENEMIES);
        if (is_held_up(game, call, FINISH_BLOCK)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, FINISH_ACT)) {
        enqueue_turns(game, call, ZONE_ENEMIES);
        if (is_held_up(game, call, FINISH_ACT) || fight_is_over(game, call)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, FINISH_ROUND)) {
        decay_for_round(game, call);
        if (is_held_up(game, call, FINISH_ROUND)) {
            return FARO_AGAIN;
        }
    }
    used_emit(game, call, SIGNAL_ROUND_ENDED, NULL);
    return FARO_DONE;
}

static faro_step finish_turn(faro_game *game, faro_call *call) {
    faro_entity hero = faro_game_player(game, 0);
    if (fight_is_over(game, call)) {
        return FARO_DONE;
    }
    uint32_t start = call->phase;
    if (kit_is_due(start, FINISH_SIGNAL)) {
        kit_emit_about(game, call, SIGNAL_TURN_ENDED, hero);
        if (is_held_up(game, call, FINISH_SIGNAL)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, FINISH_DECAY)) {
        decay_statuses(game, call, hero, call->ids[WORD_TURN_END]);
        if (is_held_up(game, call, FINISH_DECAY)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, FINISH_DISCARD)) {
        if (used_intercept(game, call, ACTION_DISCARD_HAND, (faro_value[]){hero})) {
            discard_the_hand(game, call);
        }
        if (is_held_up(game, call, FINISH_DISCARD)) {
            return FARO_AGAIN;
        }
    }
    return finish_round(game, call);
}

const faro_native_action finish_turn_action = {
    .name = "finish_turn",
    .description =
        "The rest of the round: the hero's `turn_ended`, `decay` and `discard_hand`; the "
        "allies' `act`; the enemies' `lose_block` and `act`; the allies' `lose_block`; everyone's "
        "`decay`; and `round_ended`.",
    .step = finish_turn,
};
