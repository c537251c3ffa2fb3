/* The functions of the core's own pack that are native: what bots and console moves ask. */
#include "core/choice.h"
#include "core/core_actions.h"
#include "core/hand_manager.h"

static faro_value purpose(const faro_game *game, const faro_call *call) {
    (void)call;
    return game->state.choice ? choice_get(game).purpose : 0;
}

const faro_native_function purpose_function = {
    .name = "choice_purpose",
    .description = "For a bot's rule: the `purpose` of the open choice, or none.",
    .type = "word",
    .body = purpose,
};

static faro_value can_hold(const faro_game *game, const faro_call *call) {
    return place_holds(game, call->values[0],
                       definition_at(game->content, call->values[1])->entry.kind);
}

const faro_native_function can_hold_function = {
    .name = "can_hold",
    .description = "Whether a zone holds that kind of thing, however full it is.",
    .parameters = {{"zone: zone", "The zone."}, {"what: definition", "What would enter."}},
    .type = "boolean",
    .body = can_hold,
};

static faro_value has_stat(const faro_game *game, const faro_call *call) {
    return entity_slot(game, entity_at(game, call->values[0]),
                       stat_at(game->content, call->values[1])) != 0;
}

const faro_native_function has_stat_function = {
    .name = "has_stat",
    .description = "Whether an entity has a stat or value.",
    .parameters = {{"entity: entity", "The entity."}, {"stat: stat", "The stat."}},
    .type = "boolean",
    .body = has_stat,
};
