/* The bots that look ahead: "greedy" and "search". */
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

#include "support/written_game.h"

/* Whoever takes the last match wins, so the right move leaves a multiple of 4. */
static const char MATCHES[] = "{`stats`: {`left`: {`of`: `game`, `option`: true, `default`: 9}},"
                              " `scenarios`: [{`id`: `matches`, `players`: 2, `scene`: `turn`}],"
                              " `scenes`: [{`id`: `turn`, `moves`: [{`id`: `grab`,"
                              "   `pick`: {`name`: `n`, `from`: `[1, 2, 3] where it <= left`},"
                              "   `do`: [{`add`: `left`, `amount`: `-n`},"
                              "          {`if`: `left == 0`, `do`: {`end_game`: `[player]`}, "
                              "`else`: {`activate`: `opponent`}}]"
                              "  }]}]}";

/* Spending gives 1 at once, and sowing gives 5 two moves later. */
static const char HARVEST[] =
    "{`stats`: {`gold`: 0, `day`: 0, `sown`: false},"
    " `scenarios`: ["
    "  {`id`: `far`, `scene`: `farm`, `evaluation`: {`value`: `gold`}},"
    "  {`id`: `few_moves`, `scene`: `farm`, `evaluation`: {`value`: `gold`, `moves`: 2}},"
    "  {`id`: `early_end`, `scene`: `farm`, `evaluation`: {`value`: `gold`, `until`: `day == 2`}}],"
    " `actions`: {`sleep`: {`do`: [{`add`: `day`}, {`if`: `day == 3`, `do`: ["
    "   {`add`: `gold`, `amount`: `if(sown, 5, 0)`}, {`end_game`: `[player]`}]}]}},"
    " `scenes`: [{`id`: `farm`, `moves`: ["
    "  {`id`: `spend`, `do`: [{`add`: `gold`}, `sleep`]},"
    "  {`id`: `sow`, `if`: `day == 0`, `do`: [{`set`: `sown`, `to`: true}, `sleep`]},"
    "  {`id`: `fidget`, `free`: true, `do`: {`add`: `gold`, `amount`: 9}}]}]}";

/* A bet pays 0 to 20 and the bonus. To settle pays 11. */
static const char BETS[] =
    "{`stats`: {`gold`: 0, `tidied`: false, `bonus`: {`of`: `game`, `option`: true, `default`: 0}},"
    " `scenarios`: [{`id`: `bets`, `scene`: `table`,"
    "                `evaluation`: {`value`: `gold`, `playout`: `careful`}}],"
    " `bots`: [{`id`: `careful`, `rules`: [{`move`: `tidy`, `if`: `not tidied`},"
    "                                      {`move`: `settle`}]}],"
    " `scenes`: [{`id`: `table`, `moves`: ["
    "  {`id`: `bet`, `do`: [{`add`: `gold`, `amount`: `random(0, 20) + bonus`}, {`end_game`: []}]},"
    "  {`id`: `settle`, `do`: [{`add`: `gold`, `amount`: 11}, {`end_game`: []}]},"
    "  {`id`: `tidy`, `free`: true, `do`: {`set`: `tidied`, `to`: true}}]}]}";

static const char *choice_of(const char *name, faro_game *game, uint64_t seed) {
    static char text[FARO_MOVE_TEXT_SIZE];
    faro_bot *bot = faro_bot_create(faro_game_content(game), name, NULL);
    assert_non_null(bot);
    faro_bot_reset(bot, seed, faro_game_seat(game));
    uint64_t before = faro_game_hash(game);
    faro_move_format(game, faro_bot_choose(bot, game), text, sizeof text);
    assert_int_equal(faro_game_hash(game), before);
    faro_bot_destroy(bot);
    return text;
}

static void the_choice_does_not_depend_on_the_true_draw_order_or_dice(void **state) {
    faro_game *twin = faro_game_create(*state, NULL);
    for (uint64_t seed = 1; seed <= 6; seed++) {
        faro_game *game = start_named(*state, "brute", seed);
        while (!faro_game_result(game).over) {
            assert_int_equal(faro_game_fork_for_seat(twin, game, 0, seed + 100), FARO_OK);
            assert_int_not_equal(faro_game_hash(twin), faro_game_hash(game));
            const char *name = seed % 3 ? "search:30" : "greedy";
            char chosen[FARO_MOVE_TEXT_SIZE];
            (void)snprintf(chosen, sizeof chosen, "%s", choice_of(name, game, 5));
            assert_string_equal(choice_of(name, twin, 5), chosen);
            apply_text(game, chosen);
        }
        faro_game_destroy(game);
    }
    faro_game_destroy(twin);
}

static faro_batch_result fight(const faro_content *content, const char *bot, int threads) {
    faro_batch_options options = {.scenario = find_known(content, FARO_SCENARIO, "brute"),
                                  .bots = &bot,
                                  .bot_count = 1,
                                  .games = 24,
                                  .threads = threads};
    faro_batch_result result;
    assert_int_equal(faro_batch_run(content, &options, &result, NULL), FARO_OK);
    assert_string_equal(result.metrics[1].name, "hp");
    return result;
}

static void looking_further_keeps_more_hit_points_on_any_number_of_threads(void **state) {
    faro_batch_result searched = fight(*state, "search:40", 1);
    double greedy = fight(*state, "greedy", 1).metrics[1].mean;
    assert_true(greedy > fight(*state, "eager", 1).metrics[1].mean + 5);
    assert_true(searched.metrics[1].mean > greedy + 5);
    assert_int_equal(fight(*state, "search:40", 5).digest, searched.digest);
}

