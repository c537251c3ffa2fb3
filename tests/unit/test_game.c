/* What holds at every decision of every game in the tree, checked over seeded random play. */
#include "faro/fuzz.h"
#include "faro/names.h"
#include "sim/sight.h"
#include "support/game_reading.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { SEEDS = SANITIZED ? 3 : 20, MOVE_LIMIT = 90 };

/* Games that test faults have moves that are meant to. */
static const uint32_t CHECKS = FARO_ALL_CHECKS & ~FARO_CHECK_BIT(FARO_CHECK_FAULTS);

static void walk_one_game(faro_checker *checker, faro_game *game, faro_id scenario, uint64_t seed) {
    faro_rng dice = faro_rng_stream(seed, "walk");
    assert_int_equal(faro_game_start(game, scenario, seed), FARO_OK);
    bool holds = faro_checker_begin(checker, game);
    const faro_move *next;
    for (int made = 0; holds && made < MOVE_LIMIT && (next = any_move(game, &dice)); made++) {
        faro_status status = faro_checker_apply(checker, next);
        holds = !faro_checker_violation(checker);
        if (status == FARO_FAULT) {
            break;
        }
        assert_int_equal(faro_game_move_count(game), made + 1);
    }
    if (!holds) {
        fail_msg("%s, seed %d, move %d: %s",
                 faro_full_name(faro_game_content(game), FARO_SCENARIO, scenario), (int)seed,
                 faro_game_move_count(game), faro_checker_violation(checker)->message);
    }
}

static void walk_folder(const char *path, void *user) {
    int64_t *cases = user;
    faro_content *content = load_valid(&(faro_load_options){.game = path});
    faro_game *game = faro_game_create(content, &(faro_game_options){.events = true});
    faro_checker *checker = faro_checker_create(content, &(faro_checker_options){.checks = CHECKS});
    assert_true(game && checker);
    for (faro_id scenario = 1; scenario <= faro_count(content, FARO_SCENARIO); scenario++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            walk_one_game(checker, game, scenario, seed + (uint64_t)scenario * SEEDS);
        }
    }
    for (faro_check check = 0; check < FARO_CHECK_COUNT; check++) {
        cases[check] += faro_checker_cases(checker, check);
    }
    faro_checker_destroy(checker);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void every_check_holds_in_every_game(void **state) {
    (void)state;
    int64_t cases[FARO_CHECK_COUNT] = {0};
    for_each_game_folder(walk_folder, cases);
    for (faro_check check = 0; check < FARO_CHECK_COUNT; check++) {
        assert_int_equal(cases[check] > 0, (CHECKS & FARO_CHECK_BIT(check)) != 0);
    }
}

static void a_game_that_is_over_or_not_started_takes_no_move(void **state) {
    (void)state;
    faro_content *content = load_with_mod(FIGHTS_FOLDER, NULL);
    faro_move end_turn = {.id = find_known(content, FARO_MOVE, FARO_BATTLER_MOVE_END_TURN)};
    faro_game *games[] = {faro_game_create(content, NULL), start_named(content, "chanter", 1)};
    assert_int_equal(faro_game_start(games[0], 0, 1), FARO_REFUSED);
    while (faro_game_apply(games[1], &end_turn) == FARO_OK) {
    }
    /* From the second turn it hits for 6, 9, 12 and so on: 81 by the end of the seventh. */
    assert_int_equal(faro_game_move_count(games[1]), 7);
    for (int i = 0; i < 2; i++) {
        faro_move move;
        int count = 0;
        (void)faro_game_moves(games[i], &count);
        assert_true(faro_game_result(games[i]).over);
        assert_int_equal(faro_game_result(games[i]).winners, 0);
        assert_int_equal(faro_game_decision(games[i]).seat, FARO_NO_SEAT);
        assert_int_equal(count, 0);
        assert_int_equal(faro_game_apply(games[i], &end_turn), FARO_REFUSED);
        assert_int_equal(faro_move_parse(games[i], "end_turn", &move), FARO_REFUSED);
        (void)read_everything(games[i]);
        faro_game_destroy(games[i]);
    }
    faro_content_destroy(content);
}

