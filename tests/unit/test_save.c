#include "support/testing.h"

#include <stdio.h>
#include <string.h>

#include "support/report_checks.h"
#include "support/saved_games.h"
#include "support/written_game.h"

/* As a person would, who then takes the checksum out. The caller frees the result. */
static char *edit_save(const char *text, const char *old, const char *replacement) {
    char *unguarded = replace_first(text, "\"checksum\"", "\"none\"");
    char *edited = replace_first(unguarded, old, replacement);
    free(unguarded);
    return edited;
}

static void reload(faro_game *game) {
    char *text = save_text(game);
    faro_report *report = load_text(game, text, FARO_OK);
    assert_nothing_reported(report);
    faro_report_destroy(report);
    faro_free(text);
}

/* Moves go from one game to the other as text, since a load gives entities new handles. */
static void play_unbroken_and_reloaded(const faro_content *content, const char *scenario,
                                       uint64_t seed, int most_moves) {
    faro_game *unbroken = start_named(content, scenario, seed);
    faro_game *reloaded = start_named(content, scenario, seed);
    faro_rng dice = faro_rng_stream(seed, "test");
    reload(reloaded);
    for (int i = 0; i < most_moves && faro_game_seat(unbroken) != FARO_NO_SEAT; i++) {
        char text[FARO_MOVE_TEXT_SIZE];
        faro_move move = pick_any_move(unbroken, &dice);
        apply_text(reloaded, faro_move_format(unbroken, &move, text, sizeof text));
        assert_int_equal(faro_game_apply(unbroken, &move), FARO_OK);
        reload(reloaded);
        assert_int_equal(faro_game_hash(reloaded), faro_game_hash(unbroken));
        assert_int_equal(faro_game_seat(reloaded), faro_game_seat(unbroken));
        assert_int_equal(faro_game_move_count(reloaded), faro_game_move_count(unbroken));
    }
    assert_int_equal(faro_game_result(reloaded).winners, faro_game_result(unbroken).winners);
    faro_game_destroy(unbroken);
    faro_game_destroy(reloaded);
}

static void play_every_scenario(const char *folder, uint64_t seeds) {
    faro_content *content = load_with_mod(folder, NULL);
    for (faro_id id = 1; id <= faro_count(content, FARO_SCENARIO); id++) {
        const char *name = faro_full_name(content, FARO_SCENARIO, id);
        for (uint64_t seed = 0; seed < seeds && strcmp(name, "faro:upgrades") != 0; seed++) {
            play_unbroken_and_reloaded(content, name, seed, 80);
        }
    }
    faro_content_destroy(content);
}

static void saving_and_loading_after_every_move_changes_no_hash(void **state) {
    (void)state;
    play_every_scenario(FIGHTS_FOLDER, 12);
    play_every_scenario(SKIRMISH_FOLDER, 12);
    play_every_scenario(MARKET_FOLDER, 1);
    play_every_scenario(KIT_FOLDER, 4);
}

/* The hash covers every entity, and so the cards and prices on offer. The lists of moves show that
 * the player is offered the same, too. */
static void assert_same_offers(faro_game *game, faro_game *other) {
    int count = 0;
    int other_count = 0;
    const faro_move *moves = faro_game_moves(game, &count);
    const faro_move *other_moves = faro_game_moves(other, &other_count);
    assert_int_equal(count, other_count);
    assert_int_equal(faro_game_hash(game), faro_game_hash(other));
    for (int i = 0; i < count; i++) {
        char texts[2][FARO_MOVE_TEXT_SIZE];
        assert_string_equal(faro_move_format(game, &moves[i], texts[0], sizeof *texts),
                            faro_move_format(other, &other_moves[i], texts[1], sizeof *texts));
    }
}

typedef struct sights {
    int choices;
    int in_scene[3];
} sights;

static void note_decision(const faro_game *game, sights *seen) {
    static const char *const scenes[] = {"battler:combat", "runs:rewards", "runs:shop"};
    faro_decision now = faro_game_decision(game);
    seen->choices += now.is_choice;
    for (int i = 0; i < 3; i++) {
        seen->in_scene[i] += now.scene == faro_find(faro_game_content(game), FARO_SCENE, scenes[i]);
    }
}

