/* Tables in content, and what a program asks of a game to offer its moves. */
#include <string.h>

#include "faro/table.h"
#include "support/testing.h"
#include "support/written_game.h"

#define PARLOUR FARO_SOURCE_DIR "/tests/window/parlour"

static faro_content *load_with(scratch_folder *folder, const char *tables, faro_report *report) {
    const char *mod = write_pack(folder, "extra", ", `requires`: {`parlour`: `>=1.0.0`}", tables);
    return faro_content_load(&(faro_load_options){.game = PARLOUR, .mods = &mod, .mod_count = 1},
                             report);
}

static void a_mod_adds_a_widget_at_a_named_place(void **state) {
    faro_content *plain = load_valid(&(faro_load_options){.game = PARLOUR});
    faro_content *content = load_with(*state,
                                      "{`tables`: {`id`: `more`, `extends`: `scoring`, `widgets`: "
                                      "{`stat`: `mood`, `at`: `standing`}}}",
                                      NULL);
    faro_id table = faro_table_of_scene(content, find_known(content, FARO_SCENE, "scoring"));
    assert_int_equal(faro_table_get(content, table)->widget_count, 11);
    const faro_widget *added = faro_table_widget(content, table, 10);
    assert_int_equal(added->id, find_known(content, FARO_STAT, "mood"));
    assert_string_equal(faro_table_place(content, table, added->place)->name, "standing");
    assert_int_equal(added->area.width, 240);
    assert_int_equal(faro_table_of_scene(content, find_known(content, FARO_SCENE, "party")), 0);
    faro_game *before = start_watched(plain, "scoring", 1);
    faro_game *after = start_watched(content, "scoring", 1);
    assert_int_equal(faro_game_hash(before), faro_game_hash(after));
    faro_game_destroy(before);
    faro_game_destroy(after);
    faro_content_destroy(plain);
    faro_content_destroy(content);
}

/* From line 2. It destroys the report. */
static void check_one_mistake_a_line(faro_report *report, const char *const *expected, int count) {
    assert_int_equal(faro_report_count(report), count);
    for (int i = 0; i < count; i++) {
        assert_non_null(strstr(faro_report_get(report, i)->message, expected[i]));
        assert_int_equal(faro_report_get(report, i)->line, i + 2);
    }
    faro_report_destroy(report);
}

static void each_mistake_in_a_table_is_located(void **state) {
    static const char *const EXPECTED[] = {"did you mean \"standing\"",
                                           "within 1280 by 720",
                                           "did you mean \"hand\"",
                                           "is no bar",
                                           "has slots",
                                           "a key is one",
                                           "a widget needs one of",
                                           "scoer",
                                           "did you mean \"toss\""};
    faro_report *report = faro_report_create();
    assert_null(load_with(*state,
                          "{`tables`: {`id`: `more`, `extends`: `scoring`, `widgets`: [\n"
                          "{`stat`: `mood`, `at`: `standng`},\n"
                          "{`stat`: `mood`, `at`: [1200, 0, 100, 100]},\n"
                          "{`zone`: `hnad`, `at`: `standing`},\n"
                          "{`stat`: `score`, `as`: `bar`, `at`: `standing`},\n"
                          "{`zone`: `lane`, `as`: `fan`, `at`: `standing`},\n"
                          "{`button`: `sell`, `key`: `F1`, `at`: `standing`},\n"
                          "{`at`: `standing`},\n"
                          "{`text`: `{scoer}`, `at`: `standing`}],\n"
                          "`moves`: {`tosss`: {}}}}",
                          report));
    check_one_mistake_a_line(report, EXPECTED, sizeof EXPECTED / sizeof *EXPECTED);
}

