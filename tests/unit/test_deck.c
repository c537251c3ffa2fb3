#include "support/testing.h"

#include "faro/record.h"
#include "support/played_games.h"
#include "support/report_checks.h"
#include "support/scratch_folder.h"

/* Takes the deck at `path`, makes a move, and writes the deck back. */
static void visit(const char *path, const char *mod, const char *move, faro_report *report) {
    faro_content *content = load_with_mod(UPGRADES_FOLDER, mod);
    faro_game *game = start_named(content, "faro:upgrades", 0);
    faro_deck *deck = faro_deck_read(path, report);
    assert_non_null(deck);
    assert_int_equal(faro_deck_take(deck, game, report), FARO_OK);
    apply_text(game, move);
    assert_int_equal(faro_deck_write(deck, game, path, report), FARO_OK);
    faro_deck_destroy(deck);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void skips_an_unknown_card_with_a_warning_and_keeps_it_stored(void **state) {
    const char *path =
        scratch_folder_write(*state, "deck.json", "{\"golden_hook\": 3, \"lucky_catch\": 2}");
    faro_report *report = faro_report_create();
    visit(path, NULL, "take lucky_catch", report);
    assert_only_reported(report, "golden_hook");
    assert_int_equal(faro_report_error_count(report), 0);
    assert_file_is(path, "{\n  \"golden_hook\": 3,\n  \"lucky_catch\": 3\n}\n");
    faro_report_destroy(report);
}

static void keeps_the_levels_past_a_lowered_max_level(void **state) {
    const char *path = scratch_folder_write(*state, "deck.json", "{\"smelly_lure\": 5}");
    faro_report *report = faro_report_create();
    visit(path, NULL, "take hot_soup", report);
    assert_only_reported(report, "2 of the 5 levels");
    assert_file_is(path, "{\n  \"smelly_lure\": 5,\n  \"hot_soup\": 1\n}\n");
    faro_report_destroy(report);
}

static void keeps_apart_a_mod_s_card_of_the_same_name(void **state) {
    scratch_folder_write(*state, "mod/pack.json",
                         "{\"id\": \"inn\", \"version\": \"1.0.0\", "
                         "\"requires\": {\"upgrades\": \"*\"}}");
    scratch_folder_write(*state, "mod/cards/soup.json",
                         "{\"id\": \"hot_soup\", \"max_level\": 2, \"effects\": {\"health\": 1}}");
    const char *path = scratch_folder_write(*state, "deck.json", "{\"hot_soup\": 2}");
    faro_report *report = faro_report_create();
    visit(path, scratch_folder_path(*state, "mod"), "take inn:hot_soup", report);
    assert_nothing_reported(report);
    visit(path, NULL, "take hot_soup", report);
    assert_file_is(path, "{\n  \"hot_soup\": 3,\n  \"inn:hot_soup\": 1\n}\n");
    faro_report_destroy(report);
}

static void names_what_is_wrong_with_a_deck(void **state) {
    static const char *const cases[][2] = {
        {"[\"hot_soup\"]", "an object from card id to level"},
        {"{\"hot_soup\": -1}", "1:14: error: expected a whole number"},
        {"{\"hot_soup\": \"2\"}", "should be a number"},
        {"{\"hot_soup\": 1, \"hot_soup\": 2}", "repeated"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        faro_report *report = faro_report_create();
        assert_null(faro_deck_read(scratch_folder_write(*state, "deck.json", cases[i][0]), report));
        assert_only_reported(report, cases[i][1]);
        faro_report_destroy(report);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skips_an_unknown_card_with_a_warning_and_keeps_it_stored),
        cmocka_unit_test(keeps_the_levels_past_a_lowered_max_level),
        cmocka_unit_test(keeps_apart_a_mod_s_card_of_the_same_name),
        cmocka_unit_test(names_what_is_wrong_with_a_deck),
    };
    return cmocka_run_group_tests(tests, scratch_folder_set_up, scratch_folder_tear_down);
}
