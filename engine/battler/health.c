/* Hit points, block and death. */
#include "battler/kit.h"

static faro_number least(faro_number left, faro_number right) {
    return left < right ? left : right;
}

static bool any_leader_lives(const faro_game *game, const faro_call *call) {
    faro_entity enemy = used_first(game, call, ZONE_ENEMIES);
    while (enemy &&
           (used_base(game, call, enemy, STAT_DEAD) || used_stat(game, call, enemy, STAT_MINION))) {
        enemy = used_next(game, enemy);
    }
    return enemy != 0;
}

/* Between fights there is no enemy either, and yet nothing is won. */
static bool is_fighting(const faro_game *game, const faro_call *call) {
    return used_base(game, call, faro_game_entity(game), STAT_TURN) ||
           faro_game_decision(game).scene == call->ids[SCENE_COMBAT];
}

static void begin_death(faro_game *game, const faro_call *call, faro_entity fighter) {
    used_set(game, call, fighter, STAT_FALLING, true);
    kit_add(game, call, faro_game_entity(game), STAT_DEATHS_PENDING, FARO_ONE);
}

/* The fight is judged when the last death that is under way has had all its effects. */
static void end_death(faro_game *game, const faro_call *call) {
    faro_entity table = faro_game_entity(game);
    kit_add(game, call, table, STAT_DEATHS_PENDING, -FARO_ONE);
    if (used_base(game, call, table, STAT_DEATHS_PENDING) || fight_is_over(game, call)) {
        return;
    }
    faro_value won = !used_base(game, call, faro_game_player(game, 0), STAT_DEAD);
    if (!won || (!any_leader_lives(game, call) && is_fighting(game, call))) {
        used_set(game, call, table, STAT_FIGHT_OVER, true);
        used_enqueue(game, call, ACTION_END_FIGHT, &won);
    }
}

/* "attack", "damage" and "lose_hp" are one hit, and lay out their values alike. */
enum { HIT_AMOUNT, HIT_TARGET, HIT_SOURCE, HIT_DEALT, HIT_BLOCKED, HIT_KILLED, HIT_UNBLOCKED };
enum { HIT_BLOCK, HIT_WOUND, HIT_DIE, HIT_JUDGE };

typedef enum hit_type { HIT_IS_ATTACK, HIT_IS_DAMAGE, HIT_IS_LOSS } hit_type;

/* One who has died lands nothing more, once its on-death effects are over. */
KIT_INLINE bool lands(const faro_game *game, const faro_call *call, hit_type type) {
    const faro_value *values = call->values;
    if (values[HIT_AMOUNT] < 0 || used_base(game, call, values[HIT_TARGET], STAT_HP) <= 0 ||
        fight_is_over(game, call)) {
        return false;
    }
    return type == HIT_IS_ATTACK ? !used_base(game, call, values[HIT_SOURCE], STAT_DEAD) ||
                                       used_base(game, call, values[HIT_SOURCE], STAT_FALLING)
                                 : values[HIT_AMOUNT] > 0;
}

KIT_INLINE void absorb(faro_game *game, const faro_call *call) {
    faro_value *values = call->values;
    faro_number block = used_base(game, call, values[HIT_TARGET], STAT_BLOCK);
    values[HIT_BLOCKED] = least(block, values[HIT_AMOUNT]);
    if (block) {
        used_set(game, call, values[HIT_TARGET], STAT_BLOCK, block - values[HIT_BLOCKED]);
    }
    faro_value loss[] = {values[HIT_AMOUNT] - values[HIT_BLOCKED], values[HIT_TARGET],
                         values[HIT_SOURCE]};
    bool lost = loss[HIT_AMOUNT] > 0 && used_intercept(game, call, ACTION_LOSE_HP, loss);
    values[HIT_UNBLOCKED] = lost && loss[HIT_AMOUNT] > 0 ? loss[HIT_AMOUNT] : 0;
}

KIT_INLINE void check_phases(faro_game *game, const faro_call *call, faro_entity fighter) {
    if (!USUALLY(!used_base(game, call, fighter, STAT_PHASES))) {
        used_enqueue(game, call, ACTION_CHECK_PHASE, &fighter);
    }
}