#define TOLD_GAME(players)                                                                         \
    "{`cards`: {`acorn`: {}, `bell`: {}}, `players`: {`north`: {}, `south`: {}},"                  \
    " `zones`: {`hand`: {`seen_by`: `owner`}},"                                                    \
    " `signals`: {`paid`: {`fields`: [`payer: player`, `sum`, `summit`, `with: card`, `from: "     \
    "zone`]}},"                                                                                    \
    " `scenes`: {`main`: {`moves`: [{`id`: `pay`, `do`: [{`let`: `coin`, `be`: `first(hand)`},"    \
    "   {`emit`: `paid`, `payer`: `player`, `sum`: 1.5, `summit`: 12, `with`: `coin`, `from`: "    \
    "`hand`},"                                                                                     \
    "   {`transform`: `coin`, `into`: `bell`}, {`destroy`: `hand`}]}]}},"                          \
    " `scenarios`: {`only`: {`scene`: `main`, `players`: " players                                 \
    ", `setup`: {`create`: `acorn`, `to`: `hand`}}},"                                              \
    " `tables`: {`id`: `top`, `signals`: {`paid`: {`seconds`: 0.5,"                                \
    "   `text`: `{summit}\xc3\x97{sum}! {payer} pays {with} from {from}`}}}}"

static faro_text callout_as_seen(const char *rules, int viewer) {
    faro_content *content = load_written("told", rules);
    faro_id table = find_known(content, FARO_TABLE, "top");
    const faro_callout *callout =
        faro_table_callout(content, table, find_known(content, FARO_SIGNAL, "paid"));
    assert_int_equal(callout->seconds, FARO_ONE / 2);
    assert_null(faro_table_callout(content, table, find_known(content, FARO_SIGNAL, "moved")));
    faro_game *game = start_watched(content, "only", 1);
    faro_move move;
    assert_int_equal(faro_move_parse(game, "pay", &move), FARO_OK);
    assert_int_equal(faro_game_apply(game, &move), FARO_OK);
    faro_text text = {0};
    for (int i = 0; i < faro_game_event_count(game); i++) {
        faro_event event;
        if (faro_game_event(game, i, viewer, &event) && event.signal == callout->signal) {
            faro_callout_write(game, callout, &event, &text);
        }
    }
    faro_game_destroy(game);
    faro_content_destroy(content);
    return text;
}

static void a_callout_names_the_fields_of_its_signal_as_they_were_seen(void **state) {
    (void)state;
    faro_text text = callout_as_seen(TOLD_GAME("[`north`, `south`]"), 0);
    assert_string_equal(text.text, "12\xc3\x97"
                                   "1.5! North pays Acorn from Hand");
    assert_int_equal(text.span_count, 0);
    text = callout_as_seen(TOLD_GAME("[`north`, `north`]"), 1);
    assert_string_equal(text.text, "12\xc3\x97"
                                   "1.5! Player 1 pays ? from Hand");
    assert_int_equal(text.span_count, 1);
    assert_int_equal(text.spans[0].type, FARO_SPAN_SEAT);
    assert_int_equal(text.spans[0].seat, 0);
}

static void a_corner_shows_a_number_or_a_word(void **state) {
    faro_content *content =
        load_with(*state,
                  "{`stats`: {`pip`: {`of`: `card`, `type`: `text`}},"
                  " `tables`: {`id`: `more`, `face`: {`top_left`: `pip`, `top_right`: `rank`}}}",
                  NULL);
    const faro_id *badges =
        faro_table_get(content, find_known(content, FARO_TABLE, "more"))->badges;
    assert_int_equal(badges[0], find_known(content, FARO_STAT, "pip"));
    assert_int_equal(badges[1], find_known(content, FARO_STAT, "rank"));
    faro_content_destroy(content);
    faro_report *report = faro_report_create();
    assert_null(
        load_with(*state, "{`tables`: {`id`: `more`,\n`face`: {`top_left`: `tags`}}}", report));
    check_one_mistake_a_line(report, (const char *const[]){"neither a number nor a word"}, 1);
}

static void each_mistake_in_a_callout_is_located(void **state) {
    static const char *const EXPECTED[] = {"did you mean \"drawn\"",
                                           "has no field \"entiyt\"; did you mean \"entity\"",
                                           "from 0 to 5 seconds"};
    faro_report *report = faro_report_create();
    assert_null(load_with(*state,
                          "{`tables`: {`id`: `more`, `extends`: `scoring`, `signals`: {\n"
                          "`drawnn`: {},\n"
                          "`moved`: {`text`: `{entiyt}`},\n"
                          "`shuffled`: {`seconds`: 6}}}}",
                          report));
    check_one_mistake_a_line(report, EXPECTED, sizeof EXPECTED / sizeof *EXPECTED);
}

