/* What the files of the battler kit share. */
#ifndef FARO_BATTLER_KIT_H
#define FARO_BATTLER_KIT_H

#include "core/quick_calls.h"

/* The names that the kit's C code uses: each is an index of a call's `ids`. */
#define KIT_NAMES(X)                                                                               \
    X(STAT_HP, FARO_STAT, "hp")                                                                    \
    X(STAT_BLOCK, FARO_STAT, "block")                                                              \
    X(STAT_DEAD, FARO_STAT, "dead")                                                                \
    X(STAT_FALLING, FARO_STAT, "falling")                                                          \
    X(STAT_ENERGY, FARO_STAT, "energy")                                                            \
    X(STAT_TURN, FARO_STAT, "turn")                                                                \
    X(STAT_DRAWS, FARO_STAT, "draws")                                                              \
    X(STAT_MAX_ENERGY, FARO_STAT, "max_energy")                                                    \
    X(STAT_DEATHS_PENDING, FARO_STAT, "deaths_pending")                                            \
    X(STAT_FIGHT_OVER, FARO_STAT, "fight_over")                                                    \
    X(STAT_COST, FARO_STAT, "cost")                                                                \
    X(STAT_X_COST, FARO_STAT, "x_cost")                                                            \
    X(STAT_TYPE, FARO_STAT, "type")                                                                \
    X(STAT_EXHAUSTS, FARO_STAT, "exhausts")                                                        \
    X(STAT_FLEETING, FARO_STAT, "fleeting")                                                        \
    X(STAT_RETAIN, FARO_STAT, "retain")                                                            \
    X(STAT_INNATE, FARO_STAT, "innate")                                                            \
    X(STAT_RESOURCE_COST, FARO_STAT, "resource_cost")                                              \
    X(STAT_STACKS, FARO_STAT, "stacks")                                                            \
    X(STAT_SIGNED, FARO_STAT, "signed")                                                            \
    X(STAT_DECAY, FARO_STAT, "decay")                                                              \
    X(STAT_DECAY_BY, FARO_STAT, "decay_by")                                                        \
    X(STAT_FRESH, FARO_STAT, "fresh")                                                              \
    X(STAT_HALVES, FARO_STAT, "halves")                                                            \
    X(STAT_MAX_STACKS, FARO_STAT, "max_stacks")                                                    \
    X(STAT_OPPOSITE, FARO_STAT, "opposite")                                                        \
    X(STAT_POTENCY, FARO_STAT, "potency")                                                          \
    X(STAT_POTENCY_RULE, FARO_STAT, "potency_rule")                                                \
    X(STAT_INTENT, FARO_STAT, "intent")                                                            \
    X(STAT_LAST_MOVE, FARO_STAT, "last_move")                                                      \
    X(STAT_REPEATS, FARO_STAT, "repeats")                                                          \
    X(STAT_MAX_REPEATS, FARO_STAT, "max_repeats")                                                  \
    X(STAT_MINION, FARO_STAT, "minion")                                                            \
    X(STAT_PHASES, FARO_STAT, "phases")                                                            \
    X(STAT_GUARDS, FARO_STAT, "guards")                                                            \
    X(STAT_USE_COST, FARO_STAT, "use_cost")                                                        \
    X(STAT_CHARGES, FARO_STAT, "charges")                                                          \
    X(KIND_ALLY, FARO_KIND, "ally")                                                                \
    X(KIND_CONSUMABLE, FARO_KIND, "consumable")                                                    \
    X(SCENE_COMBAT, FARO_SCENE, "combat")                                                          \
    X(FIELD_PLAY, FARO_FIELD, "play")                                                              \
    X(FIELD_MOVES, FARO_FIELD, "moves")                                                            \
    X(FIELD_OPENING, FARO_FIELD, "opening")                                                        \
    X(FIELD_DO, FARO_FIELD, "do")                                                                  \
    X(FIELD_IF, FARO_FIELD, "if")                                                                  \
    X(FIELD_WEIGHT, FARO_FIELD, "weight")                                                          \
    X(FIELD_NEXT, FARO_FIELD, "next")                                                              \
    X(FIELD_RESOURCE, FARO_FIELD, "resource")                                                      \
    X(FIELD_PREY, FARO_FIELD, "prey")                                                              \
    X(FIELD_MAX_X, FARO_FIELD, "max_x")                                                            \
    X(FIELD_USE, FARO_FIELD, "use")                                                                \
    X(ZONE_DRAW, FARO_ZONE, "draw")                                                                \
    X(ZONE_HAND, FARO_ZONE, "hand")                                                                \
    X(ZONE_PLAYING, FARO_ZONE, "playing")                                                          \
    X(ZONE_DISCARD, FARO_ZONE, "discard")                                                          \
    X(ZONE_EXHAUST, FARO_ZONE, "exhaust")                                                          \
    X(ZONE_ENEMIES, FARO_ZONE, "enemies")                                                          \
    X(ZONE_ALLIES, FARO_ZONE, "allies")                                                            \
    X(ZONE_ASIDE, FARO_ZONE, "aside")                                                              \
    X(SIGNAL_ATTACKED, FARO_SIGNAL, "attacked")                                                    \
    X(SIGNAL_DAMAGED, FARO_SIGNAL, "damaged")                                                      \
    X(SIGNAL_BLOCK_GAINED, FARO_SIGNAL, "block_gained")                                            \
    X(SIGNAL_HEALED, FARO_SIGNAL, "healed")                                                        \
    X(SIGNAL_DIED, FARO_SIGNAL, "died")                                                            \
    X(SIGNAL_STATUS_APPLIED, FARO_SIGNAL, "status_applied")                                        \
    X(SIGNAL_CARD_PLAYING, FARO_SIGNAL, "card_playing")                                            \
    X(SIGNAL_CARD_PLAYED, FARO_SIGNAL, "card_played")                                              \
    X(SIGNAL_CARD_EXHAUSTED, FARO_SIGNAL, "card_exhausted")                                        \
    X(SIGNAL_CARD_RETAINED, FARO_SIGNAL, "card_retained")                                          \
    X(SIGNAL_TURN_STARTED, FARO_SIGNAL, "turn_started")                                            \
    X(SIGNAL_TURN_ENDED, FARO_SIGNAL, "turn_ended")                                                \
    X(SIGNAL_ENEMY_ACTING, FARO_SIGNAL, "enemy_acting")                                            \
    X(SIGNAL_ALLY_ACTING, FARO_SIGNAL, "ally_acting")                                              \
    X(SIGNAL_HAND_DRAWN, FARO_SIGNAL, "hand_drawn")                                                \
    X(SIGNAL_ROUND_ENDED, FARO_SIGNAL, "round_ended")                                              \
    X(SIGNAL_USED, FARO_SIGNAL, "used")                                                            \
    X(ACTION_ATTACK, FARO_ACTION, "attack")                                                        \
    X(ACTION_LOSE_BLOCK, FARO_ACTION, "lose_block")                                                \
    X(ACTION_DISCARD_HAND, FARO_ACTION, "discard_hand")                                            \
    X(ACTION_ACT, FARO_ACTION, "act")                                                              \
    X(ACTION_CREATE, FARO_ACTION, "create")                                                        \
    X(ACTION_PLAN, FARO_ACTION, "plan")                                                            \
    X(ACTION_LOSE_HP, FARO_ACTION, "lose_hp")                                                      \
    X(ACTION_DIE, FARO_ACTION, "die")                                                              \
    X(ACTION_EXHAUST, FARO_ACTION, "exhaust")                                                      \
    X(ACTION_END_FIGHT, FARO_ACTION, "end_fight")                                                  \
    X(ACTION_MOVE, FARO_ACTION, "move")                                                            \
    X(ACTION_CHECK_PHASE, FARO_ACTION, "check_phase")                                              \
    X(STREAM_ENEMIES, FARO_STREAM, "enemies")                                                      \
    X(WORD_POWER, FARO_WORD, "power")                                                              \
    X(WORD_TOP, FARO_WORD, "top")                                                                  \
    X(WORD_HIGHEST, FARO_WORD, "highest")                                                          \
    X(WORD_LATEST, FARO_WORD, "latest")                                                            \
    X(WORD_TURN_START, FARO_WORD, "turn_start")                                                    \
    X(WORD_TURN_END, FARO_WORD, "turn_end")                                                        \
    X(WORD_ROUND_END, FARO_WORD, "round_end")

