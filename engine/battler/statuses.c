/* Statuses: one attachment for each, with its stacks. */
#include "battler/kit.h"

KIT_INLINE void set_stacks(faro_game *game, const faro_call *call, faro_entity status,
                           faro_number stacks) {
    if (stacks > 0 || (stacks < 0 && used_base(game, call, status, STAT_SIGNED))) {
        used_set(game, call, status, STAT_STACKS, stacks);
    } else {
        faro_enqueue_destroy(game, status);
    }
}

/* `most` bounds a signed status on both sides of 0. */
KIT_INLINE faro_number within(faro_number stacks, faro_number most) {
    if (USUALLY(!most)) {
        return stacks;
    }
    return stacks > most ? most : stacks < -most ? -most : stacks;
}

enum { APPLY_STATUS, APPLY_STACKS, APPLY_TARGET, APPLY_SOURCE, APPLY_POTENCY, APPLY_RESULT };

/* What an enemy puts on the other side would otherwise lose a stack before that side's turn. */
static bool is_fresh(const faro_game *game, const faro_call *call, faro_entity status) {
    const faro_value *values = call->values;
    faro_zone enemies = used_zone(call, ZONE_ENEMIES);
    return values[APPLY_SOURCE] && used_entity_zone(game, values[APPLY_SOURCE]) == enemies &&
           used_entity_zone(game, values[APPLY_TARGET]) != enemies &&
           used_base(game, call, status, STAT_DECAY) == call->ids[WORD_ROUND_END];
}

/* Either of two opposites may name the other. Only stacks above 0 cancel. */
KIT_INLINE faro_entity find_opposite(const faro_game *game, const faro_call *call) {
    faro_id id = (faro_id)call->values[APPLY_STATUS];
    faro_entity other = used_first_attachment(game, call->values[APPLY_TARGET]);
    faro_value opposite =
        other ? faro_definition_stat(faro_game_content(game), id, call->ids[STAT_OPPOSITE]) : 0;
    while (other && ((used_definition(game, other) != opposite &&
                      used_base(game, call, other, STAT_OPPOSITE) != id) ||
                     used_base(game, call, other, STAT_STACKS) <= 0)) {
        other = used_next(game, other);
    }
    return other;
}

/* Returns the stacks that are left. A spent opposite may linger, at 0, until its listeners have
 * run. */
KIT_INLINE faro_number cancel_opposites(faro_game *game, const faro_call *call,
                                        faro_number stacks) {
    for (faro_entity other; stacks > 0 && !USUALLY(!(other = find_opposite(game, call)));) {
        faro_number held = used_base(game, call, other, STAT_STACKS);
        faro_number cancelled = held < stacks ? held : stacks;
        stacks -= cancelled;
        if (cancelled == held) {
            used_empty(game, call, other, STAT_STACKS);
        }
        set_stacks(game, call, other, held - cancelled);
    }
    return stacks;
}

static void add_stacks(faro_game *game, const faro_call *call, faro_entity status,
                       faro_number amount) {
    faro_number held = used_base(game, call, status, STAT_STACKS);
    faro_number stacks = faro_number_add(held, amount);
    if (!USUALLY(held > 0)) {
        stacks = cancel_opposites(game, call, stacks);
    }
    set_stacks(game, call, status, within(stacks, used_stat(game, call, status, STAT_MAX_STACKS)));
}

static faro_entity add_status(faro_game *game, const faro_call *call, faro_number stacks) {
    faro_id id = (faro_id)call->values[APPLY_STATUS];
    faro_number most =
        faro_definition_stat(faro_game_content(game), id, call->ids[STAT_MAX_STACKS]);
    faro_entity status = faro_attach(game, id, call->values[APPLY_TARGET], call->ids[STAT_STACKS],
                                     within(stacks, most));
    if (is_fresh(game, call, status)) {
        used_set(game, call, status, STAT_FRESH, true);
    }
    return status;
}