static void a_text_tells_no_secret_unless_it_is_told_to(void **state) {
    faro_content *content =
        load_with(*state,
                  "{`tables`: {`id`: `spy`, `places`: {`all`: [0, 0, 99, 99]}, `widgets`: ["
                  "{`text`: `{first(target.hand).rank}`, `at`: `all`},"
                  "{`text`: `{first(target.hand).rank}`, `reveals`: true, `at`: `all`}]}}",
                  NULL);
    faro_id table = faro_table_of_scene(content, find_known(content, FARO_SCENE, "party"));
    faro_game *game = start_watched(content, "party", 1);
    faro_text text;
    faro_entity second = faro_game_player(game, 1);
    assert_true(faro_widget_read(game, faro_table_widget(content, table, 0), 0, second, &text));
    assert_string_equal(text.text, "?");
    assert_true(faro_widget_read(game, faro_table_widget(content, table, 0), 1, second, &text));
    assert_string_equal(text.text, "7");
    assert_true(faro_widget_read(game, faro_table_widget(content, table, 1), 0, second, &text));
    assert_string_equal(text.text, "7");
    faro_game_destroy(game);
    faro_content_destroy(content);
}

#define SKIRMISH FARO_SOURCE_DIR "/tests/games/skirmish"

static faro_content *load_fight_with(scratch_folder *folder, const char *content,
                                     faro_report *report) {
    const char *mod = write_pack(folder, "extra", ", `requires`: {`skirmish`: `*`}", content);
    return faro_content_load(&(faro_load_options){.game = SKIRMISH, .mods = &mod, .mod_count = 1},
                             report);
}

