/* Cues, hints and bar layers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "faro/names.h"
#include "faro/record.h"
#include "faro/show.h"
#include "support/game_reading.h"
#include "support/report_checks.h"
#include "support/testing.h"
#include "support/written_game.h"

#define CUES_FOLDER FARO_SOURCE_DIR "/tests/games/cues"
#define BATTLER ", `requires`: {`battler`: `*`}"

/* The rules of that game, with nothing about the show. */
static const char *const BARE =
    "{`players`: {`knight`: {`max_hp`: 40, `starting_deck`: {`jab`: 2, `sting`: 2, `brace`: 1}}},"
    " `cards`: {`jab`: {`type`: `attack`, `cost`: 1, `aim`: `enemies`,"
    "   `play`: [{`attack`: 3}, {`attack`: `random(1, 4)`}]},"
    "  `sting`: {`cost`: 1, `aim`: `enemies`,"
    "   `play`: [{`apply`: `venom`, `stacks`: 4}, {`apply`: `tally`}]},"
    "  `brace`: {`play`: [{`repeat`: 2, `do`: {`block`: 2}}, {`defer`: {`block`: 1}}]}},"
    " `statuses`: {`tally`: {},"
    "  `venom`: {`debuff`: true, `on`: {`turn_started`: {`lose_hp`: `stacks`}}}},"
    " `enemies`: {`ogre`: {`max_hp`: 30, `moves`: {`club`: {`do`: {`attack`: `random(2, 5)`}}}}},"
    " `scenarios`: {`pair`: {`scene`: `combat`, `setup`: {`summon`: `ogre`, `times`: 2}}}}";

static const char *name_of(const faro_game *game, faro_entity entity) {
    return faro_name(faro_game_content(game), FARO_DEFINITION,
                     faro_entity_definition(game, entity));
}

/* The cues of the last move, with a "*" for each hit between them. */
static const char *cues_seen_by(const faro_game *game, int viewer) {
    static const faro_category SORTS[] = {[FARO_CUE_SOUND] = FARO_SOUND,
                                          [FARO_CUE_MUSIC] = FARO_MUSIC,
                                          [FARO_CUE_ANIMATION] = FARO_ANIMATION,
                                          [FARO_CUE_HINT] = FARO_HINT};
    static char text[1024];
    const faro_content *content = faro_game_content(game);
    text[0] = '\0';
    for (int i = 0; i < faro_game_event_count(game); i++) {
        faro_event event = {0};
        faro_cue cue;
        size_t used = strlen(text);
        if (faro_game_event(game, i, viewer, &event) && faro_event_cue(content, &event, &cue)) {
            (void)snprintf(text + used, sizeof text - used, "%s@%s ",
                           cue.id ? faro_name(content, SORTS[cue.type], cue.id) : cue.text,
                           name_of(game, cue.owner));
        } else if (event.signal &&
                   event.signal == faro_find(content, FARO_SIGNAL, FARO_BATTLER_SIGNAL_DAMAGED)) {
            (void)snprintf(text + used, sizeof text - used, "* ");
        }
    }
    return text;
}

static const char *cues_after(faro_game *game, const char *move) {
    apply_text(game, move);
    return cues_seen_by(game, FARO_REFEREE);
}

