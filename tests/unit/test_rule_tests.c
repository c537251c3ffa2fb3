/* Each kind of expectation in a rule test can fail, and then says where and by how much. */
#include <stdio.h>

#include "base/portable.h"
#include "support/report_checks.h"
#include "support/testing.h"
#include "support/written_game.h"

/* Each goes on line 4 of a test whose hand is a jab and a guard, against a maw with 20 hp. */
typedef struct expectation {
    const char *holds;
    const char *misses;
    const char *said;
} expectation;

static bool run(scratch_folder *folder, const char *keys, faro_report *report) {
    char text[1024];
    snprintf(text, sizeof text,
             "{`scenario`: `maw`, `tests`: [\n {`name`: `a jab`, `position`:\n"
             "  {`hand`: [`jab`, `guard`], `enemies`: [{`id`: `maw`, `hp`: 20}]},\n  %s}]}",
             keys);
    const char *mod = write_pack(folder, "mod", ", `requires`: {`fights`: `>=1.0.0`}", NULL);
    const char *file = write_json(folder, "mod/tests/jab.json", text);
    faro_content *content = load_valid(
        &(faro_load_options){.game = FIGHTS_FOLDER, .mods = &mod, .mod_count = 1, .tests = true});
    int last = faro_test_count(content) - 1;
    assert_string_equal(faro_test_name(content, last), "a jab");
    assert_string_equal(faro_test_file(content, last), file);
    bool passed = faro_test_run(content, last, report);
    faro_content_destroy(content);
    return passed;
}

static void a_miss_gives_the_line_the_expected_and_the_actual(void **state) {
    static const expectation CASES[] = {
        {"`steps`: [`play jab`], `expect`: {`maw.hp`: 14}",
         "`steps`: [`play jab`], `expect`: {`maw.hp`: 15}",
         "jab.json:4:37: error: expected maw.hp to be 15, but it is 14"},
        {"`steps`: [{`expect`: {`energy`: 3}}, `play jab`]",
         "`steps`: [{`expect`: {`energy`: 2}}, `play jab`]",
         "expected energy to be 2, but it is 3"},
        {"`expect`: {`hand`: [`jab`, `guard`]}", "`expect`: {`hand`: [`jab`, `jab`]}",
         "expected hand to be [fights:jab, fights:jab], but it is [fights:jab, fights:guard]"},
        {"`steps`: [`play jab`], `signals`: {`attacked`: 1}",
         "`steps`: [`play jab`], `signals`: {`attacked`: 2}",
         "expected the signal \"attacked\" 2 times, but it came 1 time"},
        {"`over`: false", "`over`: true", "expected \"over\" to be true, but it is false"},
        {"`choosing`: false", "`choosing`: true", "expected \"choosing\" to be true, but it is"},
        {"`steps`: [{`do`: {`die`: `maw`}}], `winners`: [0]",
         "`steps`: [{`do`: {`die`: `maw`}}], `winners`: []",
         "expected the winners [], but they are [0]"},
        {"`seat`: 0", "`seat`: 1", "expected seat 1 to move, but it is 0"},
        {"`steps`: [`play guard`], `seat`: 0", "`steps`: [`play crack`], `seat`: 0",
         "expected a move that is accepted, but \"play crack\" is refused: "},
        {"`steps`: [{`refused`: `play crack`, `because`: `hand`}]",
         "`steps`: [{`refused`: `play jab`, `because`: `hand`}]", "\"play jab\" is accepted"},
        {"`steps`: [{`do`: {`set`: `energy`, `to`: 0}}, {`refused`: `play jab`, `because`: "
         "`energy`}]",
         "`steps`: [{`do`: {`set`: `energy`, `to`: 0}}, {`refused`: `play jab`, `because`: "
         "`gold`}]",
         "expected a reason with \"gold\", but it is: Not enough energy."},
        {"`steps`: [`end_turn`], `seat`: 0",
         "`steps`: [{`faults`: `end_turn`, `because`: `limit`}]", "\"end_turn\" is accepted"},
        {"`steps`: [{`describe`: `jab`, `is`: `Deal 6 damage.`}]",
         "`steps`: [{`describe`: `jab`, `is`: `Deal 7 damage.`}]",
         "expected the text \"Deal 7 damage.\", but it is \"Deal 6 damage.\""},
        {"`steps`: [{`do`: {`die`: `maw`}}], `over`: true",
         "`steps`: [{`do`: {`die`: `maw`}}, {`do`: {`draw`: 1}}], `over`: true",
         "actions cannot be run now: the game is over"},
        {"`expect`: {`crack`: false, `not crack`: true, `crack == none`: true, `maw`: `maw`}",
         "`expect`: {`count([crack, jab])`: 1}",
         "count([crack, jab]) cannot be checked: \"crack\" means an entity here, and the game has "
         "no such card now"},
        {"`expect`: {`none == crack`: true, `none != crack`: false, `none != maw`: true}",
         "`expect`: {`none == maw`: true}", "expected none == maw to be true, but it is false"},
        {"`steps`: [{`do`: {`die`: `maw`}}], `expect`: {`none == maw`: true, `maw == none`: true}",
         "`steps`: [{`do`: {`die`: `maw`}}], `expect`: {`none != maw`: true}",
         "expected none != maw to be true, but it is false"},
        {"`expect`: {`crack`: null, `crack and crack.cost == 0`: false, `'jab'.cost`: 1, "
         "`crack.max_level > 0`: true}",
         "`expect`: {`crack.cost`: 0}", "crack.cost cannot be checked"},
        {"`expect`: {`block`: `maw.block`}", "`expect`: {`block`: `crack.cost`}",
         "block cannot be checked"},
        {"`expect`: {`enemies[0].block`: 0, `enemies[1]`: null}",
         "`expect`: {`enemies[1].block`: 0}", "what stands before \".block\" is none"},
        {"`steps`: [{`do`: {`set`: `jab.cost`, `to`: 0}}], `seat`: 0",
         "`steps`: [{`do`: {`set`: `crack.cost`, `to`: 0}}], `seat`: 0",
         "this faults: \"crack\" means an entity"},
        {"`expect`: {`jab.cost`: 1}", "`steps`: [{`describe`: `crack`, `is`: ``}]",
         "the description cannot be checked"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        faro_report *report = faro_report_create();
        bool passed = run(*state, CASES[i].holds, report);
        assert_nothing_reported(report);
        assert_true(passed);
        assert_false(run(*state, CASES[i].misses, report));
        assert_only_reported(report, CASES[i].said);
        assert_int_equal(faro_report_get(report, 0)->line, 4);
        faro_report_destroy(report);
    }
}

static void one_miss_does_not_hide_the_next(void **state) {
    faro_report *report = faro_report_create();
    assert_false(run(*state, "`expect`: {`hp`: 1,\n`block`: 0,\n`energy`: 1}", report));
    assert_int_equal(faro_report_count(report), 2);
    assert_reported(report, "jab.json:4:14: error: expected hp to be 1, but it is 80");
    assert_reported(report, "jab.json:6:1: error: expected energy to be 1, but it is 3");
    faro_report_destroy(report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_miss_gives_the_line_the_expected_and_the_actual),
        SCRATCH_TEST(one_miss_does_not_hide_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
