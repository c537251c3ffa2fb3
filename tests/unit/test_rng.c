/* Random streams: their known answers, and that what should be even is. */
#include <math.h>

#include "base/portable.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { SEEDS = 100000, SIDE = 16, DRAWS = 60000 };

/* Chi-square against counts in proportion to `weights`, or even ones if that is NULL. The cube
 * root of the statistic is close to normal (Wilson and Hilferty), and may be 4.5 deviations high.
 */
static bool fits(const int *counts, const double *weights, int cells) {
    double total = 0;
    double total_weight = 0;
    for (int i = 0; i < cells; i++) {
        total += counts[i];
        total_weight += weights ? weights[i] : 1;
    }
    double statistic = 0;
    for (int i = 0; i < cells; i++) {
        double expected = total * (weights ? weights[i] : 1) / total_weight;
        statistic += (counts[i] - expected) * (counts[i] - expected) / expected;
    }
    double variance = 2.0 / (9 * (cells - 1));
    return (cbrt(statistic / (cells - 1)) - (1 - variance)) / sqrt(variance) < 4.5;
}

/* SplitMix64's published outputs from the state 1234567. */
static void a_stream_is_splitmix64(void **state) {
    (void)state;
    static const uint64_t KNOWN[] = {UINT64_C(6457827717110365317), UINT64_C(3203168211198807973),
                                     UINT64_C(9817491932198370423), UINT64_C(4593380528125082431),
                                     UINT64_C(16408922859458223821)};
    faro_rng rng = {.key = 1234567};
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        assert_int_equal(faro_rng_next(&rng), KNOWN[i]);
    }
    assert_int_equal(rng.count, COUNT_OF(KNOWN));
}

/* Tries the highest bits of the first outputs, and the lowest. */
static bool are_independent(const char *first, const char *second, uint64_t seed_gap) {
    int high[SIDE * SIDE] = {0};
    int low[SIDE * SIDE] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        faro_rng streams[] = {faro_rng_stream(seed, first),
                              faro_rng_stream(seed + seed_gap, second)};
        uint64_t row = faro_rng_next(&streams[0]);
        uint64_t column = faro_rng_next(&streams[1]);
        high[(row >> 60) * SIDE + (column >> 60)]++;
        low[row % SIDE * SIDE + column % SIDE]++;
    }
    return fits(high, NULL, SIDE * SIDE) && fits(low, NULL, SIDE * SIDE);
}

static void first_outputs_of_streams_are_independent_over_consecutive_seeds(void **state) {
    (void)state;
    faro_content *content = load_with_mod(SKIRMISH_FOLDER, NULL);
    int count = faro_count(content, FARO_STREAM);
    assert_true(count >= 3);
    for (faro_id first = 1; first <= count; first++) {
        const char *name = faro_full_name(content, FARO_STREAM, first);
        for (faro_id second = 1; second < first; second++) {
            assert_true(are_independent(name, faro_full_name(content, FARO_STREAM, second), 0));
        }
        assert_true(are_independent(name, name, 1));
    }
    assert_true(are_independent("seat 0", "seat 1", 0));
    assert_false(are_independent("same", "same", 0));
    faro_content_destroy(content);
}

/* The order's number from 0 to 23: for each card, how many after it were made before it. */
static int order_of(const faro_game *game, faro_zone zone) {
    faro_entity cards[4];
    assert_int_equal(faro_zone_view(game, zone, FARO_REFEREE, cards, 4), 4);
    int order = 0;
    for (int i = 0; i < 4; i++) {
        order *= 4 - i;
        for (int j = i + 1; j < 4; j++) {
            order += faro_entity_serial(cards[j]) < faro_entity_serial(cards[i]);
        }
    }
    return order;
}

