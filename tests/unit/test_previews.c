/* What rule tests cannot see of descriptions and previews: intents, marks, and definitions that
 * have no entity. tests/games/texts has the rest. */
#include <stdio.h>

#include "faro/battler.h"
#include "faro/native.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { CAPACITY = 8 };

typedef struct fixture {
    scratch_folder *folder;
    faro_content *content;
    faro_game *game;
} fixture;

static int set_up(void **state) {
    static fixture made;
    made = (fixture){.folder = scratch_folder_create()};
    *state = &made;
    return 0;
}

static int tear_down(void **state) {
    fixture *made = *state;
    faro_game_destroy(made->game);
    faro_content_destroy(made->content);
    scratch_folder_remove(made->folder);
    return 0;
}

/* Starts a fight after some actions, in which `enemies[0]` and `hand[0]` are what they create. */
static faro_game *start(void **state, const char *setup) {
    fixture *made = *state;
    char content[1024];
    snprintf(content, sizeof content,
             "{`scenarios`: {`case`: {`players`: [`reader`], `scene`: `combat`, `setup`: [%s]}}}",
             setup);
    const char *mod =
        write_pack(made->folder, "mod", ", `requires`: {`texts`: `*`, `battler`: `*`}", content);
    made->content = load_with_mod(FARO_SOURCE_DIR "/tests/games/texts", mod);
    made->game = start_named(made->content, "case", 1);
    return made->game;
}

static faro_id named(const faro_game *game, const char *name) {
    return find_known(faro_game_content(game), FARO_DEFINITION, name);
}

static faro_entity oldest(const faro_game *game, const char *name) {
    for (uint32_t serial = 1; serial < 100; serial++) {
        faro_entity each = faro_game_find_serial(game, serial);
        if (faro_entity_definition(game, each) == named(game, name)) {
            return each;
        }
    }
    fail_msg("there is no %s", name);
    return 0;
}

static faro_preview only_step(const faro_game *game, const char *creature) {
    faro_preview previews[CAPACITY];
    assert_int_equal(faro_battler_intent(game, oldest(game, creature), previews, CAPACITY), 1);
    return previews[0];
}

static void assert_amount(faro_preview step, int low, int high, int least_times, int times) {
    assert_int_equal(step.low, low * FARO_ONE);
    assert_int_equal(step.high, high * FARO_ONE);
    assert_int_equal(step.least_times, least_times);
    assert_int_equal(step.times, times);
}

static void an_intent_follows_all_that_comes_before_the_move(void **state) {
    faro_game *game = start(state, "{`summon`: `drummer`}, {`summon`: `ogre`},"
                                   "{`apply`: `swelling`, `stacks`: 3, `target`: `enemies[1]`},"
                                   "{`apply`: `dazzled`, `target`: `hero`}");
    assert_amount(only_step(game, "ogre"), 15, 15, 1, 1);
    faro_text text;
    faro_game_describe_part(game, oldest(game, "ogre"), named(game, "ogre.club"), 0, &text);
    assert_string_equal(text.text, "Attacks for 15.");
    apply_text(game, "end_turn");
    assert_int_equal(player_stat(game, 0, "hp"), 35);
}

static void an_intent_aims_at_a_guard_who_has_one_too(void **state) {
    faro_game *game = start(state, "{`summon`: `ogre`}, {`summon`: `hound`},"
                                   "{`apply`: `exposed`, `target`: `allies`}");
    assert_true(only_step(game, "ogre").target == oldest(game, "hound"));
    assert_amount(only_step(game, "ogre"), 15, 15, 1, 1);
    assert_true(only_step(game, "hound").target == oldest(game, "ogre"));
    assert_amount(only_step(game, "hound"), 2, 2, 1, 1);
}

static void the_intent_of_the_stunned_is_cancelled(void **state) {
    faro_game *game = start(state, "{`summon`: `ogre`}, {`summon`: `hound`},"
                                   "{`apply`: `stunned`, `target`: `enemies`}");
    faro_preview step = only_step(game, "ogre");
    assert_true(step.cancelled && step.target == oldest(game, "hound"));
    assert_amount(step, 10, 10, 0, 1);
}

