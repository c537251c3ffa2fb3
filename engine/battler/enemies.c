/* Enemies: choosing a move, and taking a turn. */
#include "battler/kit.h"

/* Only the first so many moves of an enemy, or of a "next" table, are weighed. */
enum { MAX_MOVES = 64 };

static bool is_allowed(const faro_game *game, const faro_call *call, faro_entity enemy,
                       faro_id move, bool mind_repeats) {
    if (mind_repeats && move == kit_base(game, call, enemy, STAT_LAST_MOVE)) {
        faro_number most =
            faro_definition_stat(faro_game_content(game), move, call->ids[STAT_MAX_REPEATS]);
        if (most && kit_base(game, call, enemy, STAT_REPEATS) >= most) {
            return false;
        }
    }
    return faro_evaluate(game, enemy, move, call->ids[FIELD_IF]);
}

/* Among the entries of a field: a move's "next" table, or the enemy's moves by their weights. */
static faro_id roll_move(faro_game *game, const faro_call *call, faro_entity enemy, faro_id holder,
                         int field, bool mind_repeats) {
    const faro_content *content = faro_game_content(game);
    faro_id id = call->ids[field];
    faro_number weights[MAX_MOVES];
    int count = faro_field_count(content, holder, id);
    count = count < MAX_MOVES ? count : MAX_MOVES;
    for (int i = 0; i < count; i++) {
        faro_id move = faro_field_entry(content, holder, id, i);
        weights[i] = 0;
        if (is_allowed(game, call, enemy, move, mind_repeats)) {
            weights[i] = field == FIELD_NEXT
                             ? faro_evaluate_entry(game, enemy, holder, id, i)
                             : faro_evaluate(game, enemy, move, call->ids[FIELD_WEIGHT]);
        }
    }
    int index =
        count ? faro_rng_weighted(faro_stream(game, call->ids[STREAM_ENEMIES]), weights, count)
              : -1;
    return faro_field_entry(content, holder, id, index);
}

/* An enemy repeats a move past its limit sooner than do nothing. */
static void choose_intent(faro_game *game, const faro_call *call, faro_entity enemy) {
    faro_id kind = faro_entity_definition(game, enemy);
    faro_id last = (faro_id)kit_base(game, call, enemy, STAT_LAST_MOVE);
    faro_id move = last ? roll_move(game, call, enemy, last, FIELD_NEXT, true)
                        : (faro_id)faro_evaluate(game, enemy, kind, call->ids[FIELD_OPENING]);
    move = move ? move : roll_move(game, call, enemy, kind, FIELD_MOVES, true);
    move = move ? move : roll_move(game, call, enemy, kind, FIELD_MOVES, false);
    kit_set(game, call, enemy, STAT_INTENT, move);
}

static faro_step plan(faro_game *game, faro_call *call) {
    if (call->values[1] || !kit_base(game, call, call->values[0], STAT_INTENT)) {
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

/* The intent is cleared first, so that the move, or a listener, can set the next one. */
static void make_move(faro_game *game, const faro_call *call, faro_entity enemy) {
    if (!kit_stat(game, call, enemy, STAT_INTENT)) {
        choose_intent(game, call, enemy);
    }
    const faro_value fields[] = {enemy, kit_stat(game, call, enemy, STAT_INTENT)};
    faro_value hero = faro_game_player(game, 0);
    bool again = fields[1] == kit_base(game, call, enemy, STAT_LAST_MOVE);
    kit_set(game, call, enemy, STAT_REPEATS,
            again ? faro_number_add(kit_base(game, call, enemy, STAT_REPEATS), FARO_ONE)
                  : FARO_ONE);
    kit_set(game, call, enemy, STAT_LAST_MOVE, fields[1]);
    kit_set(game, call, enemy, STAT_INTENT, 0);
    faro_emit(game, call->ids[SIGNAL_ENEMY_ACTING], fields);
    faro_enqueue_script(game, enemy, (faro_id)fields[1], call->ids[FIELD_DO], &hero);
}

enum { ACT_START, ACT_DECAY_EARLY, ACT_MOVE, ACT_END, ACT_DECAY_LATE, ACT_PLAN };

static faro_step act(faro_game *game, faro_call *call) {
    faro_entity enemy = call->values[0];
    if (!faro_entity_exists(game, enemy) || fight_is_over(game, call)) {
        return FARO_DONE;
    }
    do {
        if (call->phase == ACT_START || call->phase == ACT_END) {
            faro_emit(game, call->ids[call->phase ? SIGNAL_TURN_ENDED : SIGNAL_TURN_STARTED],
                      &enemy);
        } else if (call->phase == ACT_MOVE) {
            make_move(game, call, enemy);
        } else if (call->phase != ACT_PLAN) {
            decay_statuses(game, call, enemy,
                           call->ids[call->phase < ACT_MOVE ? WORD_TURN_START : WORD_TURN_END]);
        } else {
            if (!kit_base(game, call, enemy, STAT_INTENT)) {
                choose_intent(game, call, enemy);
            }
            return FARO_DONE;
        }
    } while (!kit_must_wait(game, call));
    return FARO_AGAIN;
}

const faro_native_action act_action = {
    .name = "act",
    .description =
        "An enemy's whole turn: its start, the intended move, its end, and the next intent. "
        "Cancel it to stun.",
    .parameters = {{"enemy: enemy", "The enemy."}},
    .step = act,
};
