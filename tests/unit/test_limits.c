/* The shipped games stay well within the limits. It prints the column "in use" of docs/limits.md.
 */
#include <string.h>

#include "core/state.h"
#include "support/testing.h"
#include "support/written_game.h"

/* The figures of the page that no header has. */
enum { DEFINITIONS = 500000, STATS = 4095, VALUES = 256, DESCRIPTION = 2000, MOVES = 64 };

enum { GAMES = 3, MOST_MOVES = 3000, UNUSED_STAGE = UINT16_MAX };

typedef struct usage {
    const char *name;
    int64_t most;
} usage;

typedef struct ledger_of_use {
    usage items[32];
    int count;
} ledger_of_use;

static void note(ledger_of_use *all, const char *name, int64_t used, int64_t limit) {
    if (2 * used > limit) {
        fail_msg("%s: %lld is more than half of %lld", name, (long long)used, (long long)limit);
    }
    usage *found = all->items;
    while (found < all->items + all->count && strcmp(found->name, name) != 0) {
        found++;
    }
    all->count += found == all->items + all->count;
    *found = (usage){name, used > found->most ? used : found->most};
}

static void note_content(ledger_of_use *all, const faro_content *content) {
    note(all, "definitions", faro_count(content, FARO_DEFINITION), DEFINITIONS);
    note(all, "kinds", faro_count(content, FARO_KIND), MAX_KINDS - 1);
    note(all, "zones", content->place_count - 1, MAX_PLACES - 1);
    note(all, "channels", content->channel_count - 1, MAX_CHANNELS - 1);
    for (faro_id id = 1; id <= faro_count(content, FARO_KIND); id++) {
        note(all, "stats", kind_at(content, id)->slot_count - 1, STATS);
    }
    for (faro_id id = 1; id <= faro_count(content, FARO_SCENARIO); id++) {
        note(all, "metrics", faro_metric_count(content, id) - 1, FARO_MAX_METRICS - 1);
    }
    const field *moves = field_at(content, faro_find(content, FARO_FIELD, "battler:moves"));
    for (faro_id id = 1; id <= faro_count(content, FARO_DEFINITION); id++) {
        const definition *each = definition_at(content, id);
        note(all, "values", each->value_count, VALUES);
        note(all, "abilities", each->ability_count, MAX_ABILITIES);
        note(all, "description", (int64_t)strlen(faro_description(content, FARO_DEFINITION, id)),
             DESCRIPTION);
        note(all, "moves", definition_field(each, moves)->count, MOVES);
    }
}

static void note_move(ledger_of_use *all, faro_game *game) {
    const limits *limit = &game->content->limits;
    int count = 0;
    (void)faro_game_moves(game, &count);
    note(all, "legal_moves", count, limit->options);
    note(all, "entities", game->state.entity_top - 1, limit->entities);
    note(all, "cells", game->state.heap_top, limit->cells);
    note(all, "steps", limit->steps - game->state.steps_left, limit->steps);
    note(all, "events", faro_game_event_count(game), limit->events);
    note(all, "scenes", game->state.scene_depth, MAX_SCENE_DEPTH);
}

static void note_games(ledger_of_use *all, const faro_content *content, const char *name) {
    faro_game *game = faro_game_create(content, &(faro_game_options){.events = true});
    faro_bot *bot = faro_bot_create(content, "eager", NULL);
    assert_true(game && bot);
    for (int64_t i = 1; i <= content->limits.depth; i++) {
        game->frames[i].stage = UNUSED_STAGE;
    }
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        faro_id id =
            name ? find_known(content, FARO_SCENARIO, name) : faro_default_scenario(content);
        assert_int_equal(faro_game_start(game, id, seed), FARO_OK);
        faro_bot_reset(bot, seed, 0);
        const faro_move *move = NULL;
        for (int i = 0; i < MOST_MOVES && (move = faro_bot_choose(bot, game)); i++) {
            assert_int_equal(faro_game_apply(game, move), FARO_OK);
            note_move(all, game);
        }
    }
    int64_t depth = content->limits.depth;
    while (game->frames[depth].stage == UNUSED_STAGE) {
        depth--;
    }
    note(all, "depth", depth, content->limits.depth);
    faro_bot_destroy(bot);
    faro_game_destroy(game);
}

static void no_shipped_game_uses_more_than_half_of_a_limit(void **fixture) {
    (void)fixture;
    static const char *const SHIPPED[][2] = {
        {FARO_SOURCE_DIR "/external/games/angler", NULL},
        {FARO_SOURCE_DIR "/external/games/beacon", "strong_climb"},
        {FARO_SOURCE_DIR "/external/games/market", NULL},
        {FARO_SOURCE_DIR "/external/games/wager", NULL},
    };
    ledger_of_use all = {0};
    for (size_t i = 0; i < sizeof SHIPPED / sizeof *SHIPPED; i++) {
        faro_content *content = load_with_mod(SHIPPED[i][0], NULL);
        note_content(&all, content);
        note_games(&all, content, SHIPPED[i][1]);
        faro_content_destroy(content);
    }
    for (int i = 0; i < all.count; i++) {
        print_message("%-12s %lld\n", all.items[i].name, (long long)all.items[i].most);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_shipped_game_uses_more_than_half_of_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
