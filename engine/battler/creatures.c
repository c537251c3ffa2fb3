/* Enemies and allies: choosing a move, and taking a turn. */
#include "battler/kit.h"

/* The "max" of the fields "moves" and "next". */
enum { MAX_MOVES = 64 };

static bool is_spent(const faro_game *game, const faro_call *call, faro_entity creature,
                     faro_id move) {
    faro_number most =
        faro_definition_stat(faro_game_content(game), move, call->ids[STAT_MAX_REPEATS]);
    return most && used_base(game, call, creature, STAT_REPEATS) >= most;
}

/* Among the entries of a field: a move's "next" table, or the creature's moves by their weights. */
KIT_INLINE faro_id roll_move(faro_game *game, const faro_call *call, faro_entity creature,
                             faro_id holder, int field, faro_id last) {
    faro_id moves[MAX_MOVES];
    faro_number weights[MAX_MOVES];
    int count = used_entries(game, call, creature, holder, field, moves, weights, MAX_MOVES);
    for (int i = 0; i < count; i++) {
        if ((moves[i] == last && is_spent(game, call, creature, last)) ||
            !used_formula(game, call, creature, moves[i], FIELD_IF)) {
            weights[i] = 0;
        } else if (field == FIELD_MOVES) {
            weights[i] = used_formula(game, call, creature, moves[i], FIELD_WEIGHT);
        }
    }
    if (count < 2) {
        return count && weights[0] > 0 ? moves[0] : 0;
    }
    int index = faro_rng_weighted(faro_stream(game, call->ids[STREAM_ENEMIES]), weights, count);
    return index < 0 ? 0 : moves[index];
}

/* A creature repeats a move past its limit sooner than do nothing. */
static void choose_intent(faro_game *game, const faro_call *call, faro_entity creature) {
    faro_id kind = used_definition(game, creature);
    faro_id last = (faro_id)used_base(game, call, creature, STAT_LAST_MOVE);

    faro_id move = last ? roll_move(game, call, creature, last, FIELD_NEXT, last)
                        : (faro_id)used_formula(game, call, creature, kind, FIELD_OPENING);
    for (int attempt = 0; !move && attempt < 2; attempt++) {
        move = roll_move(game, call, creature, kind, FIELD_MOVES, attempt ? 0 : last);
    }
    used_set(game, call, creature, STAT_INTENT, move);
}

static faro_step plan(faro_game *game, faro_call *call) {
    if (call->values[1] || !used_base(game, call, call->values[0], STAT_INTENT)) {
        choose_intent(game, call, call->values[0]);
    }
    return FARO_DONE;
}

const faro_native_action plan_action = {
    .name = "plan",
    .description =
        "Gives a creature an intent if it has none: its opening, else one from the last move's "
        "\"next\", else any of its moves by weight.",
    .parameters = {{"creature: creature", "The enemy or ally."},
                   {"again: boolean = false", "Replace the intent that it has."}},
    .step = plan,
};

enum { SUMMON_CREATURE, SUMMON_CREATED };
enum { SUMMON_CREATE };

static faro_step summon(faro_game *game, faro_call *call) {
    if (kit_is_due(call->phase, SUMMON_CREATE)) {
        faro_id kind =
            faro_definition_kind(faro_game_content(game), (faro_id)call->values[SUMMON_CREATURE]);
        int side = kind == call->ids[KIND_ALLY] ? ZONE_ALLIES : ZONE_ENEMIES;
        const faro_value arguments[] = {faro_make_list(game, &call->values[SUMMON_CREATURE], 1),
                                        used_zone(call, side), 0, 0, FARO_ONE};
        used_enqueue(game, call, ACTION_CREATE, arguments);
        if (kit_must_wait(game, call, SUMMON_CREATE)) {
            return FARO_AGAIN;
        }
    }
    const faro_value planned[] = {faro_results(game)[0], false};
    call->values[SUMMON_CREATED] = planned[0];
    used_enqueue(game, call, ACTION_PLAN, planned);
    return FARO_DONE;
}

const faro_native_action summon_action = {
    .name = "summon",
    .description = "Adds an enemy or an ally on the right of its side, with an intent.",
    .parameters = {{"creature: creature definition", "The enemy or ally."}},
    .results = {{"created: creature", "The new one."}},
    .step = summon,
};

KIT_INLINE bool is_ally(const faro_game *game, const faro_call *call, faro_entity creature) {
    return used_entity_zone(game, creature) == used_zone(call, ZONE_ALLIES);
}

