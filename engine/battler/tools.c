/* Using consumables and relics. This is C so that it finishes even if the use ends the scene. */
#include "battler/kit.h"

enum { USE_TOOL, USE_TARGET, USE_FREE };
enum { USE_PAY, USE_RESOLVE, USE_ANNOUNCE };

static bool is_consumable(const faro_game *game, const faro_call *call, faro_entity tool) {
    return faro_definition_kind(faro_game_content(game), used_definition(game, tool)) ==
           call->ids[KIND_CONSUMABLE];
}

static void pay(faro_game *game, const faro_call *call) {
    faro_entity tool = call->values[USE_TOOL];
    if (!call->values[USE_FREE]) {
        kit_add(game, call, faro_game_player(game, 0), STAT_ENERGY,
                -used_stat(game, call, tool, STAT_USE_COST));
        kit_add(game, call, tool, STAT_CHARGES, -FARO_ONE);
    }
    if (is_consumable(game, call, tool)) {
        faro_enqueue_move(game, tool, used_zone(call, ZONE_ASIDE));
    }
    faro_recompute(game);
}

static faro_step use_tool(faro_game *game, faro_call *call) {
    faro_entity tool = call->values[USE_TOOL];
    uint32_t start = call->phase;
    if (kit_is_due(start, USE_PAY)) {
        pay(game, call);
        if (kit_must_wait(game, call, USE_PAY)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, USE_RESOLVE)) {
        used_script(game, call, tool, used_definition(game, tool), FIELD_USE,
                    &call->values[USE_TARGET]);
        if (kit_must_wait(game, call, USE_RESOLVE)) {
            return FARO_AGAIN;
        }
    }
    if (kit_is_due(start, USE_ANNOUNCE)) {
        used_emit(game, call, SIGNAL_USED, call->values);
        if (kit_must_wait(game, call, USE_ANNOUNCE)) {
            return FARO_AGAIN;
        }
    }
    if (used_entity_zone(game, tool) == used_zone(call, ZONE_ASIDE)) {
        faro_enqueue_destroy(game, tool);
    }
    return FARO_DONE;
}

const faro_native_action use_tool_action = {
    .name = "use_tool",
    .description = "Pays for a relic or consumable and runs its `use`. A consumable lies `aside` "
                   "meanwhile, and is destroyed unless an effect has moved it.",
    .parameters = {{"tool: tool", "The relic or consumable."},
                   {"target: entity? = none", "What it is aimed at."},
                   {"free: boolean = false", "No energy and no charge is spent."}},
    .step = use_tool,
};
