/* Two unlike games, against figures from simulators that share no code with Faro.
 *
 * The fights: gamerpuppy/sts_lightspeed at commit 7476a81, 1.5 million fights each, with its
 * random streams seeded independently.
 * The market: evanofslack/pyminion at commit d51e946, 60,000 games each.
 *
 * A mean may miss by four standard errors of the difference, and by the rounding of the figure. */
#include <math.h>

#include "faro/sim.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { FULL_FIGHTS = 40000, FULL_DUELS = 8000, SHARE = SANITIZED ? 16 : 1 };
enum { FIGHTS = FULL_FIGHTS / SHARE, DUELS = FULL_DUELS / SHARE };
enum { KNOWN_FIGHTS = 1500000, KNOWN_DUELS = 60000 };

static const double ROUNDING = 0.0005;
/* For a full run. Chance alone moves a mean further in a shorter one, by the root of the ratio. */
static const double MOVES_TOLERANCE = 0.1;

typedef struct known_fight {
    const char *scenario;
    double win_rate;
    double hp;
    double hp_sd;
    double turns;
    double turns_sd;
    double moves;
} known_fight;

typedef struct known_duel {
    const char *bots[2];
    double wins[2];
    double ties;
    double turns;
} known_duel;

static faro_batch_result play(const char *folder, const char *scenario, const char *const *bots,
                              int bot_count, int games) {
    faro_content *content = load_valid(&(faro_load_options){.game = folder});
    faro_batch_options options = {.scenario = find_known(content, FARO_SCENARIO, scenario),
                                  .bots = bots,
                                  .bot_count = bot_count,
                                  .seed = 1,
                                  .games = games,
                                  .threads = 4};
    faro_batch_result result;
    assert_int_equal(faro_batch_run(content, &options, &result, NULL), FARO_OK);
    assert_int_equal(result.games, games);
    assert_int_equal(result.faults, 0);
    assert_string_equal(result.metrics[result.metric_count - 1].name, "turns");
    faro_content_destroy(content);
    return result;
}

static void assert_near(const char *what, double actual, double expected, double allowed) {
    if (!(fabs(actual - expected) <= allowed)) {
        fail_msg("%s is %.5f, not within %.5f of %.5f", what, actual, allowed, expected);
    }
}

static double tolerance(double sd, int64_t games, int known_games) {
    return 4 * sd * sqrt(1.0 / (double)games + 1.0 / known_games) + ROUNDING;
}

static void assert_rate(const char *what, int64_t count, int64_t games, double rate,
                        int known_games) {
    assert_near(what, (double)count / (double)games, rate,
                tolerance(sqrt(rate * (1 - rate)), games, known_games));
}

static void check_fight(known_fight known) {
    enum { MOVES, HP, TURNS };
    faro_batch_result result =
        play(FIGHTS_FOLDER, known.scenario, (const char *[]){"eager"}, 1, FIGHTS);
    assert_rate("the win rate", result.wins[0], FIGHTS, known.win_rate, KNOWN_FIGHTS);
    assert_near("hp", result.metrics[HP].mean, known.hp,
                tolerance(known.hp_sd, FIGHTS, KNOWN_FIGHTS));
    assert_near("turns", result.metrics[TURNS].mean, known.turns,
                tolerance(known.turns_sd, FIGHTS, KNOWN_FIGHTS));
    assert_near("moves", result.metrics[MOVES].mean, known.moves, MOVES_TOLERANCE * sqrt(SHARE));
}

/* The source gives the standard error of `turns` as at most 0.008. */
static void check_duel(known_duel known) {
    enum { TURNS = 1 };
    faro_batch_result result = play(MARKET_FOLDER, "duel", known.bots, 2, DUELS);
    assert_rate("seat 0's wins", result.wins[0], DUELS, known.wins[0], KNOWN_DUELS);
    assert_rate("seat 1's wins", result.wins[1], DUELS, known.wins[1], KNOWN_DUELS);
    assert_rate("the ties", result.ties, DUELS, known.ties, KNOWN_DUELS);
    double sd = fmin(result.metrics[TURNS].sd, 0.008 * sqrt(KNOWN_DUELS));
    assert_near("turns", result.metrics[TURNS].mean, known.turns,
                tolerance(sd, DUELS, KNOWN_DUELS));
}

static void the_chanter_fight_ends_as_known(void **state) {
    (void)state;
    check_fight((known_fight){"chanter", 1, 67.626, 5.48, 5.083, 0.89, 17.42});
}

static void the_maw_fight_ends_as_known(void **state) {
    (void)state;
    check_fight((known_fight){"maw", 1, 64.031, 6.04, 5.424, 1.37, 18.95});
}

static void the_brute_fight_ends_as_known(void **state) {
    (void)state;
    check_fight((known_fight){"brute", 0.96403, 35.799, 16.04, 5.828, 0.73, 21.83});
}

static void the_pylons_fight_ends_as_known(void **state) {
    (void)state;
    check_fight((known_fight){"pylons", 0.99931, 36.344, 9.43, 7.479, 1.32, 27.21});
}

static void coins_against_coins_ends_as_known(void **state) {
    (void)state;
    check_duel((known_duel){{"coins", "coins"}, {0.2422, 0.4211}, 0.3367, 17.358});
}

static void coins_against_scribes_ends_as_known(void **state) {
    (void)state;
    check_duel((known_duel){{"coins", "scribes"}, {0.1083, 0.6664}, 0.2253, 16.529});
}

static void scribes_against_hexes_ends_as_known(void **state) {
    (void)state;
    check_duel((known_duel){{"scribes", "hexes"}, {0.1772, 0.8227}, 0, 18.412});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chanter_fight_ends_as_known),
        cmocka_unit_test(the_maw_fight_ends_as_known),
        cmocka_unit_test(the_brute_fight_ends_as_known),
        cmocka_unit_test(the_pylons_fight_ends_as_known),
        cmocka_unit_test(coins_against_coins_ends_as_known),
        cmocka_unit_test(coins_against_scribes_ends_as_known),
        cmocka_unit_test(scribes_against_hexes_ends_as_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
