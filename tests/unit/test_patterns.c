/* How the pattern functions fail. What they give is in tests/games/language/tests/patterns.json. */
#include <string.h>

#include "support/testing.h"
#include "support/written_game.h"

static void a_run_needs_numbers(void **state) {
    const char *pack = write_pack(*state, "g", "",
                                  "{`functions`: {`f`: `longest_run(definitions(card))`},"
                                  " `cards`: {`ace`: {}}}");
    faro_report *report = faro_report_create();
    assert_null(faro_content_load(&(faro_load_options){.game = pack}, report));
    assert_int_equal(faro_report_count(report), 1);
    assert_non_null(strstr(faro_report_get(report, 0)->message, "expected a number"));
    faro_report_destroy(report);
}

static void too_much_work_is_a_fault(void **state) {
    static const char *const MOVES[] = {"sizes 20000", "keys 20000", "run 1000", "run 40000"};
    const char *pack = write_pack(
        *state, "g", "",
        "{`stats`: {`found`: 0}, `scenarios`: {`s`: {`scene`: `s`}}, `scenes`: {`s`: {`moves`: ["
        "{`id`: `sizes`, `pick`: {`name`: `n`, `type`: `count`},"
        " `do`: {`set`: `found`, `to`: `count(group_sizes(range(1, n)))`}},"
        "{`id`: `keys`, `pick`: {`name`: `n`, `type`: `count`},"
        " `do`: {`set`: `found`, `to`: `count(grouped([1, 2], range(1, n)))`}},"
        "{`id`: `run`, `pick`: {`name`: `n`, `type`: `count`},"
        " `do`: {`set`: `found`, `to`: `count(longest_run(range(1, n)))`}}]}}}");
    faro_content *content = load_valid(&(faro_load_options){.game = pack});
    faro_game *game = start_watched(content, "s", 1);
    for (size_t i = 0; i < sizeof MOVES / sizeof *MOVES; i++) {
        faro_move move;
        assert_int_equal(faro_move_parse(game, MOVES[i], &move), FARO_OK);
        assert_int_equal(faro_game_apply(game, &move), FARO_FAULT);
    }
    apply_text(game, "run 100");
    assert_int_equal(player_stat(game, 0, "found"), 100);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_run_needs_numbers),
        SCRATCH_TEST(too_much_work_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
