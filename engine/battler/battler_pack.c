#include "battler/battler_pack.h"

#include "battler/kit.h"
#include "faro/battler.h"

/* Generated from the files in pack/ and counters/. */
extern const faro_native_file battler_pack_files[], counters_pack_files[];

static const faro_native_action *const ACTIONS[] = {
    &damage_action,      &attack_action,    &lose_hp_action,  &block_action,
    &lose_block_action,  &heal_action,      &die_action,      &apply_action,
    &decay_action,       &play_card_action, &exhaust_action,  &discard_hand_action,
    &summon_action,      &plan_action,      &act_action,      &start_turn_action,
    &finish_turn_action, &withdraw_action,  &use_tool_action, NULL,
};

static const faro_native_function *const FUNCTIONS[] = {&foe_of_function, &threat_function,
                                                        &is_attacking_function, NULL};

#define KIT_USE(index, category, name) {category, name},
static const faro_use USES[] = {KIT_NAMES(KIT_USE)};

const faro_native_pack battler_pack = {.id = "battler",
                                       .version = "1.0.0",
                                       .actions = ACTIONS,
                                       .functions = FUNCTIONS,
                                       .files = battler_pack_files,
                                       .uses = USES,
                                       .use_count = KIT_NAME_COUNT};

static const char *const UNDER_COUNTERS[] = {"battler", NULL};

const faro_native_pack counters_pack = {
    .id = "counters", .version = "1.0.0", .required = UNDER_COUNTERS, .files = counters_pack_files};

bool faro_battler_is_loaded(const faro_content *content) {
    return faro_find(content, FARO_SCENE, "battler:combat") != 0;
}

bool faro_battler_glows(const faro_game *game, faro_entity card) {
    faro_id glows = faro_find(faro_game_content(game), FARO_FIELD, "battler:glows");
    return glows && faro_evaluate(game, card, faro_entity_definition(game, card), glows);
}