/* Folded into a step, several reads of one entity share the work of finding it. */
#if defined(__GNUC__) && !defined(FARO_PLAIN_C)
#define KIT_INLINE static inline __attribute__((always_inline))
#define KIT_APART __attribute__((noinline))
#define USUALLY(condition) __builtin_expect(!!(condition), 1)
#else
#define KIT_INLINE static inline
#define KIT_APART
#define USUALLY(condition) (condition)
#endif

#define KIT_INDEX(index, category, name) index,
enum { KIT_NAMES(KIT_INDEX) KIT_NAME_COUNT };

extern const faro_native_action attack_action, damage_action, lose_hp_action, block_action,
    lose_block_action, heal_action, die_action, withdraw_action;
extern const faro_native_action apply_action, decay_action;
extern const faro_native_action play_card_action, exhaust_action, discard_hand_action;
extern const faro_native_action use_tool_action;
extern const faro_native_action summon_action, plan_action, act_action;
extern const faro_native_function foe_of_function, threat_function, is_attacking_function;
extern const faro_native_action start_turn_action, finish_turn_action;

KIT_INLINE void kit_add(faro_game *game, const faro_call *call, faro_entity of, int stat,
                        faro_number amount) {
    used_set(game, call, of, stat, faro_number_add(used_base(game, call, of, stat), amount));
}