KIT_INLINE faro_entity foe_of(const faro_game *game, const faro_call *call, faro_entity creature) {
    faro_entity foe =
        used_formula(game, call, creature, used_definition(game, creature), FIELD_PREY);
    if (!USUALLY(!foe) && faro_entity_exists(game, foe)) {
        return foe;
    }
    if (!USUALLY(!is_ally(game, call, creature))) {
        return used_first(game, call, ZONE_ENEMIES);
    }
    foe = first_ally(game, call);
    while (!USUALLY(!foe) && !used_stat(game, call, foe, STAT_GUARDS)) {
        foe = used_next(game, foe);
    }
    return foe ? foe : faro_game_player(game, 0);
}

faro_entity find_foe(const faro_game *game, const faro_call *call, faro_entity creature) {
    return faro_entity_exists(game, creature) ? foe_of(game, call, creature) : 0;
}

static faro_value foe_of_argument(const faro_game *game, const faro_call *call) {
    return find_foe(game, call, call->values[0]);
}

const faro_native_function foe_of_function = {
    .name = "foe_of",
    .description = "The `target` of a creature's moves: its `prey`, if it has any. Otherwise an "
                   "ally's is the first enemy, and an enemy's is the first ally that `guards`, or "
                   "else the hero.",
    .parameters = {{"creature: creature", "The enemy or ally."}},
    .type = "fighter",
    .body = foe_of_argument,
};

/* The intent is cleared first, so that the move, or a listener, can set the next one. */
KIT_INLINE void make_move(faro_game *game, const faro_call *call, faro_entity creature) {
    faro_value move = used_stat(game, call, creature, STAT_INTENT);
    if (!USUALLY(move)) {
        choose_intent(game, call, creature);
        move = used_stat(game, call, creature, STAT_INTENT);
    }
    const faro_value fields[] = {creature, move};
    faro_value foe = foe_of(game, call, creature);
    bool again = move == used_base(game, call, creature, STAT_LAST_MOVE);
    used_set(game, call, creature, STAT_REPEATS,
             again ? faro_number_add(used_base(game, call, creature, STAT_REPEATS), FARO_ONE)
                   : FARO_ONE);
    used_set(game, call, creature, STAT_LAST_MOVE, move);
    used_set(game, call, creature, STAT_INTENT, 0);
    used_emit(game, call, is_ally(game, call, creature) ? SIGNAL_ALLY_ACTING : SIGNAL_ENEMY_ACTING,
              fields);
    used_script(game, call, creature, (faro_id)move, FIELD_DO, &foe);
}

KIT_INLINE bool can_act(const faro_game *game, const faro_call *call, faro_entity creature) {
    return USUALLY(used_exists(game, creature) && !fight_is_over(game, call));
}

/* What ran meanwhile may have killed the creature; the next step then ends its turn. */
KIT_INLINE bool is_interrupted(faro_game *game, faro_call *call, uint32_t phase) {
    return faro_is_waiting(game) &&
           (kit_must_wait(game, call, phase) || !used_exists(game, call->values[0]));
}

enum { ACT_START, ACT_DECAY_EARLY, ACT_MOVE, ACT_END, ACT_DECAY_LATE };

static faro_step act(faro_game *game, faro_call *call) {
    faro_entity creature = call->values[0];
    if (!can_act(game, call, creature)) {
        return FARO_DONE;
    }
    uint32_t start = call->phase;
    if (kit_is_due(start, ACT_START)) {
        kit_emit_about(game, call, SIGNAL_TURN_STARTED, creature);
        if (is_interrupted(game, call, ACT_START)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, ACT_DECAY_EARLY)) {
        decay_statuses(game, call, creature, call->ids[WORD_TURN_START]);
        if (is_interrupted(game, call, ACT_DECAY_EARLY)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, ACT_MOVE)) {
        make_move(game, call, creature);
        if (is_interrupted(game, call, ACT_MOVE)) {
            return FARO_AGAIN;
        }
        if (!can_act(game, call, creature)) {
            return FARO_DONE;
        }
    }
    if (kit_is_due(start, ACT_END)) {
        kit_emit_about(game, call, SIGNAL_TURN_ENDED, creature);
        if (is_interrupted(game, call, ACT_END)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, ACT_DECAY_LATE)) {
        decay_statuses(game, call, creature, call->ids[WORD_TURN_END]);
        if (is_interrupted(game, call, ACT_DECAY_LATE)) {
            return FARO_AGAIN;
        }
    }
    if (!used_base(game, call, creature, STAT_INTENT)) {
        choose_intent(game, call, creature);
    }
    return FARO_DONE;
}

const faro_native_action act_action = {
    .name = "act",
    .description =
        "A creature's whole turn: its start, the intended move, its end, and the next intent. "
        "Cancel it to stun.",
    .parameters = {{"creature: creature", "The enemy or ally."}},
    .step = act,
};