static void an_intent_is_not_cancelled_by_the_death_of_the_hero(void **state) {
    faro_game *game =
        start(state, "{`summon`: `crab`}, {`summon`: `ogre`}, {`set`: `hp`, `to`: 1}");
    assert_false(only_step(game, "ogre").cancelled);
    assert_amount(only_step(game, "ogre"), 10, 10, 0, 1);
}

static void an_intent_gives_ranges_and_counts_what_it_creates(void **state) {
    faro_game *game = start(state, "{`summon`: `crab`}");
    faro_preview steps[CAPACITY];
    assert_int_equal(faro_battler_intent(game, oldest(game, "crab"), steps, CAPACITY), 2);
    assert_amount(steps[0], 2, 4, 1, 3);
    assert_int_equal(steps[0].certainty, FARO_EXACT);
    assert_amount(steps[1], 2, 2, 1, 1);
    assert_int_equal(steps[1].definition, named(game, "jab"));
    steps[1].action = 0;
    assert_int_equal(faro_battler_intent(game, oldest(game, "crab"), steps, 1), 2);
    assert_int_equal(steps[1].action, 0);
    assert_int_equal(faro_battler_intent(game, oldest(game, "crab"), NULL, 0), 2);
    faro_entity crab = oldest(game, "crab");
    assert_int_equal(
        faro_field_entries(game, crab, named(game, "crab"),
                           find_known(faro_game_content(game), FARO_FIELD, "battler:moves"), NULL,
                           NULL, 0),
        1);
}

static faro_span_type mark_of(const faro_game *game, const char *card, faro_entity target) {
    faro_text text;
    faro_game_describe(game, oldest(game, card), target, &text);
    assert_int_equal(text.span_count, 1);
    return text.spans[0].type;
}

static void a_number_is_marked_against_its_definition(void **state) {
    faro_game *game =
        start(state, "{`summon`: `post`}, {`summon`: `ogre`}, {`apply`: `might`, `stacks`: -2},"
                     "{`create`: `jab`, `to`: `hand`, `level`: 2},"
                     "{`enchant`: `honed`, `target`: `hand`},"
                     "{`apply`: `exposed`, `target`: `enemies[1]`}");
    assert_int_equal(mark_of(game, "jab", oldest(game, "post")), FARO_SPAN_NUMBER);
    assert_int_equal(mark_of(game, "jab", oldest(game, "ogre")), FARO_SPAN_RAISED);
    assert_int_equal(mark_of(game, "wild", oldest(game, "post")), FARO_SPAN_LOWERED);
}

static void a_definition_is_described_at_any_level(void **state) {
    static const struct {
        const char *name;
        int level;
        const char *text;
    } CASES[] = {
        {"jab", -1, "Deal 6 damage."},
        {"jab", 2, "Deal 9 damage."},
        {"jab", 99, "Deal 9 damage."},
        {"wild", 1, "Deal 2-7 damage."},
        {"surge", 1, "Deal X damage. Draw X cards."},
        {"plating", 1, "Gain X block at the end of your turn."},
        {"slow_match", 1, "Bursts for X, and fades by 1."},
        {"ogre.club", 1, "Attacks for 10."},
    };
    faro_game *game = start(state, "{`summon`: `post`}");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        faro_text text;
        faro_definition_describe_level(faro_game_content(game), named(game, CASES[i].name),
                                       CASES[i].level, &text);
        assert_string_equal(text.text, CASES[i].text);
    }
}

static void assert_reads_in_a_duel(fixture *made, const char *pack, const char *card,
                                   const char *expected) {
    made->content = load_with_mod(pack, NULL);
    made->game = start_named(made->content, "duel", 1);
    faro_text text;
    faro_game_describe(made->game, oldest(made->game, card), 0, &text);
    assert_string_equal(text.text, expected);
}