static void climb_unbroken_and_reloaded(const faro_content *content, const char *scenario,
                                        uint64_t seed, sights *seen) {
    faro_game *unbroken = start_named(content, scenario, seed);
    faro_game *reloaded = start_named(content, scenario, seed);
    faro_bot *bot = faro_bot_create(content, "eager", NULL);
    faro_bot_reset(bot, seed, 0);
    while (!faro_game_result(unbroken).over) {
        char text[FARO_MOVE_TEXT_SIZE];
        faro_move move = *faro_bot_choose(bot, unbroken);
        apply_text(reloaded, faro_move_format(unbroken, &move, text, sizeof text));
        assert_int_equal(faro_game_apply(unbroken, &move), FARO_OK);
        reload(reloaded);
        assert_same_offers(reloaded, unbroken);
        note_decision(reloaded, seen);
        assert_true(faro_game_move_count(unbroken) < 20000);
    }
    faro_bot_destroy(bot);
    faro_game_destroy(unbroken);
    faro_game_destroy(reloaded);
}

static bool has_seen_all(const sights *seen) {
    return seen->choices && seen->in_scene[0] && seen->in_scene[1] && seen->in_scene[2];
}

static void whole_runs_that_are_reloaded_after_every_move_offer_the_same(void **state) {
    (void)state;
    faro_content *content = load_with_mod(BEACON_FOLDER, NULL);
    sights seen = {0};
    climb_unbroken_and_reloaded(content, "strong_climb", 1, &seen);
    for (uint64_t seed = 2; seed < 5 || (seed < 40 && !has_seen_all(&seen)); seed++) {
        climb_unbroken_and_reloaded(content, "climb", seed, &seen);
    }
    assert_true(has_seen_all(&seen));
    faro_content_destroy(content);
}

static faro_number exact_stat(const faro_game *game, const char *name) {
    faro_id stat = faro_find(faro_game_content(game), FARO_STAT, name);
    assert_int_not_equal(stat, 0);
    return faro_entity_stat(game, faro_game_player(game, 0), stat);
}

static void keeps_levels_and_the_order_of_enchantments(void **state) {
    (void)state;
    faro_content *content = load_with_mod(UPGRADES_FOLDER, NULL);
    faro_game *game = start_named(content, "faro:upgrades", 0);
    static const char *const moves[] = {"take lucky_catch", "enchant cosmic_flux",
                                        "take lucky_catch", "enchant void_shield",
                                        "enchant cosmic_flux"};
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        apply_text(game, moves[i]);
        reload(game);
    }
    assert_int_equal(exact_stat(game, "duplicateFishCatching"), FARO_ONE / 10);
    assert_int_equal(exact_stat(game, "health"), 2769 * FARO_ONE);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

/* Whatever loads must be fit to play, save and load again. */
static bool survives(faro_game *game, const char *sound, const char *text, size_t size) {
    assert_int_equal(faro_game_load(game, sound, strlen(sound), NULL), FARO_OK);
    uint64_t hash = faro_game_hash(game);
    faro_report *report = faro_report_create();
    bool loaded = faro_game_load(game, text, size, report) == FARO_OK;
    assert_true(loaded == (faro_report_error_count(report) == 0));
    faro_report_destroy(report);
    assert_true(loaded || faro_game_hash(game) == hash);
    faro_rng dice = faro_rng_stream(size, "test");
    for (int i = 0; loaded && i < 12 && faro_game_seat(game) != FARO_NO_SEAT; i++) {
        faro_move move = pick_any_move(game, &dice);
        assert_int_not_equal(faro_game_apply(game, &move), FARO_REFUSED);
    }
    char *again = save_text(game);
    assert_int_equal(faro_game_load(game, again, strlen(again), NULL), FARO_OK);
    faro_free(again);
    return loaded;
}

