#include "support/testing.h"

#include <math.h>

#include "sim/moments.h"

static void assert_close(double value, double expected) {
    assert_true(fabs(value - expected) <= 1e-14 * fabs(expected));
}

static void gives_the_mean_and_the_sample_deviation(void **state) {
    (void)state;
    static const int values[] = {-2, -4, -4, -4, -5, -5, -7, -9, 4};
    moments series = {0};
    assert_true(moments_mean(&series) == 0 && moments_deviation(&series) == 0);
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        moments_add(&series, values[i] * FARO_ONE);
    }
    assert_close(moments_mean(&series), -4);
    assert_close(moments_deviation(&series), sqrt(13));
}

static void keeps_the_last_place_beside_the_largest_numbers(void **state) {
    (void)state;
    moments series = {0};
    for (int i = 0; i < 3000; i++) {
        moments_add(&series, FARO_NUMBER_MAX - i % 3);
    }
    assert_close(moments_mean(&series), 9223372036854.775806);
    assert_close(moments_deviation(&series), sqrt(2000.0 / 2999) / 1e6);
}

static void does_not_overflow_with_the_most_games_of_the_widest_spread(void **state) {
    (void)state;
    moments series = {0};
    moments_add(&series, FARO_NUMBER_MAX);
    moments_add(&series, -FARO_NUMBER_MAX);
    for (int doubling = 0; doubling < 62; doubling++) {
        moments same = series;
        moments_merge(&series, &same);
    }
    assert_true(moments_mean(&series) == 0);
    assert_close(moments_deviation(&series), 9223372036854.775807);
}

static void merges_to_the_same_sums_however_it_is_split(void **state) {
    (void)state;
    faro_rng dice = faro_rng_stream(1, "moments");
    moments whole = {0};
    moments parts[3] = {{0}};
    for (int i = 0; i < 1000; i++) {
        faro_number number = (faro_number)(faro_rng_next(&dice) >> 1) * (i % 2 ? 1 : -1);
        moments_add(&whole, number);
        moments_add(&parts[faro_rng_below(&dice, 3)], number);
    }
    moments_merge(&parts[2], &parts[0]);
    moments_merge(&parts[2], &parts[1]);
    assert_memory_equal(&whole, &parts[2], sizeof whole);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_mean_and_the_sample_deviation),
        cmocka_unit_test(keeps_the_last_place_beside_the_largest_numbers),
        cmocka_unit_test(does_not_overflow_with_the_most_games_of_the_widest_spread),
        cmocka_unit_test(merges_to_the_same_sums_however_it_is_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
