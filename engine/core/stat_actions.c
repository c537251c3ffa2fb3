/* The actions on stats that "set" and "add" cannot name in advance. */
#include "base/number.h"
#include "core/core_actions.h"
#include "core/expression.h"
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
enum { RESET_STATS, RESET_BARS };

static faro_value starting_value(faro_game *game, entity *of, const stat_rule *stat, int slot) {
    const definition *source = entity_definition(game, of);
    for (int i = 0; i < source->initialiser_count; i++) {
        if (source->initialisers[i].stat == stat) {
            scope in = scope_of(game, of);
            return evaluate(source->initialisers[i].value, &in);
        }
    }
    return game->content->cells[definition_row(source, of->level) + (uint32_t)slot];
}

static void reset_stat(faro_game *game, entity *target, const entity *model, int slot) {
    const stat_rule *stat = definition_stat(game->content, entity_definition(game, target), slot);
    bool is_copied = entity_slot(game, model, stat);
    faro_value value =
        is_copied ? entity_base(game, model, stat) : starting_value(game, target, stat, slot);
    if (stat->bar_maximum && !is_copied && value >= entity_base(game, target, stat->bar_maximum)) {
        value = stat_read(game, target, stat->bar_maximum);
    }
    if (value != entity_row(game, target)[slot]) {
        stat_write(game, target, stat, value);
    }
}

/* Bars come last, once their maxima have settled. */
static faro_step reset(faro_game *game, faro_call *call) {
    entity *target = entity_at(game, call->values[RESET_TARGET]);
    const definition *of = entity_definition(game, target);
    bool has_bars_left = false;
    for (int slot = 1; slot < of->slot_count && entity_exists(target); slot++) {
        bool is_bar = definition_stat(game->content, of, slot)->bar_maximum != NULL;
        if (is_bar == (call->phase == RESET_BARS)) {
            reset_stat(game, target, entity_at(game, call->values[RESET_LIKE]), slot);
        } else {
            has_bars_left |= is_bar;
        }
    }
    if (!has_bars_left) {
        return FARO_DONE;
    }
    faro_recompute(game);
    call->phase = RESET_BARS;
    return FARO_AGAIN;
}

const faro_native_action reset_action = {
    .name = "reset",
    .description =
        "Puts each base stat of an entity back to what a new one of its level starts with, "
        "rolling again if need be, or to that of another entity.",
    .parameters = {{"target: entity", "What to reset."},
                   {"like: entity? = none", "The entity whose stats it takes."}},
    .step = reset,
};