/* Returns whether the hit was lethal. The death then waits for the hit's own listeners. */
KIT_INLINE bool wound(faro_game *game, const faro_call *call, hit_type type) {
    faro_value *values = call->values;
    faro_entity target = values[HIT_TARGET];
    faro_number hp = used_base(game, call, target, STAT_HP);
    values[HIT_DEALT] = least(hp, values[HIT_UNBLOCKED]);
    bool lethal = hp > 0 && values[HIT_DEALT] == hp;
    if (lethal) {
        begin_death(game, call, target);
        used_empty(game, call, target, STAT_HP);
    } else {
        used_reduce(game, call, target, STAT_HP, values[HIT_DEALT]);
    }
    if (used_is_heard(game, call, SIGNAL_DAMAGED) && (values[HIT_DEALT] || values[HIT_BLOCKED])) {
        const faro_value fields[] = {target, values[HIT_SOURCE], values[HIT_DEALT],
                                     values[HIT_BLOCKED]};
        used_emit(game, call, SIGNAL_DAMAGED, fields);
    }
    if (type == HIT_IS_ATTACK && used_is_heard(game, call, SIGNAL_ATTACKED)) {
        const faro_value fields[] = {target, values[HIT_SOURCE], values[HIT_AMOUNT],
                                     values[HIT_DEALT], values[HIT_BLOCKED]};
        used_emit(game, call, SIGNAL_ATTACKED, fields);
    }
    if (!lethal) {
        check_phases(game, call, target);
    }
    return lethal;
}

static faro_step finish_lethal_hit(faro_game *game, faro_call *call) {
    faro_value *values = call->values;
    uint32_t start = call->phase;
    if (kit_is_due(start, HIT_DIE)) {
        used_set(game, call, values[HIT_TARGET], STAT_FALLING, false);
        if (used_base(game, call, values[HIT_TARGET], STAT_HP) <= 0) {
            used_enqueue(game, call, ACTION_DIE, &values[HIT_TARGET]);
        }
        if (kit_must_wait(game, call, HIT_DIE)) {
            return FARO_AGAIN;
        }
    }
    values[HIT_KILLED] = used_base(game, call, values[HIT_TARGET], STAT_DEAD);
    if (!USUALLY(values[HIT_KILLED]) && used_exists(game, values[HIT_TARGET])) {
        check_phases(game, call, values[HIT_TARGET]);
    }
    end_death(game, call);
    return FARO_DONE;
}

KIT_INLINE faro_step hit(faro_game *game, faro_call *call, hit_type type) {
    uint32_t start = call->phase;
    if (kit_is_due(start, HIT_BLOCK)) {
        if (!USUALLY(lands(game, call, type))) {
            return FARO_DONE;
        }
        if (type == HIT_IS_LOSS) {
            call->values[HIT_UNBLOCKED] = call->values[HIT_AMOUNT];
        } else {
            absorb(game, call);
        }
        if (kit_must_wait(game, call, HIT_BLOCK)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, HIT_WOUND)) {
        if (USUALLY(!wound(game, call, type))) {
            return FARO_DONE;
        }
        faro_recompute(game);
        if (kit_must_wait(game, call, HIT_WOUND)) {
            return FARO_AGAIN;
        }
    }
    return finish_lethal_hit(game, call);
}

static faro_step attack(faro_game *game, faro_call *call) {
    return hit(game, call, HIT_IS_ATTACK);
}

static faro_step damage(faro_game *game, faro_call *call) {
    return hit(game, call, HIT_IS_DAMAGE);
}

static faro_step lose_hp(faro_game *game, faro_call *call) {
    return hit(game, call, HIT_IS_LOSS);
}

#define HIT_RESULTS                                                                                \
    {                                                                                              \
        {"dealt: number", "The hit points lost."}, {"blocked: number", "The block used up."},      \
            {"killed: boolean", "Whether the target died of it."},                                 \
    }

const faro_native_action attack_action = {
    .name = "attack",
    .description =
        "One hit by a fighter. Block absorbs it first. An attack for 0 is still heard; one "
        "below 0 is not.",
    .parameters = {{"amount: whole", "The base damage."},
                   {"target: fighter = target", "Who is hit.", "attack_taken damage_taken"},
                   {"source: fighter = root_owner", "Who attacks.", "attack_dealt damage_dealt"}},
    .results = HIT_RESULTS,
    .local_count = 1,
    .step = attack,
};

const faro_native_action damage_action = {
    .name = "damage",
    .description = "Damage that is no attack, such as that of thorns. Block absorbs it first.",
    .parameters = {{"amount: whole", "The damage."},
                   {"target: fighter = target", "Who takes it.", "damage_taken"},
                   {"source: fighter? = root_owner", "Who deals it.", "damage_dealt"}},
    .results = HIT_RESULTS,
    .local_count = 1,
    .step = damage,
};