static void assert_content_lacks(const faro_content *content, faro_id id) {
    for (faro_category category = 0; category < FARO_CATEGORY_COUNT; category++) {
        assert_string_equal(faro_name(content, category, id), "");
        assert_string_equal(faro_full_name(content, category, id), "");
        assert_string_equal(faro_title(content, category, id), "");
        assert_string_equal(faro_description(content, category, id), "");
        assert_null(faro_parameter_get(content, category, id, 0));
        assert_null(faro_parameter_get(content, category, 1, id ? id : -1));
    }
    assert_null(faro_action_result_get(content, id, 0));
    assert_int_equal(faro_definition_kind(content, id), 0);
    assert_string_equal(faro_definition_art(content, id), "");
    assert_int_equal(faro_definition_stat(content, id, 1), 0);
    assert_int_equal(faro_definition_stat(content, 1, id), 0);
    assert_int_equal(faro_definition_stat_at(content, id, 0), 0);
    assert_int_equal(faro_definition_stat_at(content, 1, id ? id : -1), 0);
    assert_int_equal(faro_stat_get(content, id).type, FARO_TYPE_NONE);
    assert_false(faro_zone_get(content, id).shared || faro_move_get(content, id).pass);
    assert_int_equal(faro_scenario_seat_count(content, id), 0);
    assert_int_equal(faro_metric_count(content, id), 0);
    assert_string_equal(faro_metric_name(content, id, 0), "");
    assert_int_equal(faro_find_definition(content, id ? id : -1, "jab"), 0);
}

static void assert_game_lacks(faro_game *game, int wrong) {
    faro_entity hero = faro_game_player(game, 0);
    faro_id hand = find_known(faro_game_content(game), FARO_ZONE, FARO_BATTLER_ZONE_HAND);
    faro_entity card;
    faro_stat_step step;
    faro_preview preview;
    assert_int_equal(faro_game_player(game, wrong), 0);
    assert_int_equal(faro_game_metric(game, wrong), 0);
    assert_int_equal(faro_game_find_serial(game, (uint32_t)wrong), 0);
    assert_int_equal(faro_game_pick_type(game, wrong, wrong), FARO_TYPE_NONE);
    assert_int_equal(faro_zone_of(game, wrong, 0), 0);
    assert_int_equal(faro_zone_of(game, hand, wrong), 0);
    assert_int_equal(faro_zone_id(game, wrong), 0);
    assert_int_equal(faro_zone_first(game, wrong), 0);
    assert_int_equal(faro_zone_view(game, wrong, 0, &card, 1), 0);
    assert_int_equal(faro_entity_stat(game, hero, wrong), 0);
    assert_int_equal(faro_entity_explain(game, hero, wrong, &step, 1), 0);
    assert_int_equal(faro_game_preview(game, hero, wrong, wrong, wrong, &preview, 1), 0);
    assert_true(reads_as_nothing(game, wrong));
}

static void an_id_or_index_out_of_range_reads_as_none(void **state) {
    (void)state;
    static const int WRONG[] = {-1, INT32_MIN, INT32_MAX, 65537, 5000};
    faro_content *content = load_with_mod(FIGHTS_FOLDER, NULL);
    faro_game *game = start_watched(content, "maw", 1);
    assert_content_lacks(content, 0);
    for (size_t i = 0; i < sizeof WRONG / sizeof *WRONG; i++) {
        assert_content_lacks(content, WRONG[i]);
        assert_game_lacks(game, WRONG[i]);
    }
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void an_upgrade_can_be_read_without_being_made(void **state) {
    (void)state;
    faro_content *content =
        load_valid(&(faro_load_options){.game = FARO_SOURCE_DIR "/tests/games/tour"});
    faro_id poke = find_known(content, FARO_DEFINITION, "poke");
    faro_id cost = find_known(content, FARO_STAT, FARO_BATTLER_STAT_COST);
    assert_int_equal(faro_definition_max_level(content, poke), 2);
    assert_int_equal(faro_definition_max_level(content, 0), 0);
    for (int level = -1; level <= 3; level++) {
        assert_int_equal(faro_definition_stat_at_level(content, poke, level, cost),
                         level < 2 ? FARO_ONE : 0);
    }
    faro_game *game = start_watched(content, "whole", 1);
    faro_move begin;
    assert_int_equal(faro_move_parse(game, "begin stoker", &begin), FARO_OK);
    assert_int_equal(faro_game_apply(game, &begin), FARO_OK);
    faro_entity card = faro_zone_first(
        game, faro_zone_of(game, find_known(content, FARO_ZONE, FARO_ZONE_DECK), 0));
    faro_game *once = faro_game_create(content, NULL);
    faro_game *twice = faro_game_create(content, NULL);
    assert_true(faro_game_fork_upgraded(once, game, card));
    assert_int_equal(faro_entity_stat(once, card, cost), 0);
    assert_int_equal(faro_entity_stat(game, card, cost), FARO_ONE);
    assert_false(faro_game_fork_upgraded(twice, once, card));
    assert_false(faro_game_fork_upgraded(twice, game, 0));
    faro_game_destroy(twice);
    faro_game_destroy(once);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_check_holds_in_every_game),
        cmocka_unit_test(a_game_that_is_over_or_not_started_takes_no_move),
        cmocka_unit_test(an_id_or_index_out_of_range_reads_as_none),
        cmocka_unit_test(an_upgrade_can_be_read_without_being_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
