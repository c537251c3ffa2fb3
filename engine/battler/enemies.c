/* Enemies: choosing a move, and taking a turn. */
#include "battler/kit.h"

/* Only the first so many moves of an enemy, or of a "next" table, are weighed. */
enum { MAX_MOVES = 64 };

static bool is_spent(const faro_game *game, const faro_call *call, faro_entity enemy,
                     faro_id move) {
    faro_number most =
        faro_definition_stat(faro_game_content(game), move, call->ids[STAT_MAX_REPEATS]);
    return most && faro_used_base(game, call, enemy, STAT_REPEATS) >= most;
}

/* Among the entries of a field: a move's "next" table, or the enemy's moves by their weights. */
KIT_INLINE faro_id roll_move(faro_game *game, const faro_call *call, faro_entity enemy,
                             faro_id holder, int field, faro_id last) {
    faro_id moves[MAX_MOVES];
    faro_number weights[MAX_MOVES];
    int count =
        faro_field_entries(game, enemy, holder, call->ids[field], moves, weights, MAX_MOVES);
    for (int i = 0; i < count; i++) {
        if ((moves[i] == last && is_spent(game, call, enemy, last)) ||
            !faro_used_formula(game, call, enemy, moves[i], FIELD_IF)) {
            weights[i] = 0;
        } else if (field == FIELD_MOVES) {
            weights[i] = faro_used_formula(game, call, enemy, moves[i], FIELD_WEIGHT);
        }
    }
    if (count < 2) {
        return count && weights[0] > 0 ? moves[0] : 0;
    }
    int index = faro_rng_weighted(faro_stream(game, call->ids[STREAM_ENEMIES]), weights, count);
    return index < 0 ? 0 : moves[index];
}

/* An enemy repeats a move past its limit sooner than do nothing. */
static void choose_intent(faro_game *game, const faro_call *call, faro_entity enemy) {
    faro_id kind = faro_used_definition(game, enemy);
    faro_id last = (faro_id)faro_used_base(game, call, enemy, STAT_LAST_MOVE);

    faro_id move = last ? roll_move(game, call, enemy, last, FIELD_NEXT, last)
                        : (faro_id)faro_used_formula(game, call, enemy, kind, FIELD_OPENING);
    for (int attempt = 0; !move && attempt < 2; attempt++) {
        move = roll_move(game, call, enemy, kind, FIELD_MOVES, attempt ? 0 : last);
    }
    faro_used_set(game, call, enemy, STAT_INTENT, move);
}

static faro_step plan(faro_game *game, faro_call *call) {
    if (call->values[1] || !faro_used_base(game, call, call->values[0], STAT_INTENT)) {
        choose_intent(game, call, call->values[0]);
    }
    return FARO_DONE;
}

const faro_native_action plan_action = {
    .name = "plan",
    .description =
        "Gives an enemy an intent if it has none: its opening, else one from the last move's "
        "\"next\", else any of its moves by weight.",
    .parameters = {{"enemy: enemy", "The enemy."},
                   {"again: boolean = false", "Replace the intent that it has."}},
    .step = plan,
};

enum { SUMMON_ENEMY, SUMMON_CREATED };
enum { SUMMON_CREATE };

static faro_step summon(faro_game *game, faro_call *call) {
    if (kit_is_due(call->phase, SUMMON_CREATE)) {
        const faro_value arguments[] = {faro_make_list(game, &call->values[SUMMON_ENEMY], 1),
                                        faro_used_zone(call, ZONE_ENEMIES), 0, 0, FARO_ONE};
        faro_enqueue(game, call->ids[ACTION_CREATE], arguments);
        if (kit_must_wait(game, call, SUMMON_CREATE)) {
            return FARO_AGAIN;
        }
    }
    const faro_value planned[] = {faro_results(game)[0], false};
    call->values[SUMMON_CREATED] = planned[0];
    faro_enqueue(game, call->ids[ACTION_PLAN], planned);
    return FARO_DONE;
}

