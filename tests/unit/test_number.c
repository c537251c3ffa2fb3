/* Decimal arithmetic, and numbers as text. */
#include <inttypes.h>
#include <string.h>

#include "base/portable.h"
#include "faro/base.h"
#include "support/testing.h"

#define MAX FARO_NUMBER_MAX

enum { RANDOM_CASES = 100000 };

static faro_number number(const char *text) {
    faro_number parsed = 0;
    if (!faro_number_parse(text, strlen(text), &parsed)) {
        fail_msg("\"%s\" is not read", text);
    }
    return parsed;
}

/* Of any size and either sign, and often round, so that halves come up. */
static faro_number any_number(faro_rng *rng) {
    faro_number size = (faro_number)(faro_rng_next(rng) >> (1 + faro_rng_below(rng, 63)));
    size -= faro_rng_below(rng, 3) ? 0 : size % (FARO_ONE / 2);
    return faro_rng_below(rng, 2) ? size : -size;
}

static void decimals_behave_as_on_paper(void **state) {
    (void)state;
    assert_int_equal(faro_number_add(number("0.1"), number("0.2")), number("0.3"));
    assert_int_equal(faro_number_floor(faro_number_multiply(number("100"), number("1.15"))),
                     number("115"));
    assert_int_equal(faro_number_divide(number("2"), number("3")), number("0.666667"));
    assert_int_equal(faro_number_divide(number("7"), 0), 0);
    assert_int_equal(faro_number_floor(number("-0.000001")), number("-1"));
    assert_int_equal(faro_number_to_whole(number("-2")), -2);
    assert_int_equal(faro_number_to_whole(number("2.999999")), 2);
    assert_true(faro_number_to_double(number("-1.25")) == -1.25);
}

static void halves_round_away_from_zero(void **state) {
    (void)state;
    for (int sign = -1; sign <= 1; sign += 2) {
        assert_int_equal(faro_number_multiply(sign, number("0.5")), sign);
        assert_int_equal(faro_number_multiply(sign, number("0.499999")), 0);
        assert_int_equal(faro_number_divide(sign, number("2")), sign);
        assert_int_equal(faro_number_divide(sign, number("-2.000001")), 0);
    }
}

static void overflow_saturates(void **state) {
    (void)state;
    faro_number doubled = FARO_ONE;
    for (int i = 0; i < 70; i++) {
        doubled = faro_number_multiply(doubled, 2 * FARO_ONE);
    }
    assert_int_equal(doubled, MAX);
    assert_int_equal(faro_number_add(MAX, 1), MAX);
    assert_int_equal(faro_number_subtract(-MAX, 1), -MAX);
    assert_int_equal(faro_number_divide(MAX, -1), -MAX);
    assert_int_equal(faro_number_floor(-MAX), -MAX);
    assert_int_equal(faro_number_from_whole(INT64_MIN), -MAX);
    assert_int_equal(faro_number_from_whole(INT64_C(9223372036855)), MAX);
    assert_int_equal(faro_number_from_whole(INT64_C(9223372036854)), INT64_C(9223372036854000000));
}

#ifdef __SIZEOF_INT128__
__extension__ typedef __int128 wide;

static faro_number saturated(wide value) {
    return value > MAX ? MAX : value < -MAX ? -MAX : (faro_number)value;
}

static faro_number rounded_ratio(wide top, wide bottom) {
    wide size = bottom < 0 ? -bottom : bottom;
    return bottom ? saturated((top + (top < 0 ? -size : size) / 2) / bottom) : 0;
}

static void check_pair(faro_number left, faro_number right) {
    if (faro_number_add(left, right) != saturated((wide)left + right) ||
        faro_number_subtract(left, right) != saturated((wide)left - right) ||
        faro_number_multiply(left, right) != rounded_ratio((wide)left * right, FARO_ONE) ||
        faro_number_divide(left, right) != rounded_ratio((wide)left * FARO_ONE, right)) {
        fail_msg("a wrong result for the millionths %" PRId64 " and %" PRId64, left, right);
    }
}
#endif