static void cues_come_in_order_with_the_other_events(void **state) {
    (void)state;
    faro_content *content = load_with_mod(CUES_FOLDER, NULL);
    faro_game *game = start_watched(content, "pair", 1);
    assert_non_null(strstr(cues_seen_by(game, 0), "Who goes there?@ogre Who goes there?@ogre "));
    assert_non_null(strstr(cues_seen_by(game, 0), "cards@game "));
    assert_string_equal(cues_after(game, "play jab ogre"),
                        "open@knight slash@ogre * hit@knight * ");
    assert_string_equal(cues_after(game, "play sting ogre"), "rise@ogre rise@ogre ");
    assert_string_equal(cues_after(game, "play sting ogre"), "debuff@ogre rise@ogre rise@ogre ");
    assert_string_equal(cues_after(game, "play brace"), "block@knight block@knight ring@knight ");
    assert_string_equal(
        cues_after(game, "end_turn"),
        "flash@ogre * shake@ogre * shake@ogre * page@knight page@knight cards@game ");
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void a_cue_about_a_hidden_card_is_hidden(void **state) {
    faro_content *content = load_valid(&(faro_load_options){
        .game = write_pack(*state, "g", "",
                           "{`zones`: {`hand`: {`seen_by`: `owner`}},"
                           " `cards`: {`ace`: {`cues`: {`created`: {`sound`: `gold`}}}},"
                           " `scenes`: {`s`: {`moves`: {`wait`: {`do`: []}}}},"
                           " `scenarios`: {`two`: {`scene`: `s`, `players`: [`player`, `player`],"
                           "  `setup`: {`create`: `ace`, `to`: `first(players).hand`}}}}")});
    faro_game *game = start_watched(content, "two", 1);
    assert_string_equal(cues_seen_by(game, 0), "gold@player ");
    assert_string_equal(cues_seen_by(game, 1), "");
    faro_game_destroy(game);
    faro_content_destroy(content);
}

/* Plays three games in step: watched with cues, unwatched with cues, and watched without. */
static void play_in_step(const faro_content *loud, const faro_content *bare, const char *path,
                         uint64_t seed) {
    faro_game *games[] = {start_watched(loud, "pair", seed), faro_game_create(loud, NULL),
                          start_watched(bare, "pair", seed)};
    assert_int_equal(faro_game_start(games[1], faro_game_scenario(games[0]), seed), FARO_OK);
    faro_recorder *recorder = faro_recorder_create(games[0], path, NULL);
    faro_rng dice = faro_rng_stream(seed, "test");
    while (!faro_game_result(games[0]).over) {
        faro_move move = pick_any_move(games[0], &dice);
        char text[FARO_MOVE_TEXT_SIZE];
        (void)faro_move_format(games[0], &move, text, sizeof text);
        (void)read_everything(games[0]);
        assert_int_equal(faro_recorder_apply(recorder, &move), FARO_OK);
        for (int i = 1; i < 3; i++) {
            apply_text(games[i], text);
            assert_int_equal(faro_game_hash(games[i]), faro_game_hash(games[0]));
        }
    }
    assert_int_equal(faro_recorder_finish(recorder, NULL), FARO_OK);
    for (int i = 0; i < 3; i++) {
        faro_game_destroy(games[i]);
    }
}

static void a_replay_verifies_with_every_cue_and_the_theme_taken_out(void **state) {
    faro_content *loud = load_with_mod(CUES_FOLDER, NULL);
    faro_content *bare = load_with_mod(write_pack(*state, "cues", BATTLER, BARE), NULL);
    const char *path = scratch_folder_path(*state, "replay.jsonl");
    for (uint64_t seed = 1; seed <= 8; seed++) {
        play_in_step(loud, bare, path, seed);
        assert_int_equal(faro_replay_verify(bare, path, NULL, NULL), FARO_OK);
    }
    faro_content_destroy(loud);
    faro_content_destroy(bare);
}

static void a_preview_has_no_cues_and_raises_none(void **state) {
    (void)state;
    faro_content *content = load_with_mod(CUES_FOLDER, NULL);
    faro_game *game = start_watched(content, "pair", 1);
    faro_move move;
    assert_int_equal(faro_move_parse(game, "play jab ogre", &move), FARO_OK);
    int events = faro_game_event_count(game);
    faro_preview previews[8];
    int count =
        faro_game_preview(game, move.picks[0], faro_entity_definition(game, move.picks[0]),
                          find_known(content, FARO_FIELD, "play"), move.picks[1], previews, 8);
    assert_int_equal(count, 2);
    assert_int_equal(previews[0].action, find_known(content, FARO_ACTION, "attack"));
    assert_int_equal(previews[1].action, previews[0].action);
    assert_int_equal(faro_game_event_count(game), events);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void a_cue_that_runs_away_is_no_fault(void **state) {
    faro_content *content = load_valid(&(faro_load_options){
        .game =
            write_pack(*state, "g", ", `limits`: {`cells`: 1024}",
                       "{`stats`: {`n`: 5000}, `scenarios`: {`one`: {`scene`: `s`}},"
                       " `scenes`: {`s`: {`moves`: {`go`: {`do`: ["
                       "  {`say`: `Many`, `if`: `sum(range(0, n), it) < 0`}, {`add`: `n`}]}}}}}")});
    faro_game *game = start_watched(content, "one", 1);
    assert_string_equal(cues_after(game, "go"), "");
    assert_int_equal(player_stat(game, 0, "n"), 5001);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void a_hint_is_new_once_for_each_player(void **state) {
    faro_content *content = load_with_mod(CUES_FOLDER, NULL);
    faro_id hint = find_known(content, FARO_HINT, "cards");
    const char *one = scratch_folder_path(*state, "one/deep");
    faro_report *report = faro_report_create();
    assert_true(faro_hint_take(content, one, hint, report));
    assert_false(faro_hint_take(content, one, hint, report));
    assert_true(faro_hint_take(content, scratch_folder_path(*state, "two"), hint, report));
    assert_true(faro_hints_forget(content, one, report));
    assert_true(faro_hint_take(content, one, hint, report));
    write_json(*state, "one/deep/hints.json",
               "\xef\xbb\xbf{`format`: `faro-hints`, `version`: 1,\r\n `seen`: [`mod:other`]}");
    assert_true(faro_hint_take(content, one, hint, report));
    char *kept = read_all_text(scratch_folder_path(*state, "one/deep/hints.json"));
    assert_non_null(strstr(kept, "mod:other"));
    free(kept);
    assert_true(faro_hint_put_back(content, one, hint, report));
    kept = read_all_text(scratch_folder_path(*state, "one/deep/hints.json"));
    assert_non_null(strstr(kept, "mod:other"));
    free(kept);
    assert_true(faro_hint_take(content, one, hint, report));
    assert_nothing_reported(report);

    const char *newer =
        write_json(*state, "two/hints.json", "{`format`: `faro-hints`, `version`: 9}");
    assert_true(faro_hint_take(content, scratch_folder_path(*state, "two"), hint, report));
    assert_only_reported(report, "hints.json");
    assert_false(faro_hint_put_back(content, scratch_folder_path(*state, "two"), hint, NULL));
    kept = read_all_text(newer);
    assert_non_null(strstr(kept, "9"));
    free(kept);
    faro_report_destroy(report);
    faro_content_destroy(content);
}

static const char *layers_of(const faro_game *game, const char *bar, int capacity) {
    static char text[256];
    faro_layer layers[8];
    int count = faro_entity_layers(game, faro_game_player(game, 0),
                                   find_known(faro_game_content(game), FARO_STAT, bar), 0, layers,
                                   capacity);
    text[0] = '\0';
    for (int i = 0; i < count && i < capacity; i++) {
        size_t used = strlen(text);
        (void)snprintf(text + used, sizeof text - used, "%s %d-%d ",
                       name_of(game, layers[i].source), (int)(layers[i].low / FARO_ONE),
                       (int)(layers[i].high / FARO_ONE));
    }
    return text;
}

static void layers_stack_from_the_value_and_stay_within_the_bar(void **state) {
    faro_content *content = load_valid(&(faro_load_options){
        .game = write_pack(
            *state, "g", BATTLER,
            "{`stats`: {`breath`: {`max`: `lungs`}, `lungs`: 9, `hidden`: {`of`: `enemy`}},"
            " `players`: {`p`: {`max_hp`: 20, `hp`: 10, `starting_relics`: `salve`}},"
            " `relics`: {`salve`: {`bar_layer`: {`amount`: 99, `gain`: true, `colour`: `good`}}},"
            " `statuses`: {`idle`: {`hidden`: true, `bar_layer`: {`amount`: -1, `colour`: `bad`}},"
            "  `venom`: {`bar_layer`: {`amount`: `2 * stacks`, `colour`: `bad`}},"
            "  `doom`: {`bar_layer`: [{`amount`: 50, `colour`: `bad`},"
            "   {`amount`: 2, `colour`: `bad`, `bar`: `breath`}]}},"
            " `enemies`: {`e`: {`hidden`: 3}}, `scenarios`: {`s`: {`scene`: `combat`, `setup`: ["
            "  {`summon`: `e`}, {`apply`: `idle`}, {`apply`: `venom`, `stacks`: 2},"
            "  {`apply`: `doom`}]}}}")});
    faro_game *game = start_watched(content, "s", 1);
    assert_string_equal(layers_of(game, "hp", 8), "venom 6-10 doom 0-6 salve 10-20 ");
    assert_string_equal(layers_of(game, "hp", 1), "venom 6-10 ");
    assert_int_equal(faro_entity_layers(game, faro_game_player(game, 0),
                                        find_known(content, FARO_STAT, "hp"), 0, NULL, 0),
                     3);
    assert_string_equal(layers_of(game, "breath", 8), "doom 7-9 ");
    assert_string_equal(layers_of(game, "block", 8), "");
    assert_true(faro_definition_is_hidden(content, find_known(content, FARO_DEFINITION, "idle")));
    /* A pack's own stat keeps its name. */
    assert_false(faro_definition_is_hidden(content, find_known(content, FARO_DEFINITION, "e")));
    faro_game_destroy(game);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cues_come_in_order_with_the_other_events),
        SCRATCH_TEST(a_cue_about_a_hidden_card_is_hidden),
        SCRATCH_TEST(a_replay_verifies_with_every_cue_and_the_theme_taken_out),
        cmocka_unit_test(a_preview_has_no_cues_and_raises_none),
        SCRATCH_TEST(a_cue_that_runs_away_is_no_fault),
        SCRATCH_TEST(a_hint_is_new_once_for_each_player),
        SCRATCH_TEST(layers_stack_from_the_value_and_stay_within_the_bar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
