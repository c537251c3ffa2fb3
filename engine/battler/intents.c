/* What a creature's next move would do, for players and for content. */
#include "base/memory.h"
#include "battler/kit.h"
#include "core/describe.h"
#include "core/game_host.h"
#include "core/shared_previews.h"
#include "faro/battler.h"

faro_entity faro_battler_foe(const faro_game *game, faro_entity creature) {
    faro_id foe_of = faro_find(faro_game_content(game), FARO_FUNCTION, "battler:foe_of");
    return faro_evaluate_function(game, creature, foe_of, &creature);
}

int faro_battler_intent(const faro_game *game, faro_entity creature, faro_preview *previews,
                        int capacity) {
    const faro_content *content = faro_game_content(game);
    faro_value move =
        faro_entity_stat(game, creature, faro_find(content, FARO_STAT, "battler:intent"));
    return faro_game_preview(game, creature, (faro_id)move,
                             faro_find(content, FARO_FIELD, "battler:do"),
                             faro_battler_foe(game, creature), previews, capacity);
}

void faro_battler_intents(const faro_game *game, faro_intent *intents, int count) {
    const faro_content *content = faro_game_content(game);
    faro_id stat = faro_find(content, FARO_STAT, "battler:intent");
    preview_request *requests =
        count > 1 ? memory_allocate(host_of_game(game), (size_t)count, sizeof *requests) : NULL;
    for (int i = 0; i < count; i++) {
        faro_intent *each = &intents[i];
        if (!requests) {
            each->count = faro_battler_intent(game, each->creature, each->previews, each->capacity);
            continue;
        }
        requests[i] =
            (preview_request){.self = each->creature,
                              .definition = (faro_id)faro_entity_stat(game, each->creature, stat),
                              .target = faro_battler_foe(game, each->creature),
                              .previews = each->previews,
                              .capacity = each->capacity,
                              .count = &each->count};
    }
    if (requests) {
        preview_together(game, faro_find(content, FARO_FIELD, "battler:do"), requests, count);
        faro_free(requests);
    }
}

void faro_battler_describe_intents(const faro_game *game, const faro_entity *creatures,
                                   faro_text *texts, int count) {
    const faro_content *content = faro_game_content(game);
    faro_id stat = faro_find(content, FARO_STAT, "battler:intent");
    part_request *parts =
        count > 1 ? memory_allocate(host_of_game(game), (size_t)count, sizeof *parts) : NULL;
    for (int i = 0; i < count; i++) {
        part_request part = {creatures[i], (faro_id)faro_entity_stat(game, creatures[i], stat),
                             faro_battler_foe(game, creatures[i]), &texts[i]};
        if (parts) {
            parts[i] = part;
        } else {
            faro_game_describe_part(game, part.self, part.definition, part.target, part.text);
        }
    }
    if (parts) {
        describe_together(game, faro_find(content, FARO_FIELD, "battler:do"), parts, count);
        faro_free(parts);
    }
}

static faro_outline intended_attacks(const faro_game *game, const faro_call *call) {
    faro_entity creature = call->values[0];
    faro_value move = faro_entity_stat(game, creature, call->ids[STAT_INTENT]);
    faro_entity foe = move ? find_foe(game, call, creature) : 0;
    return faro_outline_script(game, creature, (faro_id)move, call->ids[FIELD_DO], &foe,
                               call->ids[ACTION_ATTACK]);
}

static faro_value is_attacking(const faro_game *game, const faro_call *call) {
    return intended_attacks(game, call).count > 0;
}

const faro_native_function is_attacking_function = {
    .name = "is_attacking",
    .description = "Whether a creature's intent has an attack, even one for 0.",
    .parameters = {{"creature: entity", "The enemy or ally."}},
    .type = "boolean",
    .body = is_attacking,
};

static faro_value threat(const faro_game *game, const faro_call *call) {
    return intended_attacks(game, call).total;
}

const faro_native_function threat_function = {
    .name = "threat",
    .description = "The damage of all the attacks in a creature's intent, as they would land now, "
                   "before block. Dice count as their least.",
    .parameters = {{"creature: entity", "The enemy or ally."}},
    .type = "number",
    .body = threat,
};
