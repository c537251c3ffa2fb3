#include "support/testing.h"

#include <math.h>

#include "faro/parts.h"
#include "support/played_games.h"
#include "support/report_checks.h"

static const char *const rivals[] = {"scribes", "eager"};

static faro_batch_result run_market(const faro_content *content, uint64_t seed, int64_t games,
                                    int threads) {
    faro_batch_options options = {
        .bots = rivals, .bot_count = 2, .seed = seed, .games = games, .threads = threads};
    faro_batch_result result;
    assert_int_equal(faro_batch_run(content, &options, &result, NULL), FARO_OK);
    return result;
}

static void gives_the_same_result_on_any_number_of_threads(void **state) {
    faro_batch_result alone = run_market(*state, 5, 101, 1);
    static const int thread_counts[] = {2, 7, FARO_MAX_THREADS};
    for (int i = 0; i < 3; i++) {
        faro_batch_result shared = run_market(*state, 5, 101, thread_counts[i]);
        assert_int_equal(shared.digest, alone.digest);
        assert_int_equal(shared.ties, alone.ties);
        assert_memory_equal(shared.wins, alone.wins, sizeof alone.wins);
        for (int j = 0; j < alone.metric_count; j++) {
            assert_true(shared.metrics[j].mean == alone.metrics[j].mean);
            assert_true(shared.metrics[j].sd == alone.metrics[j].sd);
        }
    }
    assert_int_not_equal(run_market(*state, 6, 101, 1).digest, alone.digest);
}

static void adds_up_the_digests_of_seed_ranges(void **state) {
    uint64_t first = UINT64_MAX - 9;
    assert_int_equal(run_market(*state, first, 10, 1).digest + run_market(*state, 0, 20, 1).digest,
                     run_market(*state, first, 30, 2).digest);
}

static void one_bot_takes_every_seat(void **state) {
    static const char *const twins[] = {"scribes", "scribes"};
    faro_batch_options each = {.bots = twins, .bot_count = 2, .games = 6, .threads = 2};
    faro_batch_options all = {.bots = rivals, .bot_count = 1, .games = 6, .threads = 2};
    faro_batch_result expected;
    faro_batch_result result;
    assert_int_equal(faro_batch_run(*state, &each, &expected, NULL), FARO_OK);
    assert_int_equal(faro_batch_run(*state, &all, &result, NULL), FARO_OK);
    assert_int_equal(result.digest, expected.digest);
    assert_int_equal(result.seat_count, 2);
    assert_memory_equal(result.wins, expected.wins, sizeof result.wins);

    faro_part *part = faro_part_create(*state, &all, NULL);
    assert_int_equal(faro_part_play(part, *state, &each, (faro_range){0, 3}, NULL), FARO_OK);
    assert_int_equal(faro_part_play(part, *state, &all, (faro_range){3, 3}, NULL), FARO_OK);
    faro_part_result(part, &result);
    assert_int_equal(result.digest, expected.digest);
    faro_part_destroy(part);
}

static faro_game *play_by_hand(const faro_content *content, uint64_t seed) {
    faro_game *game = start_named(content, "duel", seed);
    faro_bot *bots[2];
    for (int seat = 0; seat < 2; seat++) {
        bots[seat] = faro_bot_create(content, rivals[seat], NULL);
        faro_bot_reset(bots[seat], seed, seat);
    }
    for (int seat = faro_game_seat(game); seat != FARO_NO_SEAT; seat = faro_game_seat(game)) {
        assert_int_equal(faro_game_apply(game, faro_bot_choose(bots[seat], game)), FARO_OK);
    }
    faro_bot_destroy(bots[0]);
    faro_bot_destroy(bots[1]);
    return game;
}

static void sums_up_the_games_that_the_same_bots_play_by_hand(void **state) {
    enum { GAMES = 40 };
    double sum = 0;
    double squares = 0;
    int64_t by_winners[4] = {0};
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        faro_game *game = play_by_hand(*state, seed);
        double moves = faro_game_move_count(game);
        sum += moves;
        squares += moves * moves;
        by_winners[faro_game_result(game).winners]++;
        faro_game_destroy(game);
    }
    faro_batch_result result = run_market(*state, 0, GAMES, 2);
    assert_int_equal(result.wins[0], by_winners[1]);
    assert_int_equal(result.wins[1], by_winners[2]);
    assert_int_equal(result.ties, by_winners[3]);
    assert_string_equal(result.metrics[0].name, "moves");
    assert_true(fabs(result.metrics[0].mean - sum / GAMES) < 1e-9);
    assert_true(fabs(result.metrics[0].sd - sqrt((squares - sum * sum / GAMES) / (GAMES - 1))) <
                1e-9);
}

static void counts_a_game_that_waits_on_commands_as_a_fault(void **state) {
    faro_batch_options options = {.scenario = faro_find(*state, FARO_SCENARIO, "faro:upgrades"),
                                  .bots = &rivals[1],
                                  .bot_count = 1,
                                  .seed = 40,
                                  .games = 5,
                                  .threads = 2};
    faro_batch_result result;
    assert_int_equal(faro_batch_run(*state, &options, &result, NULL), FARO_OK);
    assert_int_equal(result.faults, 5);
    assert_int_equal(result.fault_seed, 40);
    assert_true(result.fault[0] != '\0');
}

static void refuses_wrong_options(void **state) {
    static const char *const misspelt[] = {"eager", "randon"};
    static const char *const crowd[] = {"eager", "eager", "eager"};
    static const struct {
        faro_batch_options options;
        const char *words;
    } cases[] = {
        {{.games = 1}, "has 2 seats, so give one bot for all or one for each, not 0"},
        {{.bots = crowd, .bot_count = 3, .games = 1}, "one for each, not 3"},
        {{.bots = &misspelt[1], .bot_count = 1, .games = 1}, "did you mean \"random\""},
        {{.bots = rivals, .bot_count = 2}, "at least 1 game"},
        {{.bots = rivals, .bot_count = 2, .games = 1, .threads = 257}, "1 to 256 threads"},
        {{.bots = misspelt, .bot_count = 2, .games = 1}, "did you mean \"random\""},
        {{.scenario = 9999, .bots = rivals, .bot_count = 2, .games = 1}, "needs a scenario"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        faro_report *report = faro_report_create();
        faro_batch_result result;
        assert_int_equal(faro_batch_run(*state, &cases[i].options, &result, report), FARO_REFUSED);
        assert_only_reported(report, cases[i].words);
        faro_report_destroy(report);
    }
}

static int load_market(void **state) {
    *state = load_with_mod(MARKET_FOLDER, NULL);
    return 0;
}

static int unload_market(void **state) {
    faro_content_destroy(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_same_result_on_any_number_of_threads),
        cmocka_unit_test(adds_up_the_digests_of_seed_ranges),
        cmocka_unit_test(sums_up_the_games_that_the_same_bots_play_by_hand),
        cmocka_unit_test(counts_a_game_that_waits_on_commands_as_a_fault),
        cmocka_unit_test(one_bot_takes_every_seat),
        cmocka_unit_test(refuses_wrong_options),
    };
    return cmocka_run_group_tests(tests, load_market, unload_market);
}
