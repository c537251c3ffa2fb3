#include "support/testing.h"

#include "support/report_checks.h"
#include "support/written_game.h"

enum { GAMES = 3, MOVE_LIMIT = 1000 };

static uint64_t digest_of(const faro_content *content, faro_coverage *coverage) {
    faro_id scenario = faro_default_scenario(content);
    const char *bots[FARO_MAX_SEATS];
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        bots[seat] = "eager";
    }
    faro_batch_options options = {.scenario = scenario,
                                  .bots = bots,
                                  .bot_count = faro_scenario_seat_count(content, scenario),
                                  .games = GAMES,
                                  .coverage = coverage};
    faro_batch_result result;
    assert_int_equal(faro_batch_run(content, &options, &result, NULL), FARO_OK);
    return result.digest;
}

/* Returns whether every game ended. Those that only try out cards never do. */
static bool play_side_by_side(const faro_content *plain, const faro_content *probed,
                              faro_coverage *coverage) {
    faro_game *game = faro_game_create(plain, NULL);
    faro_game *watched = faro_game_create(probed, &(faro_game_options){.events = true});
    faro_bot *bot = faro_bot_create(plain, "eager", NULL);
    assert_int_equal(faro_coverage_watch(coverage, watched), FARO_OK);
    bool all_ended = true;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        faro_status status = faro_game_start(game, faro_default_scenario(plain), seed);
        assert_int_equal(faro_game_start(watched, faro_default_scenario(probed), seed), status);
        faro_bot_reset(bot, seed, 0);
        const faro_move *chosen;
        while (status == FARO_OK && faro_game_move_count(game) < MOVE_LIMIT &&
               (chosen = faro_bot_choose(bot, game))) {
            faro_move move = *chosen;
            status = faro_game_apply(game, &move);
            assert_int_equal(faro_game_apply(watched, &move), status);
            assert_int_equal(faro_game_hash(watched), faro_game_hash(game));
        }
        all_ended = all_ended && faro_game_move_count(game) < MOVE_LIMIT;
    }
    faro_bot_destroy(bot);
    faro_game_destroy(watched);
    faro_game_destroy(game);
    return all_ended;
}

static void compare_with_probes(const char *path, void *user) {
    faro_content *plain = load_valid(&(faro_load_options){.game = path, .tests = true});
    faro_content *probed =
        load_valid(&(faro_load_options){.game = path, .tests = true, .coverage = true});
    faro_coverage *coverage = faro_coverage_create(probed, NULL);
    assert_non_null(coverage);
    for (int test = 0; test < faro_test_count(probed); test++) {
        /* One that fails without probes too is reported by the rule tests of its game. */
        if (!faro_test_run_covered(probed, test, coverage, NULL) &&
            faro_test_run(plain, test, NULL)) {
            fail_msg("%s: %s", path, faro_test_name(probed, test));
        }
        ++*(int *)user;
    }
    if (faro_default_scenario(plain) && play_side_by_side(plain, probed, coverage)) {
        assert_int_equal(digest_of(probed, coverage), digest_of(plain, NULL));
    }
    faro_coverage_destroy(coverage);
    faro_content_destroy(probed);
    faro_content_destroy(plain);
}

static void probes_change_no_test_and_no_result(void **state) {
    (void)state;
    int tests = 0;
    for_each_game_folder(compare_with_probes, &tests);
    assert_true(tests > 100);
}

static int count_reached(faro_coverage *coverage) {
    int reached = 0;
    for (int i = faro_coverage_list(coverage) - 1; i >= 0; i--) {
        reached += faro_coverage_get(coverage, i)->reached;
    }
    return reached;
}

static void only_a_watched_game_counts_and_not_its_forks(void **state) {
    (void)state;
    faro_content *content = load_valid(
        &(faro_load_options){.game = FARO_SOURCE_DIR "/tests/games/reach", .coverage = true});
    faro_coverage *coverage = faro_coverage_create(content, NULL);
    faro_game *game = start_watched(content, "alley", 1);
    faro_game *fork = start_watched(content, "alley", 2);
    faro_game *blind = start_named(content, "alley", 1);
    assert_int_equal(faro_coverage_watch(coverage, blind), FARO_REFUSED);
    assert_int_equal(faro_coverage_watch(coverage, game), FARO_OK);
    faro_game_fork(fork, game);
    apply_text(fork, "play jab");
    assert_int_equal(count_reached(coverage), 0);
    apply_text(game, "play jab");
    assert_true(count_reached(coverage) > 0);
    faro_game_destroy(blind);
    faro_game_destroy(fork);
    faro_game_destroy(game);
    faro_coverage_destroy(coverage);
    faro_content_destroy(content);
}

static void content_must_be_loaded_for_it(void **state) {
    (void)state;
    faro_content *content = load_with_mod(FIGHTS_FOLDER, NULL);
    faro_report *report = faro_report_create();
    assert_null(faro_coverage_create(content, report));
    assert_only_reported(report, "not loaded with \"coverage\"");
    faro_report_destroy(report);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(probes_change_no_test_and_no_result),
        cmocka_unit_test(only_a_watched_game_counts_and_not_its_forks),
        cmocka_unit_test(content_must_be_loaded_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