static void without_an_evaluation_it_plays_to_win_against_good_replies(void **state) {
    (void)state;
    faro_content *content = load_written("small", MATCHES);
    faro_game *game = faro_game_create(content, NULL);
    static const char *const ROWS[][3] = {{"greedy", "3", "grab 3"}, {"search", "5", "grab 1"},
                                          {"search", "6", "grab 2"}, {"search", "7", "grab 3"},
                                          {"search", "9", "grab 1"}, {"search", "10", "grab 2"},
                                          {"search", "11", "grab 3"}};
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        faro_start_options start = {.options = &(faro_option){"left", ROWS[i][1]},
                                    .option_count = 1};
        assert_int_equal(faro_game_start_with(game, &start), FARO_OK);
        assert_string_equal(choice_of(ROWS[i][0], game, i), ROWS[i][2]);
    }
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void it_looks_as_far_as_the_evaluation_says_and_makes_no_free_move(void **state) {
    (void)state;
    faro_content *content = load_written("small", HARVEST);
    static const char *const ROWS[][3] = {{"search", "far", "sow"},
                                          {"search:2", "far", "sow"},
                                          {"greedy", "far", "spend"},
                                          {"search", "few_moves", "spend"},
                                          {"search", "early_end", "spend"}};
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        faro_game *game = start_named(content, ROWS[i][1], 1);
        assert_string_equal(choice_of(ROWS[i][0], game, i), ROWS[i][2]);
        faro_game_destroy(game);
    }
    faro_content_destroy(content);
}

static int bets_in_a_hundred(const faro_content *content, const char *bonus) {
    faro_game *game = faro_game_create(content, NULL);
    faro_start_options start = {.options = &(faro_option){"bonus", bonus}, .option_count = 1};
    assert_int_equal(faro_game_start_with(game, &start), FARO_OK);
    assert_string_equal(choice_of("search:12", game, 0), "tidy");
    assert_string_equal(choice_of("greedy", game, 0), "tidy");
    apply_text(game, "tidy");
    int bets = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        bets += !strcmp(choice_of("search:12", game, seed), "bet");
    }
    faro_game_destroy(game);
    return bets;
}

/* In six deals the worse bet has the higher sum one time in three. */
static void it_follows_the_packs_bot_in_free_moves_and_unless_clearly_beaten(void **state) {
    (void)state;
    faro_content *content = load_written("small", BETS);
    assert_in_range(bets_in_a_hundred(content, "0"), 0, 10);
    assert_in_range(bets_in_a_hundred(content, "12"), 95, 100);
    faro_content_destroy(content);
}

static bool has_run_out(void *left) {
    return (*(int *)left)-- <= 0;
}

static void a_stopped_search_gives_the_best_of_the_deals_that_all_moves_have_had(void **state) {
    (void)state;
    faro_content *content = load_written("small", HARVEST);
    faro_game *game = start_named(content, "far", 1);
    faro_bot *bot = faro_bot_create(content, "search", NULL);
    for (uint64_t seed = 0; seed < 8; seed++) {
        /* The third playout would put whichever move has it ahead. */
        int left = 3;
        faro_bot_reset(bot, seed, 0);
        faro_bot_set_stop(bot, has_run_out, &left);
        assert_string_equal(faro_name(content, FARO_MOVE, faro_bot_choose(bot, game)->id), "sow");
        assert_int_equal(left, -1);
    }
    faro_bot_destroy(bot);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void choices_that_are_taken_back_change_no_later_one(void **state) {
    faro_game *game = start_named(*state, "brute", 3);
    faro_bot *calm = faro_bot_create(*state, "search:8", NULL);
    faro_bot *disturbed = faro_bot_create(*state, "search:8", NULL);
    while (!faro_game_result(game).over) {
        int left = 2;
        faro_bot_set_stop(disturbed, has_run_out, &left);
        assert_non_null(faro_bot_choose(disturbed, game));
        faro_bot_take_back(disturbed);
        left = 8;
        const faro_move *move = faro_bot_choose(calm, game);
        assert_ptr_equal(faro_bot_choose(disturbed, game), move);
        assert_int_equal(faro_game_apply(game, move), FARO_OK);
    }
    faro_bot_destroy(calm);
    faro_bot_destroy(disturbed);
    faro_game_destroy(game);
}

static void a_budget_that_is_no_fitting_number_is_refused(void **state) {
    static const char *const NAMES[] = {"search:",        "search:1",
                                        "search:-5",      "search:1e3",
                                        "search:1000001", "search:99999999999999999999"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        faro_report *report = faro_report_create();
        assert_null(faro_bot_create(*state, NAMES[i], report));
        assert_non_null(strstr(faro_report_get(report, 0)->text, "from 2 to 1000000"));
        faro_report_destroy(report);
    }
}

static int load_fights(void **state) {
    *state = load_with_mod(FIGHTS_FOLDER, NULL);
    return 0;
}

static int unload_fights(void **state) {
    faro_content_destroy(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_choice_does_not_depend_on_the_true_draw_order_or_dice),
        cmocka_unit_test(looking_further_keeps_more_hit_points_on_any_number_of_threads),
        cmocka_unit_test(without_an_evaluation_it_plays_to_win_against_good_replies),
        cmocka_unit_test(it_looks_as_far_as_the_evaluation_says_and_makes_no_free_move),
        cmocka_unit_test(it_follows_the_packs_bot_in_free_moves_and_unless_clearly_beaten),
        cmocka_unit_test(a_stopped_search_gives_the_best_of_the_deals_that_all_moves_have_had),
        cmocka_unit_test(choices_that_are_taken_back_change_no_later_one),
        cmocka_unit_test(a_budget_that_is_no_fitting_number_is_refused),
    };
    return cmocka_run_group_tests(tests, load_fights, unload_fights);
}
