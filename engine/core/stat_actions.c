/* The actions on stats that "set" and "add" cannot name in advance. */
#include "core/core_actions.h"
#include "core/number.h"
#include "core/recompute.h"

enum { RAISE_STAT, RAISE_AMOUNT, RAISE_TARGET };

static faro_step raise_stat(faro_game *game, faro_call *call) {
    const stat_rule *stat = stat_at(game->content, call->values[RAISE_STAT]);
    entity *target = entity_at(game, call->values[RAISE_TARGET]);
    if (public_type(stat->type) == FARO_TYPE_NUMBER) {
        faro_number value = number_add(entity_base(game, target, stat), call->values[RAISE_AMOUNT]);
        stat_write(game, target, stat,
                   stat->type.round ? number_from_whole(number_to_whole(value)) : value);
    }
    return FARO_DONE;
}

const faro_native_action raise_action = {
    .name = "raise",
    .description = "Adds to the base of a number stat that is named by a value. Unlike \"add\", it "
                   "can have several targets, and can be intercepted.",
    .parameters = {{"stat: stat", "The stat."},
                   {"amount: number = 1", "How much; below 0 subtracts."},
                   {"target: entity = self", "Whose."}},
    .step = raise_stat,
};

enum { RESET_TARGET, RESET_LIKE };

static faro_step reset(faro_game *game, faro_call *call) {
    entity *target = entity_at(game, call->values[RESET_TARGET]);
    const entity *model = entity_at(game, call->values[RESET_LIKE]);
    const definition *of = entity_definition(game, target);
    const faro_value *defined = game->content->cells + definition_row(of, target->level);
    for (int slot = 1; slot < of->slot_count; slot++) {
        const stat_rule *stat = definition_stat(game->content, of, slot);
        faro_value value =
            entity_slot(game, model, stat) ? entity_base(game, model, stat) : defined[slot];
        if (value != entity_row(game, target)[slot]) {
            stat_write(game, target, stat, value);
        }
    }
    return FARO_DONE;
}

const faro_native_action reset_action = {
    .name = "reset",
    .description = "Puts each base stat of an entity back to the constant that its definition "
                   "gives, or to that of another entity.",
    .parameters = {{"target: entity", "What to reset."},
                   {"like: entity? = none", "The entity whose stats it takes."}},
    .step = reset,
};