/* For a signal whose only field is its subject. */
KIT_INLINE void kit_emit_about(faro_game *game, const faro_call *call, int signal,
                               faro_entity subject) {
    if (used_is_heard(game, call, signal)) {
        used_emit(game, call, signal, (const faro_value[]){subject});
    }
}

KIT_INLINE bool fight_is_over(const faro_game *game, const faro_call *call) {
    return used_base(game, call, faro_game_entity(game), STAT_FIGHT_OVER);
}

KIT_INLINE faro_entity first_ally(const faro_game *game, const faro_call *call) {
    return used_first(game, call, ZONE_ALLIES);
}

/* A step goes through its phases in order, from the one at which it was called. */
KIT_INLINE bool kit_is_due(uint32_t start, uint32_t phase) {
    return USUALLY(start <= phase);
}

/* Ends a phase. Returns whether the step must return before the next: what it enqueued has to
 * wait, or has ended the fight. */
KIT_INLINE bool kit_must_wait(faro_game *game, faro_call *call, uint32_t phase) {
    if (USUALLY(!faro_is_waiting(game))) {
        return false;
    }
    call->phase = phase + 1;
    return !faro_catch_up(game) || fight_is_over(game, call);
}

/* The target of a creature's moves. */
faro_entity find_foe(const faro_game *game, const faro_call *call, faro_entity creature);

void discard_the_hand(faro_game *game, const faro_call *call);

/* Each takes its stacks from the statuses that decay at this moment, a word: from one status on, or
 * all of a fighter's. */
void decay_from(faro_game *game, const faro_call *call, faro_entity status, faro_value moment);

KIT_INLINE void decay_statuses(faro_game *game, const faro_call *call, faro_entity fighter,
                               faro_value moment) {
    faro_entity status = used_first_attachment(game, fighter);
    while (status && USUALLY(used_base(game, call, status, STAT_DECAY) != moment)) {
        status = used_next(game, status);
    }
    if (status) {
        decay_from(game, call, status, moment);
    }
}

#endif
