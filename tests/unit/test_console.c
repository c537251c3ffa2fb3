/* What a developer's console needs of the engine. */
#include <string.h>

#include "support/testing.h"
#include "support/written_game.h"

static const char GAME[] =
    "{`signals`: {`dawn`: {}}, `stats`: {`gold`: 0},\n"
    " `actions`: {`haggle`: [{`choose`: [1, 2]}]},\n"
    " `scenes`: {`inn`: {`moves`: {`wait`: {`do`: [\n"
    "   {`later`: {`add`: `gold`}, `on`: `dawn`},\n"
    "   `haggle`]}}},\n"
    "  `cheats`: {`console`: true, `moves`: {`destroy`: {`do`: {`add`: `gold`, `amount`: 7}}}}},\n"
    " `scenarios`: {`night`: {`scene`: `inn`}}}";

static faro_content *load_game(scratch_folder *folder) {
    return load_valid(&(faro_load_options){.game = write_pack(folder, "inn", "", GAME)});
}

static void the_queue_lists_what_a_choice_holds_up_and_what_waits(void **state) {
    faro_content *content = load_game(*state);
    faro_game *game = start_watched(content, "night", 1);
    faro_queued queued[4];
    assert_int_equal(faro_game_queue(game, queued, 4), 0);
    apply_text(game, "wait");
    assert_int_equal(faro_game_queue(game, NULL, 0), 4);
    assert_int_equal(faro_game_queue(game, queued, 4), 4);
    assert_int_equal(queued[0].line, 5);
    assert_non_null(strstr(queued[0].file, "rules.json"));
    assert_int_equal(queued[1].action, find_known(content, FARO_ACTION, "haggle"));
    assert_int_equal(queued[2].action, find_known(content, FARO_ACTION, "choose"));
    assert_int_equal(queued[2].depth, 2);
    assert_int_equal(queued[3].signal, find_known(content, FARO_SIGNAL, "dawn"));
    apply_text(game, "pick 1");
    assert_int_equal(faro_game_queue(game, queued, 4), 1);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

/* A card's script starts on the C stack, and gets its frames only when it has to wait. */
static void the_queue_lists_a_belated_frame_once(void **state) {
    (void)state;
    faro_content *content = load_with_mod(SKIRMISH_FOLDER, NULL);
    faro_game *game = start_watched(content, "cellar", 1);
    apply_text(game, "/give ship_s_log");
    apply_text(game, "play ship_s_log");
    faro_queued queued[8];
    assert_int_equal(faro_game_queue(game, queued, 8), 4);
    assert_int_equal(queued[1].action, find_known(content, FARO_ACTION, "play_card"));
    assert_int_equal(queued[3].action, find_known(content, FARO_ACTION, "choose_many"));
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void a_console_move_is_not_listed_and_a_later_packs_hides_the_cores(void **state) {
    faro_content *content = load_game(*state);
    faro_game *game = start_watched(content, "night", 1);
    int count = 0;
    assert_false(faro_move_get(content, faro_game_moves(game, &count)->id).console);
    assert_int_equal(count, 1);
    faro_move move;
    char text[FARO_MOVE_TEXT_SIZE];
    assert_int_equal(faro_move_parse(game, "/destroy", &move), FARO_OK);
    assert_true(faro_move_get(content, move.id).console);
    assert_string_equal(faro_move_format(game, &move, text, sizeof text), "inn:/destroy");
    apply_text(game, text);
    assert_int_equal(player_stat(game, 0, "gold"), 7);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void a_search_ignores_case_in_three_alphabets(void **state) {
    (void)state;
    assert_true(faro_text_contains("The Élan Lamp", "éLAN l"));
    assert_true(faro_text_contains("МАЯК", "як"));
    assert_true(faro_text_contains("灯台の火", "台の"));
    assert_true(faro_text_contains("", ""));
    assert_false(faro_text_contains("lam", "lamp"));
    assert_false(faro_text_contains("élan", "ela"));
    assert_false(faro_text_contains("cut \xc3", "é"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_queue_lists_what_a_choice_holds_up_and_what_waits),
        cmocka_unit_test(the_queue_lists_a_belated_frame_once),
        SCRATCH_TEST(a_console_move_is_not_listed_and_a_later_packs_hides_the_cores),
        cmocka_unit_test(a_search_ignores_case_in_three_alphabets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
