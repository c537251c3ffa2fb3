/* faro_game_advise. */
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

#include "faro/advice.h"
#include "support/written_game.h"

static const faro_advice_options BRIEF = {.playouts = 40};

/* The advised moves, which are made, by the names of their first picks. */
static const char *follow(faro_game *game, const faro_advice_options *options) {
    static char text[256];
    const faro_content *content = faro_game_content(game);
    faro_advice advice;
    uint64_t before = faro_game_hash(game);
    assert_int_equal(faro_game_advise(game, options, &advice, NULL), FARO_OK);
    assert_int_equal(faro_game_hash(game), before);
    text[0] = '\0';
    for (const faro_move *move = advice.moves; move != advice.moves + advice.count; move++) {
        faro_id card = faro_entity_definition(game, move->picks[0]);
        size_t used = strlen(text);
        (void)snprintf(text + used, sizeof text - used, "%s ",
                       card ? faro_name(content, FARO_DEFINITION, card)
                            : faro_name(content, FARO_MOVE, move->id));
        assert_int_equal(faro_game_apply(game, move), FARO_OK);
    }
    return text;
}

static void it_gives_the_best_move(void **state) {
    faro_game *game = start_named(*state, "open", 1);
    assert_string_equal(follow(game, NULL), "crown ");
    faro_game_destroy(game);
}

static void a_choice_is_answered_as_a_whole(void **state) {
    faro_game *game = start_named(*state, "several", 1);
    apply_text(game, "fill");
    assert_non_null(strstr(follow(game, NULL), " confirm "));
    assert_int_equal(player_stat(game, 0, "gold"), 15);
    faro_game_destroy(game);
}

static void among_face_down_cards_it_names_one_place_whatever_lies_there(void **state) {
    int place = -1;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        faro_game *game = start_named(*state, "blind", seed);
        faro_advice advice;
        assert_int_equal(faro_game_advise(game, &BRIEF, &advice, NULL), FARO_OK);
        int advised = faro_entity_position(game, advice.moves[0].picks[0]);
        place = place < 0 ? advised : place;
        assert_int_equal(advised, place);
        faro_game_destroy(game);
    }
}

static void a_free_move_is_advised_while_the_games_own_bot_would_make_it(void **state) {
    faro_game *game = start_named(*state, "untidy", 1);
    assert_string_equal(follow(game, &BRIEF), "tidy ");
    assert_string_equal(follow(game, &BRIEF), "crown ");
    faro_game_destroy(game);
}

static bool at_the_third_playout(void *count) {
    return ++*(int *)count >= 3;
}

/* Without these, each would take hours. */
static void the_time_or_the_caller_ends_it_with_a_move(void **state) {
    faro_game *game = start_named(*state, "endless", 1);
    int count = 0;
    faro_advice_options stopped = {FARO_MAX_PLAYOUTS, 0, at_the_third_playout, &count};
    assert_string_not_equal(follow(game, &stopped), "");
    assert_int_equal(count, 3);
    assert_string_not_equal(follow(game, &(faro_advice_options){FARO_MAX_PLAYOUTS, 0.001}), "");
    faro_game_destroy(game);
}

static void assert_refused(faro_game *game, int playouts, faro_status status, const char *reason) {
    faro_report *report = faro_report_create();
    faro_advice advice = {.count = 1};
    assert_int_equal(faro_game_advise(game, &(faro_advice_options){playouts}, &advice, report),
                     status);
    assert_int_equal(advice.count, 0);
    assert_non_null(strstr(faro_report_get(report, 0)->message, reason));
    faro_report_destroy(report);
    faro_game_destroy(game);
}

static void where_there_is_none_it_says_why(void **state) {
    assert_refused(start_named(*state, "mute", 1), 0, FARO_REFUSED, "gives no hints");
    assert_refused(start_named(*state, "idling", 1), 0, FARO_REFUSED, "no hint for the moves");
    assert_refused(faro_game_create(*state, NULL), 0, FARO_REFUSED, "is over");
    assert_refused(start_named(*state, "open", 1), -1, FARO_REFUSED, "from 2 to");
}

static int load_oracle(void **state) {
    *state = load_valid(&(faro_load_options){.game = FARO_SOURCE_DIR "/tests/window/oracle"});
    return 0;
}

static int unload_oracle(void **state) {
    faro_content_destroy(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_best_move),
        cmocka_unit_test(a_choice_is_answered_as_a_whole),
        cmocka_unit_test(among_face_down_cards_it_names_one_place_whatever_lies_there),
        cmocka_unit_test(a_free_move_is_advised_while_the_games_own_bot_would_make_it),
        cmocka_unit_test(the_time_or_the_caller_ends_it_with_a_move),
        cmocka_unit_test(where_there_is_none_it_says_why),
    };
    return cmocka_run_group_tests(tests, load_oracle, unload_oracle);
}