const faro_native_action lose_hp_action = {
    .name = "lose_hp",
    .description =
        "Takes hit points, whatever the block. Its interceptors also see the unblocked part "
        "of every attack and damage.",
    .parameters = {{"amount: whole", "How many."},
                   {"target: fighter = root_owner", "Who loses them."},
                   {"source: fighter? = root_owner", "Who causes it."}},
    .results = HIT_RESULTS,
    .local_count = 1,
    .step = lose_hp,
};

enum { GAIN_AMOUNT, GAIN_TARGET, GAIN_RESULT };

KIT_INLINE faro_step gain(faro_game *game, const faro_call *call, int stat, int signal) {
    faro_value *values = call->values;
    faro_entity target = values[GAIN_TARGET];
    if (!values[GAIN_AMOUNT] || used_base(game, call, target, STAT_DEAD)) {
        return FARO_DONE;
    }
    faro_number before = used_base(game, call, target, stat);
    used_set(game, call, target, stat, faro_number_add(before, values[GAIN_AMOUNT]));
    values[GAIN_RESULT] = used_base(game, call, target, stat) - before;
    if (used_is_heard(game, call, signal) && values[GAIN_RESULT] > 0) {
        const faro_value fields[] = {target, values[GAIN_RESULT]};
        used_emit(game, call, signal, fields);
    }
    return FARO_DONE;
}

static faro_step block(faro_game *game, faro_call *call) {
    return gain(game, call, STAT_BLOCK, SIGNAL_BLOCK_GAINED);
}

const faro_native_action block_action = {
    .name = "block",
    .description = "Gives a fighter block.",
    .parameters = {{"amount: count", "How much."},
                   {"target: fighter = root_owner", "Who gains it."}},
    .results = {{"gained: number", "The block gained."}},
    .step = block,
};

static faro_step heal(faro_game *game, faro_call *call) {
    return gain(game, call, STAT_HP, SIGNAL_HEALED);
}

const faro_native_action heal_action = {
    .name = "heal",
    .description = "Restores hit points, up to the maximum. The dead are not healed.",
    .parameters = {{"amount: count", "How many."},
                   {"target: fighter = root_owner", "Who is healed."}},
    .results = {{"healed: number", "The hit points gained."}},
    .step = heal,
};

static faro_step lose_block(faro_game *game, faro_call *call) {
    used_set(game, call, call->values[0], STAT_BLOCK, 0);
    return FARO_DONE;
}

const faro_native_action lose_block_action = {
    .name = "lose_block",
    .description =
        "Takes all of a fighter's block, as each turn does. Cancel it to keep the block.",
    .parameters = {{"target: fighter", "Whose."}},
    .step = lose_block,
};

enum { DIE_SIGNAL, DIE_LEAVE, DIE_JUDGE };

static faro_step die(faro_game *game, faro_call *call) {
    faro_entity fighter = call->values[0];
    uint32_t start = call->phase;
    if (kit_is_due(start, DIE_SIGNAL)) {
        if (used_base(game, call, fighter, STAT_DEAD)) {
            return FARO_DONE;
        }
        used_set(game, call, fighter, STAT_DEAD, true);
        begin_death(game, call, fighter);
        used_empty(game, call, fighter, STAT_HP);
        used_emit(game, call, SIGNAL_DIED, &fighter);
        if (kit_must_wait(game, call, DIE_SIGNAL)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, DIE_LEAVE)) {
        used_set(game, call, fighter, STAT_FALLING, false);
        faro_enqueue_destroy(game, fighter);
        if (kit_must_wait(game, call, DIE_LEAVE)) {
            return FARO_AGAIN;
        }
    }
    end_death(game, call);
    return FARO_DONE;
}

const faro_native_action die_action = {
    .name = "die",
    .description = "Kills a fighter, as running out of hit points does. After `died` a creature is "
                   "destroyed, and the fight is judged.",
    .parameters = {{"target: fighter", "Who dies."}},
    .step = die,
};

enum { WITHDRAW_LEAVE };

static faro_step withdraw(faro_game *game, faro_call *call) {
    if (kit_is_due(call->phase, WITHDRAW_LEAVE)) {
        kit_add(game, call, faro_game_entity(game), STAT_DEATHS_PENDING, FARO_ONE);
        faro_enqueue_destroy(game, call->values[0]);
        if (kit_must_wait(game, call, WITHDRAW_LEAVE)) {
            return FARO_AGAIN;
        }
    }
    end_death(game, call);
    return FARO_DONE;
}

const faro_native_action withdraw_action = {
    .name = "withdraw",
    .description = "Takes a creature out of the fight without a death, and judges the fight.",
    .parameters = {{"creature: creature = root_owner", "Who goes."}},
    .step = withdraw,
};