static void merge_potency(faro_game *game, const faro_call *call, faro_entity status, bool is_new) {
    faro_number given = call->values[APPLY_POTENCY];
    faro_number held = is_new ? 0 : used_base(game, call, status, STAT_POTENCY);
    faro_value rule = used_base(game, call, status, STAT_POTENCY_RULE);
    if (rule == call->ids[WORD_HIGHEST]) {
        given = held > given ? held : given;
    } else if (rule != call->ids[WORD_LATEST]) {
        given = faro_number_add(held, given);
    }
    used_set(game, call, status, STAT_POTENCY, given);
}

static faro_step apply(faro_game *game, faro_call *call) {
    faro_value *values = call->values;
    faro_id id = (faro_id)values[APPLY_STATUS];
    faro_number stacks = values[APPLY_STACKS];
    faro_entity target = values[APPLY_TARGET];
    if (!stacks || used_base(game, call, target, STAT_DEAD) ||
        (stacks < 0 &&
         !faro_definition_stat(faro_game_content(game), id, call->ids[STAT_SIGNED]))) {
        return FARO_DONE;
    }
    faro_entity status = faro_find_attachment(game, target, id);
    bool is_new = !status;
    if (is_new) {
        stacks = cancel_opposites(game, call, stacks);
        status = stacks ? add_status(game, call, stacks) : 0;
    } else {
        add_stacks(game, call, status, stacks);
    }
    if (!USUALLY(!values[APPLY_POTENCY]) && status) {
        merge_potency(game, call, status, is_new);
    }
    values[APPLY_RESULT] = status;
    if (status) {
        const faro_value fields[] = {target, id, stacks, values[APPLY_SOURCE]};
        used_emit(game, call, SIGNAL_STATUS_APPLIED, fields);
    }
    return FARO_DONE;
}

const faro_native_action apply_action = {
    .name = "apply",
    .description =
        "Adds stacks of a status. Stacks below 0 do nothing, unless the status is signed.",
    .parameters = {{"status: status definition", "The status."},
                   {"stacks: whole = 1", "How many."},
                   {"target: fighter = if(status.debuff, target, root_owner)", "Who gets it.",
                    "status_taken"},
                   {"source: fighter? = root_owner", "Who gives it.", "status_given"},
                   {"potency: number = 0", "If not 0, goes to its second counter."}},
    .results = {{"status: status", "The status, if it took hold."}},
    .amount = "stacks",
    .step = apply,
};

void decay_from(faro_game *game, const faro_call *call, faro_entity status, faro_value moment) {
    while (status) {
        faro_entity next = used_next(game, status);
        if (used_base(game, call, status, STAT_DECAY) != moment ||
            used_stat(game, call, status, STAT_DECAY) != moment) {
            /* It keeps its stacks. A modifier can hold a decay back, but not move it. */
        } else if (used_base(game, call, status, STAT_FRESH)) {
            used_set(game, call, status, STAT_FRESH, false);
        } else {
            faro_number stacks = used_base(game, call, status, STAT_STACKS);
            faro_number most = used_stat(game, call, status, STAT_DECAY_BY);
            faro_number size = stacks < 0 ? -stacks : stacks;
            if (used_stat(game, call, status, STAT_HALVES)) {
                most = size - size / FARO_ONE / 2 * FARO_ONE;
            }
            size = most && most < size ? most : size;
            set_stacks(game, call, status, stacks < 0 ? stacks + size : stacks - size);
        }
        status = next;
    }
}

static faro_step decay(faro_game *game, faro_call *call) {
    decay_statuses(game, call, call->values[1], call->values[0]);
    return FARO_DONE;
}

const faro_native_action decay_action = {
    .name = "decay",
    .description = "Lowers each of a fighter's statuses that decays at this moment.",
    .parameters = {{"moment: turn_start/turn_end/round_end", "The moment."},
                   {"target: fighter", "Whose."}},
    .step = decay,
};