static void widgets_at_the_places_of_views_go_by_their_conditions(void **state) {
    faro_content *content = load_fight_with(
        *state,
        "{`enemies`: [{`id`: `small`, `max_hp`: 3, `moves`: {`id`: `wait`, `do`: []}},"
        "             {`id`: `big`, `max_hp`: 30, `moves`: {`id`: `wait`, `do`: []}}],"
        " `players`: {`id`: `plain`, `max_hp`: 9},"
        " `scenarios`: {`id`: `pair`, `players`: [`plain`], `scene`: `combat`,"
        "               `setup`: [{`summon`: `small`}, {`summon`: `big`}]},"
        " `tables`: {`id`: `more`, `extends`: `screens`, `widgets`: ["
        "  {`stat`: `turn`, `at`: `top_bar`},"
        "  {`stat`: `energy`, `at`: `hero`, `if`: `turn > 1`},"
        "  {`stat`: `hp`, `at`: `enemy`, `if`: `target.hp > hp`, `tooltip`: `{target.hp} to "
        "go`}]}}",
        NULL);
    faro_game *game = start_watched(content, "pair", 1);
    faro_placed_widget found[4];
    assert_int_equal(faro_game_widgets(game, 0, found, 4), 2);
    assert_int_equal(found[0].holder, faro_game_entity(game));
    assert_string_equal(found[1].place->name, "enemy");
    assert_int_equal(faro_entity_definition(game, found[1].holder),
                     find_known(content, FARO_DEFINITION, "big"));
    faro_text tooltip;
    faro_widget_explain(game, found[1].widget, 0, found[1].target, &tooltip);
    assert_string_equal(tooltip.text, "30 to go");
    faro_move end = {find_known(content, FARO_MOVE, "end_turn")};
    assert_int_equal(faro_game_apply(game, &end), FARO_OK);
    assert_int_equal(faro_game_widgets(game, 0, found, 4), 3);
    found[2].widget = NULL;
    assert_int_equal(faro_game_widgets(game, 0, found, 2), 3);
    assert_null(found[2].widget);
    assert_int_equal(faro_game_widgets(game, 0, NULL, 0), 3);
    assert_int_equal(faro_table_of_scene(content, faro_game_decision(game).scene), 0);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void each_mistake_at_the_place_of_a_view_is_located(void **state) {
    static const char *const EXPECTED[] = {"did you mean \"energy\"",
                                           "it has ally, end_turn, enemy",
                                           "expected the name of a place",
                                           "who have no zones",
                                           "use the keys",
                                           "no room for a panel",
                                           "is a command",
                                           "this button never shows",
                                           "has this key too"};
    faro_report *report = faro_report_create();
    assert_null(
        load_fight_with(*state,
                        "{`tables`: {`id`: `more`, `extends`: `screens`, `widgets`: [\n"
                        "{`stat`: `hp`, `at`: `enrgy`},\n"
                        "{`stat`: `hp`, `at`: `somewhere_else`},\n"
                        "{`stat`: `hp`, `at`: [0, 0, 100, 100]},\n"
                        "{`zone`: `hand`, `at`: `enemy`},\n"
                        "{`button`: `end_turn`, `key`: `e`, `at`: `hero`},\n"
                        "{`panel`: `log`, `at`: `hero`},\n"
                        "{`button`: `wager`, `at`: `hero`},\n"
                        "{`button`: `doze`, `key`: `z`, `at`: `hero`},\n"
                        "{`button`: `play`, `key`: `z`, `at`: `hero`}]},\n"
                        "`scenes`: {`id`: `inn`, `moves`: {`id`: `doze`, `do`: []}},"
                        "`patches`: {`scene`: `combat`, `append`: {`moves`: "
                        "{`id`: `wager`, `pick`: {`name`: `coins`, `type`: `count`}, `do`: []}}}}",
                        report));
    assert_int_equal(faro_report_count(report), sizeof EXPECTED / sizeof *EXPECTED);
    for (int i = 0; i < faro_report_count(report); i++) {
        assert_non_null(strstr(faro_report_get(report, i)->message, EXPECTED[i]));
        assert_int_equal(faro_report_get(report, i)->line, i + 2);
    }
    faro_report_destroy(report);
}

static void candidates_slots_and_sight_can_be_asked_for(void **state) {
    (void)state;
    faro_content *content = load_valid(&(faro_load_options){.game = PARLOUR});
    faro_game *game = start_watched(content, "party", 1);
    faro_value found[2];
    faro_move move = {find_known(content, FARO_MOVE, "bet")};
    assert_int_equal(faro_game_candidates(game, &move, 0, found, 2), 2);
    assert_int_equal(faro_game_candidates(game, &move, 1, found, 2), FARO_ANY_NUMBER);
    assert_int_equal(faro_game_candidates(game, &move, 2, found, 2), 0);
    move.id = find_known(content, FARO_MOVE, "steal");
    assert_int_equal(faro_game_candidates(game, &move, 0, found, 2), 4);
    assert_false(faro_entity_is_seen(game, found[0], 0));
    assert_true(faro_entity_is_seen(game, found[0], 1));
    assert_int_equal(faro_zone_sight(game, faro_entity_zone(game, found[0]), 0), FARO_UNSEEN);
    faro_zone lane = faro_zone_of(game, find_known(content, FARO_ZONE, "lane"), 3);
    assert_int_equal(faro_entity_position(game, faro_zone_slot(game, lane, 2)), 2);
    assert_int_equal(faro_zone_slot(game, lane, 3), 0);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_mod_adds_a_widget_at_a_named_place),
        SCRATCH_TEST(each_mistake_in_a_table_is_located),
        cmocka_unit_test(a_callout_names_the_fields_of_its_signal_as_they_were_seen),
        SCRATCH_TEST(a_corner_shows_a_number_or_a_word),
        SCRATCH_TEST(each_mistake_in_a_callout_is_located),
        SCRATCH_TEST(a_text_tells_no_secret_unless_it_is_told_to),
        SCRATCH_TEST(widgets_at_the_places_of_views_go_by_their_conditions),
        SCRATCH_TEST(each_mistake_at_the_place_of_a_view_is_located),
        cmocka_unit_test(candidates_slots_and_sight_can_be_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