static void arithmetic_agrees_with_128_bit_integers(void **state) {
    (void)state;
#ifdef __SIZEOF_INT128__
    static const faro_number EDGES[] = {
        0,         1,          FARO_ONE / 2,     FARO_ONE - 1,   FARO_ONE,    FARO_ONE + 1,
        INT32_MAX, UINT32_MAX, INT64_C(1) << 31, MAX / FARO_ONE, MAX / 2 + 1, MAX - 1,
        MAX};
    for (int i = 0; i < 2 * COUNT_OF(EDGES); i++) {
        for (int j = 0; j < 2 * COUNT_OF(EDGES); j++) {
            check_pair(EDGES[i / 2] * (i % 2 ? -1 : 1), EDGES[j / 2] * (j % 2 ? -1 : 1));
        }
    }
    faro_rng rng = faro_rng_stream(1, "arithmetic");
    for (int i = 0; i < RANDOM_CASES; i++) {
        faro_number left = any_number(&rng);
        check_pair(left, any_number(&rng));
    }
#else
    skip();
#endif
}

static void text_is_read_to_six_places(void **state) {
    (void)state;
    static const struct {
        const char *text;
        faro_number millionths;
    } CASES[] = {{"-0", 0},
                 {"12.5", 12500000},
                 {"1.5E+3", 1500000000},
                 {"25e-6", 25},
                 {"0.0000005", 1},
                 {"-0.0000005", -1},
                 {"0.00000049999999999999999999", 0},
                 {"0.9999995", FARO_ONE},
                 {"0.00000000000000000000000001e26", FARO_ONE},
                 {"1000000000000000000000000e-24", FARO_ONE},
                 {"0e99999999999999999999", 0},
                 {"1e-99999999999999999999", 0},
                 {"9223372036854.775807", MAX},
                 {"-9223372036854.7758074", -MAX}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(number(CASES[i].text), CASES[i].millionths);
    }
    faro_number first_two = 0;
    assert_true(faro_number_parse("1234", 2, &first_two));
    assert_int_equal(first_two, 12 * FARO_ONE);
}

static void what_is_no_number_or_out_of_range_is_refused(void **state) {
    (void)state;
    static const char *const TEXTS[] = {"",    "-",   "+1",    ".5",    "1.",  "1,5",
                                        "1e",  "1e+", "1.e3",  "1.2.3", " 1",  "1 ",
                                        "--1", "NaN", "1e1.5", "0x10",  "inf", "1e13"};
    static const char *const TOO_LARGE[] = {"9223372036854.775808", "-9223372036854.7758075",
                                            "18446744073709.551617", "1e99999999999999999999"};
    for (int i = 0; i < COUNT_OF(TEXTS) + COUNT_OF(TOO_LARGE); i++) {
        const char *text = i < COUNT_OF(TEXTS) ? TEXTS[i] : TOO_LARGE[i - COUNT_OF(TEXTS)];
        faro_number parsed = 0;
        if (faro_number_parse(text, strlen(text), &parsed)) {
            fail_msg("\"%s\" is read", text);
        }
    }
}

static void a_number_is_written_in_its_shortest_form_and_reads_back(void **state) {
    (void)state;
    char text[FARO_NUMBER_TEXT_SIZE];
    assert_string_equal(faro_number_format(0, text), "0");
    assert_string_equal(faro_number_format(100 * FARO_ONE, text), "100");
    assert_string_equal(faro_number_format(1050000, text), "1.05");
    assert_string_equal(faro_number_format(-1, text), "-0.000001");
    assert_string_equal(faro_number_format(-MAX, text), "-9223372036854.775807");
    faro_rng rng = faro_rng_stream(1, "text");
    for (int i = 0; i < RANDOM_CASES; i++) {
        faro_number value = any_number(&rng);
        assert_int_equal(number(faro_number_format(value, text)), value);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimals_behave_as_on_paper),
        cmocka_unit_test(halves_round_away_from_zero),
        cmocka_unit_test(overflow_saturates),
        cmocka_unit_test(arithmetic_agrees_with_128_bit_integers),
        cmocka_unit_test(text_is_read_to_six_places),
        cmocka_unit_test(what_is_no_number_or_out_of_range_is_refused),
        cmocka_unit_test(a_number_is_written_in_its_shortest_form_and_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