static void damage_saves_of(const char *folder, const char *scenario) {
    faro_content *content = load_with_mod(folder, NULL);
    faro_game *game = start_named(content, scenario, 3);
    faro_rng dice = faro_rng_stream(3, scenario);
    for (int i = 0; i < 6; i++) {
        faro_move move = pick_any_move(game, &dice);
        assert_int_equal(faro_game_apply(game, &move), FARO_OK);
    }
    char *sound = save_text(game);
    /* Without its checksum, damage reaches the checks behind that one. */
    char *unguarded = replace_first(sound, "\n  \"checksum\"", "\n  \"none\"");
    size_t size = strlen(unguarded);
    int loaded = 0;
    for (int i = 0; i < 400; i++) {
        char *text = replace_first(unguarded, "", "");
        damage_text(text, size, &dice);
        damage_text(text, size, &dice);
        loaded += survives(game, sound, text, size);
        free(text);
    }
    assert_in_range(loaded, 40, 360);
    for (size_t cut = 0; cut < size - 2; cut += 97) {
        assert_false(survives(game, sound, sound, cut));
    }
    free(unguarded);
    faro_free(sound);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void a_damaged_save_is_refused_or_fit_to_play(void **state) {
    (void)state;
    damage_saves_of(FIGHTS_FOLDER, "pylons");
}

/* A save of Caravan at its start, with `count` of `piece` put in before `mark`. Each "%d" in the
 * piece stands for its number, from 100, and then for the one before. The caller frees it. */
static char *save_with_many(faro_game *game, const char *mark, const char *piece, int count) {
    size_t size = (size_t)count * (strlen(piece) + 8) + strlen(mark) + 1;
    char *pieces = malloc(size);
    assert_non_null(pieces);
    size_t used = 0;
    for (int i = 0; i < count; i++) {
        used += (size_t)snprintf(pieces + used, size - used, piece, 100 + i, i ? 99 + i : 2);
    }
    (void)snprintf(pieces + used, size - used, "%s", mark);
    char *sound = save_text(game);
    char *roomy = edit_save(sound, "\"serial\": 14,\n", "\"serial\": 9999,\n");
    char *edited = replace_first(roomy, mark, pieces);
    free(roomy);
    free(pieces);
    faro_free(sound);
    return edited;
}

static void a_save_that_would_take_too_much_time_or_stack_is_refused(void **state) {
    (void)state;
    static const struct {
        const char *mark;
        const char *piece;
        int most;
        const char *error;
    } cases[] = {
        {"{\"id\": \"caravan\"",
         "{\"id\": \"p%d\", \"version\": \"1.0.%d\", \"hash\": \"0000000000000000\"},", 1998,
         "a save names at most 2000 packs"},
        {"{\"serial\": 3,",
         "{\"serial\": %d, \"id\": \"gilding\", \"kind\": \"enchantment\", \"on\": %d},", 64,
         "attachments hang on each other more than 64 deep"},
    };
    faro_content *content = load_with_mod(CARAVAN_FOLDER, NULL);
    for (size_t i = 0; i < 2 * sizeof cases / sizeof *cases; i++) {
        bool is_past = i % 2;
        faro_game *game = start_named(content, "journey", 1);
        char *text = save_with_many(game, cases[i / 2].mark, cases[i / 2].piece,
                                    cases[i / 2].most + is_past);
        faro_report *report = load_text(game, text, is_past ? FARO_BAD_INPUT : FARO_OK);
        if (is_past) {
            assert_reported(report, cases[i / 2].error);
        }
        faro_report_destroy(report);
        free(text);
        faro_game_destroy(game);
    }
    faro_content_destroy(content);
}

static void play_faults_before_it_hangs_more_than_a_save_may(void **state) {
    (void)state;
    faro_content *content = load_with_mod(CARAVAN_FOLDER, NULL);
    faro_game *game = start_named(content, "journey", 1);
    for (int depth = 1; depth <= 65; depth++) {
        char text[FARO_MOVE_TEXT_SIZE];
        faro_move move;
        (void)snprintf(text, sizeof text, "/enchant #%d gilding", 13 + depth);
        assert_int_equal(faro_move_parse(game, text, &move), FARO_OK);
        assert_int_equal(faro_game_apply(game, &move), depth <= 64 ? FARO_OK : FARO_FAULT);
    }
    assert_non_null(strstr(faro_game_error(game), "more than 64 deep"));
    reload(game);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void a_handle_to_an_entity_yet_to_come_loads_as_none(void **state) {
    (void)state;
    faro_content *content = load_with_mod(CARAVAN_FOLDER, NULL);
    faro_game *game = start_named(content, "journey", 1);
    char *sound = save_text(game);
    char *text = edit_save(sound, "stop\": {\"entity\": 12}", "stop\": {\"entity\": 15}");
    faro_report_destroy(load_text(game, text, FARO_OK));
    char *again = save_text(game);
    assert_null(strstr(again, "caravan:stop"));
    faro_free(again);
    free(text);
    faro_free(sound);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void names_what_is_wrong_with_a_save(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"faro-save", "faro-replay", "this is not a save"},
        {"\"version\": 1", "\"version\": 2", "open it with a newer Faro"},
        {"\"game\": \"fights\"", "\"game\": \"market\"", "a save of the game \"market\""},
        {"\"active\": 0", "\"active\": 1", "from 0 to 0"},
        {"{\"serial\": 2,", "{\"serial\": 1,", "listed twice"},
        {"\"player\": 0", "\"game\": true", "takes the place of another"},
        {"\"player\": 0", "\"on\": 2", "not listed before it"},
        {"\"player\": 0", "\"on\": 1", "lacks the game's own entity, or one of"},
    };
    faro_content *content = load_with_mod(FIGHTS_FOLDER, NULL);
    faro_game *game = start_named(content, "pylons", 1);
    char *sound = save_text(game);
    apply_text(game, "end_turn");
    uint64_t hash = faro_game_hash(game);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char *text = edit_save(sound, cases[i][0], cases[i][1]);
        faro_report *report = load_text(game, text, FARO_BAD_INPUT);
        assert_reported(report, cases[i][2]);
        assert_int_equal(faro_game_hash(game), hash);
        faro_report_destroy(report);
        free(text);
    }
    faro_free(sound);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void a_save_in_a_choice_opens_at_the_last_step_that_fits(void **state) {
    (void)state;
    faro_content *content = load_with_mod(SKIRMISH_FOLDER, NULL);
    faro_game *game = faro_game_create(content, NULL);
    assert_int_equal(faro_game_start(game, faro_default_scenario(content), 7), FARO_OK);
    apply_text(game, "play ship_s_log");
    uint64_t before_the_pick = faro_game_hash(game);
    apply_text(game, "pick foghorn");
    reload(game);
    assert_int_equal(faro_game_decision(game).picked_count, 1);
    char *sound = save_text(game);
    char *text = edit_save(sound, "pick foghorn", "pick nothing");
    faro_report *report = load_text(game, text, FARO_OK);
    assert_only_reported(report, "no longer fits");
    assert_int_equal(faro_game_hash(game), before_the_pick);
    faro_report_destroy(report);
    free(text);
    faro_free(sound);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void a_changed_card_stays_changed_and_its_twin_does_not(void **state) {
    (void)state;
    faro_content *content = load_with_mod(FIGHTS_FOLDER, NULL);
    faro_game *game = start_named(content, "maw", 1);
    faro_id cost = faro_find(content, FARO_STAT, "battler:cost");
    char *sound = save_text(game);
    char *unguarded = replace_first(sound, "\n  \"checksum\"", "\n  \"none\"");
    char *text = replace_first(unguarded, "\"id\": \"fights:jab\",",
                               "\"id\": \"fights:jab\", \"stats\": {\"battler:cost\": 7},");
    faro_report_destroy(load_text(game, text, FARO_OK));
    reload(game);
    int changed = 0;
    for (uint32_t serial = 1; serial < 30; serial++) {
        changed +=
            faro_entity_stat(game, faro_game_find_serial(game, serial), cost) == 7 * FARO_ONE;
    }
    assert_int_equal(changed, 1);
    free(text);
    free(unguarded);
    faro_free(sound);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

static void what_the_content_lacks_is_skipped_and_stays_stored(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"fights:crack", "fights:gone_card"},
        {"battler:hand", "battler:gone_zone"},
        {"battler:turn", "battler:gone_stat"},
    };
    faro_content *content = load_with_mod(FIGHTS_FOLDER, NULL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        faro_game *game = start_named(content, "maw", 1);
        char *sound = save_text(game);
        char *text = edit_save(sound, cases[i][0], cases[i][1]);
        faro_report *report = load_text(game, text, FARO_OK);
        assert_only_reported(report, "skipped, and stays stored");
        apply_text(game, "end_turn");
        char *later = save_text(game);
        assert_non_null(strstr(later, cases[i][1]));
        faro_report_destroy(load_text(game, later, FARO_OK));
        faro_report_destroy(report);
        faro_free(later);
        free(text);
        faro_free(sound);
        faro_game_destroy(game);
    }
    faro_content_destroy(content);
}

/* Both orders leave every entity in the same place, but the bell then gives another total. The
 * 300 that arrived before them are more than the hash sorts at once. */
static void the_order_in_which_abilities_arrived_is_hashed_and_saved(void **state) {
    static const char RULES[] =
        "{`stats`: {`total`: 1}, `signals`: {`rung`: {}},"
        " `zones`: {`box`: {}, `left`: {`in_play`: true}, `right`: {`in_play`: true},"
        "           `crowd`: {`in_play`: true}},"
        " `cards`: {`doubler`: {`on`: {`rung`: {`set`: `total`, `to`: `total * 2`}}},"
        "           `adder`: {`on`: {`rung`: {`add`: `total`}}}, `idler`: {`on`: {`rung`: []}}},"
        " `scenarios`: {`hall`: {`scene`: `hall`, `setup`: ["
        "   {`create`: [`doubler`, `adder`], `to`: `box`},"
        "   {`create`: {`idler`: 300}, `to`: `crowd`}]}},"
        " `scenes`: {`hall`: {`moves`: [{`id`: `ring`, `do`: {`emit`: `rung`}},"
        "   {`id`: `double`, `do`: {`move`: `box where definition == doubler`, `to`: `left`}},"
        "   {`id`: `add`, `do`: {`move`: `box where definition == adder`, `to`: `right`}}]}}}";
    faro_content *content = load_with_mod(write_pack(*state, "game", "", RULES), NULL);
    faro_game *games[] = {start_named(content, "hall", 1), start_named(content, "hall", 1)};
    apply_texts(games[0], (const char *[]){"double", "add", NULL});
    apply_texts(games[1], (const char *[]){"add", "double", NULL});
    assert_int_not_equal(faro_game_hash(games[0]), faro_game_hash(games[1]));
    for (int i = 0; i < 2; i++) {
        uint64_t hash = faro_game_hash(games[i]);
        reload(games[i]);
        assert_int_equal(faro_game_hash(games[i]), hash);
        apply_text(games[i], "ring");
        assert_int_equal(player_stat(games[i], 0, "total"), 3 + i);
        faro_game_destroy(games[i]);
    }
    faro_content_destroy(content);
}

/* 84 lists of 16,000 definitions take 52 MB, and each item is three values. */
static void a_save_with_too_many_values_to_open_is_not_written(void **state) {
    char rules[8192] =
        "{`cards`: {`a`: {}}, `scenes`: {`main`: {`moves`: {`go`: {`do`: []}}}}, `stats`: {";
    char setup[4096] = "{`let`: `all`, `be`: `map(range(1, 16000), a)`}";
    for (int i = 0; i < 84; i++) {
        snprintf(rules + strlen(rules), 64, "`n%d`: {`type`: `list of card definition`},", i);
        snprintf(setup + strlen(setup), 64, ",{`set`: `n%d`, `to`: `all`}", i);
    }
    snprintf(rules + strlen(rules), sizeof rules - strlen(rules),
             "}, `scenarios`: {`s`: {`scene`: `main`, `setup`: [%s]}}}", setup);
    const char *path = write_pack(*state, "g", ", `limits`: {`cells`: 1500000}", rules);
    faro_content *content = load_with_mod(path, NULL);
    faro_game *game = start_named(content, "s", 1);
    faro_report *report = faro_report_create();
    assert_null(faro_game_save(game, report));
    assert_non_null(strstr(faro_report_get(report, 0)->message, "more than 4000000 values"));
    faro_report_destroy(report);
    faro_game_destroy(game);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_and_loading_after_every_move_changes_no_hash),
        cmocka_unit_test(whole_runs_that_are_reloaded_after_every_move_offer_the_same),
        SCRATCH_TEST(the_order_in_which_abilities_arrived_is_hashed_and_saved),
        cmocka_unit_test(keeps_levels_and_the_order_of_enchantments),
        cmocka_unit_test(a_damaged_save_is_refused_or_fit_to_play),
        cmocka_unit_test(a_save_that_would_take_too_much_time_or_stack_is_refused),
        cmocka_unit_test(play_faults_before_it_hangs_more_than_a_save_may),
        cmocka_unit_test(a_handle_to_an_entity_yet_to_come_loads_as_none),
        cmocka_unit_test(a_save_in_a_choice_opens_at_the_last_step_that_fits),
        cmocka_unit_test(a_changed_card_stays_changed_and_its_twin_does_not),
        cmocka_unit_test(what_the_content_lacks_is_skipped_and_stays_stored),
        cmocka_unit_test(names_what_is_wrong_with_a_save),
        SCRATCH_TEST(a_save_with_too_many_values_to_open_is_not_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