const faro_native_action summon_action = {
    .name = "summon",
    .description = "Adds an enemy on the right, with an intent.",
    .parameters = {{"enemy: enemy definition", "The enemy."}},
    .results = {{"created: enemy", "The new enemy."}},
    .step = summon,
};

/* The intent is cleared first, so that the move, or a listener, can set the next one. */
KIT_INLINE void make_move(faro_game *game, const faro_call *call, faro_entity enemy) {
    if (!faro_used_stat(game, call, enemy, STAT_INTENT)) {
        choose_intent(game, call, enemy);
    }
    const faro_value fields[] = {enemy, faro_used_stat(game, call, enemy, STAT_INTENT)};
    faro_value hero = faro_game_player(game, 0);
    bool again = fields[1] == faro_used_base(game, call, enemy, STAT_LAST_MOVE);
    faro_used_set(game, call, enemy, STAT_REPEATS,
                  again ? faro_number_add(faro_used_base(game, call, enemy, STAT_REPEATS), FARO_ONE)
                        : FARO_ONE);
    faro_used_set(game, call, enemy, STAT_LAST_MOVE, fields[1]);
    faro_used_set(game, call, enemy, STAT_INTENT, 0);
    faro_used_emit(game, call, SIGNAL_ENEMY_ACTING, fields);
    faro_used_script(game, call, enemy, (faro_id)fields[1], FIELD_DO, &hero);
}

KIT_INLINE bool can_act(const faro_game *game, const faro_call *call, faro_entity enemy) {
    return USUALLY(faro_used_exists(game, enemy) && !fight_is_over(game, call));
}

/* What ran meanwhile may have killed the enemy; the next step then ends its turn. */
KIT_INLINE bool is_interrupted(faro_game *game, faro_call *call, uint32_t phase) {
    return faro_is_waiting(game) &&
           (kit_must_wait(game, call, phase) || !faro_used_exists(game, call->values[0]));
}

enum { ACT_START, ACT_DECAY_EARLY, ACT_MOVE, ACT_END, ACT_DECAY_LATE };

static faro_step act(faro_game *game, faro_call *call) {
    faro_entity enemy = call->values[0];
    if (!can_act(game, call, enemy)) {
        return FARO_DONE;
    }
    uint32_t start = call->phase;
    if (kit_is_due(start, ACT_START)) {
        faro_used_emit(game, call, SIGNAL_TURN_STARTED, &enemy);
        if (is_interrupted(game, call, ACT_START)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, ACT_DECAY_EARLY)) {
        decay_statuses(game, call, enemy, call->ids[WORD_TURN_START]);
        if (is_interrupted(game, call, ACT_DECAY_EARLY)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, ACT_MOVE)) {
        make_move(game, call, enemy);
        if (is_interrupted(game, call, ACT_MOVE)) {
            return FARO_AGAIN;
        }
        if (!can_act(game, call, enemy)) {
            return FARO_DONE;
        }
    }
    if (kit_is_due(start, ACT_END)) {
        faro_used_emit(game, call, SIGNAL_TURN_ENDED, &enemy);
        if (is_interrupted(game, call, ACT_END)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, ACT_DECAY_LATE)) {
        decay_statuses(game, call, enemy, call->ids[WORD_TURN_END]);
        if (is_interrupted(game, call, ACT_DECAY_LATE)) {
            return FARO_AGAIN;
        }
    }
    if (!faro_used_base(game, call, enemy, STAT_INTENT)) {
        choose_intent(game, call, enemy);
    }
    return FARO_DONE;
}

const faro_native_action act_action = {
    .name = "act",
    .description =
        "An enemy's whole turn: its start, the intended move, its end, and the next intent. "
        "Cancel it to stun.",
    .parameters = {{"enemy: enemy", "The enemy."}},
    .step = act,
};
