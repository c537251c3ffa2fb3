/* Angler without its window: what each stat does to a day, and what its loop relies on. */
#include "faro/sim.h"
#include "support/testing.h"
#include "support/written_game.h"

#include <stdio.h>
#include <string.h>

#define ANGLER FARO_SOURCE_DIR "/external/games/angler"

enum { MORE = 1, LESS = -1 };

/* A bot fishes one day with the stat as it is, and one with `value`. `measure` is added up over the
 * moves of each day, and the two sums must be at least a fifth apart. */
static const struct {
    const char *stat;
    const char *value;
    const char *measure;
    int direction;
} trials[] = {
    {"dayLengthMultiplier", "0.5", "1", LESS},
    {"fishSpawnMultiplier", "0.4", "count(lake)", LESS},
    {"fishScaleMultiplier", "2", "earned / max(1, catches)", MORE},
    {"lureRadiusMultiplier", "2.5", "count(lake, mood == keen)", MORE},
    {"reelingDistanceMultiplier", "0.25", "catches", LESS},
    {"fishFleeDistanceMultiplier", "3", "abs(bolt) + count(lake, mood == scared)", MORE},
    {"fishingLineMaxLength", "40", "lure_y", LESS},
    {"fishingLineHealth", "0", "line_strength - line", MORE},
    {"fishingLineMaxHealth", "0.25", "snaps", MORE},
    {"piranhaSpawnRate", "3", "count(shoal)", MORE},
    {"piranhaSpawnable", "false", "count(shoal)", LESS},
    {"duplicateFishCatching", "1", "catches", MORE},
};

enum { TRIAL_COUNT = sizeof trials / sizeof *trials };

/* There is a scenario for each stat, and a plain one. Each has every measure. */
static faro_content *load_trials(scratch_folder *folder) {
    static char text[16384];
    char measures[1024] = "";
    for (int i = 0; i < TRIAL_COUNT; i++) {
        size_t used = strlen(measures);
        (void)snprintf(measures + used, sizeof measures - used, "`m%c`: `%s`,", 'a' + i,
                       trials[i].measure);
    }
    (void)snprintf(text, sizeof text,
                   "{`scenarios`: [{`id`: `plain`, `scene`: `fishing`, `metrics`: {%s}},",
                   measures);
    for (int i = 0; i < TRIAL_COUNT; i++) {
        size_t used = strlen(text);
        (void)snprintf(
            text + used, sizeof text - used,
            "{`id`: `%s`, `scene`: `fishing`, `setup`: {`set`: `%s`, `to`: %s}, `metrics`: {%s}}%s",
            trials[i].stat, trials[i].stat, trials[i].value, measures,
            i + 1 < TRIAL_COUNT ? "," : "]}");
    }
    const char *mod = write_pack(folder, "trials", ", `requires`: {`angler`: `*`}", text);
    return load_valid(&(faro_load_options){.game = ANGLER, .mods = &mod, .mod_count = 1});
}

static void fish_one_day(const faro_content *content, const char *scenario,
                         faro_number sums[TRIAL_COUNT]) {
    faro_game *game = faro_game_create(content, &(faro_game_options){.disposable = true});
    faro_bot *bot = faro_bot_create(content, "fisher", NULL);
    faro_id fishing = find_known(content, FARO_SCENE, "fishing");
    assert_int_equal(faro_game_start(game, find_known(content, FARO_SCENARIO, scenario), 1),
                     FARO_OK);
    while (!faro_game_result(game).over && faro_game_decision(game).scene == fishing) {
        for (int i = 0; i < TRIAL_COUNT; i++) {
            sums[i] += faro_game_metric(game, 1 + i);
        }
        assert_int_equal(faro_game_apply(game, faro_bot_choose(bot, game)), FARO_OK);
    }
    faro_bot_destroy(bot);
    faro_game_destroy(game);
}

static void each_of_the_twelve_stats_changes_a_day(void **state) {
    faro_content *content = load_trials(*state);
    faro_number plain[TRIAL_COUNT] = {0};
    fish_one_day(content, "plain", plain);
    for (int i = 0; i < TRIAL_COUNT; i++) {
        faro_number changed[TRIAL_COUNT] = {0};
        fish_one_day(content, trials[i].stat, changed);
        faro_number high = trials[i].direction == MORE ? changed[i] : plain[i];
        faro_number low = trials[i].direction == MORE ? plain[i] : changed[i];
        if (high <= low + low / 5) {
            fail_msg("%s at %s takes %s from %g to %g", trials[i].stat, trials[i].value,
                     trials[i].measure, faro_number_to_double(plain[i]),
                     faro_number_to_double(changed[i]));
        }
    }
    faro_content_destroy(content);
}

/* The window shows a game that goes a tick at a time, and records one that goes a run at a time. */
static void a_run_of_ticks_is_the_same_as_its_ticks_one_by_one(void **state) {
    (void)state;
    faro_content *content = load_valid(&(faro_load_options){.game = ANGLER});
    faro_game *by_tick = start_watched(content, "week", 3);
    faro_game *by_run = start_watched(content, "week", 3);
    faro_id hold = find_known(content, FARO_MOVE, "hold");
    faro_id fishing = find_known(content, FARO_SCENE, "fishing");
    faro_rng dice = faro_rng_stream(3, "hands");
    for (int run = 0; faro_game_decision(by_run).scene == fishing && !faro_game_result(by_run).over;
         run++) {
        int64_t ticks = 1 + (int64_t)faro_rng_below(&dice, 90);
        faro_move move = {
            hold, {((int64_t)faro_rng_below(&dice, 3) - 1) * FARO_ONE, run % 2, ticks * FARO_ONE}};
        assert_int_equal(faro_game_apply(by_run, &move), FARO_OK);
        move.picks[2] = FARO_ONE;
        while (ticks > 0 && faro_game_apply(by_tick, &move) == FARO_OK) {
            ticks--;
        }
        assert_int_equal(faro_game_hash(by_tick), faro_game_hash(by_run));
    }
    assert_int_equal(player_stat(by_run, 0, "tick"), 2100);
    assert_true(player_stat(by_run, 0, "catches") > 0);
    faro_game_destroy(by_tick);
    faro_game_destroy(by_run);
    faro_content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_of_the_twelve_stats_changes_a_day),
        cmocka_unit_test(a_run_of_ticks_is_the_same_as_its_ticks_one_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
