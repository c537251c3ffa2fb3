/* A trace follows the game that is really played, and a replay's details read back as they were.
 * The argument is how many games of each scenario to play. */
#include <stdlib.h>
#include <string.h>

#include "faro/trace.h"
#include "record/change_text.h"
#include "support/testing.h"
#include "support/written_game.h"

static int games_of_each = 1;
static int most_moves = 25;

/* A trace looks for changed stats more often than a game does, and leaves cues out. */
static bool is_compared(const char *signal) {
    return strcmp(signal, "stat_changed") != 0 && strcmp(signal, "cue") != 0;
}

static void assert_same_signals(const faro_trace *trace, const faro_game *game) {
    const faro_content *content = faro_game_content(game);
    for (faro_id id = 1; id <= faro_count(content, FARO_SIGNAL); id++) {
        const char *name = faro_name(content, FARO_SIGNAL, id);
        int balance = 0;
        faro_event event;
        for (int i = 0; faro_game_event(game, i, FARO_REFEREE, &event); i++) {
            balance += !strcmp(faro_name(content, FARO_SIGNAL, event.signal), name);
        }
        for (int i = 0; i < faro_trace_count(trace); i++) {
            const faro_trace_node *node = faro_trace_get(trace, i);
            balance -= node->type == FARO_TRACE_SIGNAL && !strcmp(node->name, name);
        }
        assert_true(!balance || !is_compared(name));
    }
}

static void assert_is_a_tree(const faro_trace *trace) {
    assert_int_equal(faro_trace_get(trace, 0)->type, FARO_TRACE_MOVE);
    for (int i = 1; i < faro_trace_count(trace); i++) {
        assert_in_range(faro_trace_get(trace, i)->depth, 1,
                        faro_trace_get(trace, i - 1)->depth + 1);
        assert_true(*faro_trace_get(trace, i)->name);
    }
}

static void assert_changes_read_back(const faro_game *before, const faro_game *after) {
    text_store store = {0};
    stored_list changes = fields_changed(&store, before, after);
    stored_list texts = changes_to_texts(&store, changes);
    stored_list read = {0};
    int64_t room = ROOM_FOR_ROWS;
    for (int i = 0; i < texts.count; i++) {
        changes_from_text(&store, ((const char **)texts.items)[i], &read, &room);
    }
    assert_true(changes.count || faro_game_hash(before) == faro_game_hash(after));
    assert_int_equal(read.count, changes.count);
    for (int i = 0; i < changes.count; i++) {
        const named_text *wanted = (named_text *)changes.items + i;
        int found = 0;
        for (int j = 0; j < read.count; j++) {
            const named_text *each = (named_text *)read.items + j;
            found += !strcmp(each->name, wanted->name) && !strcmp(each->text, wanted->text);
        }
        assert_int_equal(found, 1);
    }
    arena_free(&store.memory);
}

static void follow_game(faro_trace *trace, faro_game *game, faro_game *before, uint64_t seed) {
    faro_rng dice = faro_rng_stream(seed, "moves");
    for (int made = 0; made < most_moves; made++) {
        int count = 0;
        const faro_move *moves = faro_game_moves(game, &count);
        if (!count) {
            return;
        }
        faro_move move = moves[faro_rng_below(&dice, (uint64_t)count)];
        faro_game_fork(before, game);
        faro_status traced = faro_trace_move(trace, game, &move);
        assert_true(faro_game_hash(game) == faro_game_hash(before));
        assert_int_equal(traced, faro_game_apply(game, &move));
        assert_true(faro_game_hash(faro_trace_game(trace)) == faro_game_hash(game));
        assert_is_a_tree(trace);
        assert_changes_read_back(before, game);
        if (traced == FARO_OK && !faro_trace_is_truncated(trace) &&
            !faro_game_events_truncated(game)) {
            assert_same_signals(trace, game);
        }
    }
}

static void follow_games_in(const char *path, void *user) {
    (void)user;
    faro_content *content = load_valid(&(faro_load_options){.game = path});
    faro_trace *trace = faro_trace_create(content);
    faro_game *game = faro_game_create(content, &(faro_game_options){.events = true});
    faro_game *before = faro_game_create(content, NULL);
    for (faro_id scenario = 1; scenario <= faro_count(content, FARO_SCENARIO); scenario++) {
        for (uint64_t seed = 0; seed < (uint64_t)games_of_each; seed++) {
            if (faro_game_start(game, scenario, seed) == FARO_OK) {
                follow_game(trace, game, before, seed);
            }
        }
    }
    faro_game_destroy(before);
    faro_game_destroy(game);
    faro_trace_destroy(trace);
    faro_content_destroy(content);
}

static void a_traced_move_ends_as_the_real_one_in_every_game(void **state) {
    (void)state;
    for_each_game_folder(follow_games_in, NULL);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        games_of_each = (int)strtol(argv[1], NULL, 10);
        most_moves = 400;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_traced_move_ends_as_the_real_one_in_every_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