static void every_order_of_four_cards_is_equally_likely(void **state) {
    static const char RULES[] =
        "{`cards`: [{`id`: `tile`}], `zones`: {`bag`: {`refill`: `spent`}, `spent`: {}, `hand`: "
        "{}},"
        " `scenes`: [{`id`: `rest`, `moves`: [{`id`: `wait`, `do`: []}]}], `scenarios`: ["
        "  {`id`: `shuffled`, `scene`: `rest`, `setup`: ["
        "   {`create`: {`tile`: 4}, `to`: `hand`}, {`shuffle`: `hand`}]},"
        "  {`id`: `refilled`, `scene`: `rest`, `setup`: ["
        "   {`create`: {`tile`: 4}, `to`: `spent`}, {`draw`: 4, `from`: `bag`}]},"
        "  {`id`: `slipped_in`, `scene`: `rest`, `setup`: "
        "   {`create`: {`tile`: 4}, `to`: `hand`, `at`: `random`}}]}";
    faro_content *content = load_with_mod(write_pack(*state, "game", "", RULES), NULL);
    faro_game *game = faro_game_create(content, &(faro_game_options){.disposable = true});
    faro_id hand = find_known(content, FARO_ZONE, "hand");
    for (const char *const *name = (const char *[]){"shuffled", "refilled", "slipped_in", NULL};
         *name; name++) {
        faro_id scenario = find_known(content, FARO_SCENARIO, *name);
        int counts[24] = {0};
        for (uint64_t seed = 0; seed < 24000; seed++) {
            assert_int_equal(faro_game_start(game, scenario, seed), FARO_OK);
            counts[order_of(game, faro_zone_of(game, hand, 0))]++;
        }
        assert_true(fits(counts, NULL, 24));
    }
    faro_game_destroy(game);
    faro_content_destroy(content);
}

/* At three quarters of a power of two, a remainder favours the lowest third, and a scaled number
 * that is never drawn again favours every third one. */
static void a_bounded_number_is_even_where_shortcuts_are_not(void **state) {
    (void)state;
    static const uint64_t BOUNDS[] = {9, UINT64_C(9) << 28, UINT64_C(3) << 30, UINT64_C(3) << 32,
                                      UINT64_C(3) << 62};
    faro_rng rng = faro_rng_stream(1, "bounds");
    for (int i = 0; i < COUNT_OF(BOUNDS); i++) {
        int counts[9] = {0};
        for (int draw = 0; draw < DRAWS; draw++) {
            uint64_t value = faro_rng_below(&rng, BOUNDS[i]);
            assert_true(value < BOUNDS[i]);
            counts[value / (BOUNDS[i] / 3) * 3 + value % 3]++;
        }
        assert_true(fits(counts, NULL, 9));
    }
}

static void a_weighted_pick_follows_its_weights(void **state) {
    (void)state;
    static const faro_number SCALES[] = {1, FARO_ONE, FARO_NUMBER_MAX / 10, FARO_NUMBER_MAX / 5};
    faro_rng rng = faro_rng_stream(1, "weights");
    for (int i = 0; i < COUNT_OF(SCALES); i++) {
        const faro_number unit = SCALES[i];
        const faro_number weights[] = {0, -unit, unit, 5 * unit, 4 * unit, 0};
        int counts[COUNT_OF(weights)] = {0};
        for (int draw = 0; draw < DRAWS; draw++) {
            counts[faro_rng_weighted(&rng, weights, COUNT_OF(weights))]++;
        }
        assert_int_equal(counts[0] + counts[1] + counts[5], 0);
        assert_true(fits(counts + 2, (const double[]){1, 5, 4}, 3));
    }
}

static void a_pick_with_no_choice_draws_nothing(void **state) {
    (void)state;
    const faro_number weights[] = {0, -1, 7};
    faro_rng rng = faro_rng_stream(1, "still");
    assert_int_equal(faro_rng_below(&rng, 0), 0);
    assert_int_equal(faro_rng_below(&rng, 1), 0);
    assert_int_equal(faro_rng_weighted(&rng, weights, 0), -1);
    assert_int_equal(faro_rng_weighted(&rng, weights, 2), -1);
    assert_int_equal(faro_rng_weighted(&rng, weights, 3), 2);
    assert_int_equal(rng.count, 0);
}

static void digits_are_their_own_seed_and_other_text_is_hashed(void **state) {
    (void)state;
    assert_int_equal(faro_seed_from_text("0"), 0);
    assert_int_equal(faro_seed_from_text("18446744073709551615"), UINT64_MAX);
    static const char *const TEXTS[] = {"",   "18446744073709551616", "-1", "1 1", "1x", "one",
                                        "two"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_in_range(faro_seed_from_text(TEXTS[i]), 2, UINT64_MAX - 1);
        for (int j = 0; j < i; j++) {
            assert_int_not_equal(faro_seed_from_text(TEXTS[i]), faro_seed_from_text(TEXTS[j]));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stream_is_splitmix64),
        cmocka_unit_test(first_outputs_of_streams_are_independent_over_consecutive_seeds),
        SCRATCH_TEST(every_order_of_four_cards_is_equally_likely),
        cmocka_unit_test(a_bounded_number_is_even_where_shortcuts_are_not),
        cmocka_unit_test(a_weighted_pick_follows_its_weights),
        cmocka_unit_test(a_pick_with_no_choice_draws_nothing),
        cmocka_unit_test(digits_are_their_own_seed_and_other_text_is_hashed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