static void a_rivals_hand_is_mixed_with_the_deck(void **state) {
    fixture *made = *state;
    const char *pack = write_pack(
        made->folder, "duel", "",
        "{`zones`: {`hand`: {`seen_by`: `owner`}, `stock`: {`shared`: true, `seen_by`: `none`}},"
        " `stats`: {`rank`: {`of`: `card`}},"
        " `cards`: {`low`: {`rank`: 1}, `middle`: {`rank`: 4}, `high`: {`rank`: 9},"
        "   `spy`: {`rank`: 2, `description`: `{sum(hand, rank)} {sum(players[1].hand, rank)}`}},"
        " `scenes`: {`table`: {`moves`: {`id`: `wait`, `do`: []}}},"
        " `scenarios`: {`duel`: {`players`: 2, `scene`: `table`, `setup`: ["
        "   {`create`: `spy`, `to`: `hand`}, {`create`: `middle`, `to`: `players[1].hand`},"
        "   {`create`: [`low`, `high`], `to`: `stock`}]}}}");
    assert_reads_in_a_duel(made, pack, "spy", "2 1-9");
}

static void a_card_that_all_can_read_tells_nothing_of_the_movers_hand(void **state) {
    fixture *made = *state;
    const char *pack =
        write_pack(made->folder, "shop", "",
                   "{`zones`: {`hand`: {`seen_by`: `owner`}, `shelf`: {`shared`: true}},"
                   " `stats`: {`rank`: {`of`: `card`}},"
                   " `cards`: {`low`: {`rank`: 1}, `high`: {`rank`: 9},"
                   "   `scales`: {`description`: `{sum(hand, rank)}`}},"
                   " `scenes`: {`table`: {`moves`: {`id`: `wait`, `do`: []}}},"
                   " `scenarios`: {`duel`: {`players`: 2, `scene`: `table`, `setup`: ["
                   "   {`create`: `scales`, `to`: `shelf`}, {`create`: `low`, `to`: `hand`},"
                   "   {`create`: `high`, `to`: `players[1].hand`}]}}}");
    assert_reads_in_a_duel(made, pack, "scales", "1-9");
}

static void a_mistake_in_a_wording_warns_and_is_shown_as_written(void **state) {
    fixture *made = *state;
    const char *pack = write_pack(made->folder, "slips", "",
                                  "{`cards`: {`a`: {`description`:"
                                  " `{1|one} {if nothing: b} {if true} {if true: {2|c|d}} {`}}}");
    faro_report *report = faro_report_create();
    made->content = faro_content_load(&(faro_load_options){.game = pack}, report);
    int warnings = faro_report_count(report);
    faro_report_destroy(report);
    assert_non_null(made->content);
    assert_int_equal(warnings, 3);
    faro_text text;
    faro_definition_describe(made->content, find_known(made->content, FARO_DEFINITION, "a"), &text);
    assert_string_equal(text.text, "{1|one} {if nothing: b} {if true} d {");
}

int main(void) {
#define PREVIEW_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        PREVIEW_TEST(an_intent_follows_all_that_comes_before_the_move),
        PREVIEW_TEST(an_intent_aims_at_a_guard_who_has_one_too),
        PREVIEW_TEST(the_intent_of_the_stunned_is_cancelled),
        PREVIEW_TEST(an_intent_is_not_cancelled_by_the_death_of_the_hero),
        PREVIEW_TEST(an_intent_gives_ranges_and_counts_what_it_creates),
        PREVIEW_TEST(a_number_is_marked_against_its_definition),
        PREVIEW_TEST(a_definition_is_described_at_any_level),
        PREVIEW_TEST(a_rivals_hand_is_mixed_with_the_deck),
        PREVIEW_TEST(a_card_that_all_can_read_tells_nothing_of_the_movers_hand),
        PREVIEW_TEST(a_mistake_in_a_wording_warns_and_is_shown_as_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
