#include "support/testing.h"

#include <string.h>

#include "faro/record.h"
#include "support/played_games.h"
#include "support/report_checks.h"

static char *save(faro_game *game) {
    char *text = faro_game_save(game, NULL);
    assert_non_null(text);
    return text;
}

/* The caller destroys the report. */
static faro_report *load(faro_game *game, const char *text, faro_status expected) {
    faro_report *report = faro_report_create();
    faro_status status = faro_game_load(game, text, strlen(text), report);
    if (status != expected) {
        assert_reported(report, "(another status was expected)");
    }
    return report;
}

/* As a person would, who then takes the checksum out. The caller frees the result. */
static char *edit_save(const char *text, const char *old, const char *replacement) {
    char *unguarded = replace_first(text, "\"checksum\"", "\"none\"");
    char *edited = replace_first(unguarded, old, replacement);
    free(unguarded);
    return edited;
}

static void reload(faro_game *game) {
    char *text = save(game);
    faro_report *report = load(game, text, FARO_OK);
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
    play_every_scenario(MARKET_FOLDER, 4);
}

static faro_number player_stat(const faro_game *game, const char *name) {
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
    assert_int_equal(player_stat(game, "duplicateFishCatching"), FARO_ONE / 10);
    assert_int_equal(player_stat(game, "health"), 2769 * FARO_ONE);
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
    char *again = save(game);
    assert_int_equal(faro_game_load(game, again, strlen(again), NULL), FARO_OK);
    faro_free(again);
    return loaded;
}

/* Mostly changes a digit, since that leaves the text JSON. */
static void damage(char *text, size_t size, faro_rng *dice) {
    char *at = text + faro_rng_below(dice, size);
    if (faro_rng_below(dice, 4) > 0) {
        at += strcspn(at, "0123456789");
        if (*at) {
            *at = (char)('0' + faro_rng_below(dice, 10));
        }
    } else if (*at >= 'a' && *at <= 'z') {
        *at = 'q';
    } else {
        *at = "-{\"[ "[faro_rng_below(dice, 5)];
    }
}

static void damage_saves_of(const char *folder, const char *scenario) {
    faro_content *content = load_with_mod(folder, NULL);
    faro_game *game = start_named(content, scenario, 3);
    faro_rng dice = faro_rng_stream(3, scenario);
    for (int i = 0; i < 6; i++) {
        faro_move move = pick_any_move(game, &dice);
        assert_int_equal(faro_game_apply(game, &move), FARO_OK);
    }
    char *sound = save(game);
    /* Without its checksum, damage reaches the checks behind that one. */
    char *unguarded = replace_first(sound, "\n  \"checksum\"", "\n  \"none\"");
    size_t size = strlen(unguarded);
    int loaded = 0;
    for (int i = 0; i < 400; i++) {
        char *text = replace_first(unguarded, "", "");
        damage(text, size, &dice);
        damage(text, size, &dice);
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

static void names_what_is_wrong_with_a_save(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"faro-save", "faro-replay", "this is not a save"},
        {"\"version\": 1", "\"version\": 2", "open it with a newer Faro"},
        {"\"game\": \"fights\"", "\"game\": \"market\"", "a save of the game \"market\""},
        {"\"scenario\": \"fights:pylons", "\"scenario\": \"fights:pylon", "fights:pylons"},
        {"\"active\": 0", "\"active\": 1", "from 0 to 0"},
        {"battler:combat", "battler:wombat", "the save cannot go on"},
        {"{\"serial\": 2,", "{\"serial\": 1,", "listed twice"},
        {"\"player\": 0", "\"game\": true", "takes the place of another"},
        {"\"player\": 0", "\"on\": 2", "not listed before it"},
        {"\"player\": 0", "\"on\": 1", "lacks the game's own entity, or one of"},
    };
    faro_content *content = load_with_mod(FIGHTS_FOLDER, NULL);
    faro_game *game = start_named(content, "pylons", 1);
    char *sound = save(game);
    apply_text(game, "end_turn");
    uint64_t hash = faro_game_hash(game);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char *text = edit_save(sound, cases[i][0], cases[i][1]);
        faro_report *report = load(game, text, FARO_BAD_INPUT);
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
    char *sound = save(game);
    char *text = edit_save(sound, "pick foghorn", "pick nothing");
    faro_report *report = load(game, text, FARO_OK);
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
    char *sound = save(game);
    char *unguarded = replace_first(sound, "\n  \"checksum\"", "\n  \"none\"");
    char *text = replace_first(unguarded, "\"id\": \"fights:jab\",",
                               "\"id\": \"fights:jab\", \"stats\": {\"battler:cost\": 7},");
    faro_report_destroy(load(game, text, FARO_OK));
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
        char *sound = save(game);
        char *text = edit_save(sound, cases[i][0], cases[i][1]);
        faro_report *report = load(game, text, FARO_OK);
        assert_only_reported(report, "skipped, and stays stored");
        apply_text(game, "end_turn");
        char *later = save(game);
        assert_non_null(strstr(later, cases[i][1]));
        faro_report_destroy(load(game, later, FARO_OK));
        faro_report_destroy(report);
        faro_free(later);
        free(text);
        faro_free(sound);
        faro_game_destroy(game);
    }
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_and_loading_after_every_move_changes_no_hash),
        cmocka_unit_test(keeps_levels_and_the_order_of_enchantments),
        cmocka_unit_test(a_damaged_save_is_refused_or_fit_to_play),
        cmocka_unit_test(a_save_in_a_choice_opens_at_the_last_step_that_fits),
        cmocka_unit_test(a_changed_card_stays_changed_and_its_twin_does_not),
        cmocka_unit_test(what_the_content_lacks_is_skipped_and_stays_stored),
        cmocka_unit_test(names_what_is_wrong_with_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
