#include <string.h>

#include "base/portable.h"
#include "base/spelling.h"
#include "faro/base.h"
#include "support/testing.h"

static const char *nearest(const char *written) {
    static const char *const names[] = {"damage",    "block", "hp", "x", "duplicateFishCatching",
                                        "vulnerable"};
    const char *found = faro_nearest_name(written, names, COUNT_OF(names));
    return found ? found : "(none)";
}

static void each_kind_of_slip_is_recognised(void **state) {
    (void)state;
    assert_string_equal(nearest("damge"), "damage");
    assert_string_equal(nearest("dammage"), "damage");
    assert_string_equal(nearest("blick"), "block");
    assert_string_equal(nearest("vunerabel"), "vulnerable");
}

static void a_swap_of_neighbours_is_one_slip(void **state) {
    (void)state;
    spelling search = spelling_begin("blcok");
    spelling_consider(&search, "block");
    assert_int_equal(search.distance, 1);
    assert_string_equal(nearest("ph"), "hp");
}

static void letter_case_costs_nothing(void **state) {
    (void)state;
    assert_string_equal(nearest("DuplicateFishCatching"), "duplicateFishCatching");
    assert_string_equal(nearest("duplicate_fish_catching"), "duplicateFishCatching");
    assert_string_equal(nearest("DAMAGE"), "damage");
    assert_string_equal(nearest("X"), "x");
}

static void an_unlike_name_gets_no_suggestion(void **state) {
    (void)state;
    assert_string_equal(nearest("energy"), "(none)");
    assert_string_equal(nearest("y"), "(none)");
    assert_string_equal(nearest(""), "(none)");
    assert_null(faro_nearest_name("damage", NULL, 0));
}

static void the_nearest_wins_and_ties_go_by_name_in_any_order(void **state) {
    (void)state;
    const char *const names[] = {"stroke", "astrakes", "strike", "stroke", "astrakes"};
    for (int first = 0; first < 3; first++) {
        assert_string_equal(faro_nearest_name("strake", names + first, 3), "strike");
    }
}

static void a_huge_name_is_not_compared(void **state) {
    (void)state;
    enum { SIZE = 1 << 20 };
    static char huge[SIZE];
    memset(huge, 'a', SIZE - 1);
    const char *const names[] = {huge + 1, "aaaa"};
    assert_null(faro_nearest_name(huge, names, 2));
    assert_string_equal(faro_nearest_name("aaab", names, 2), "aaaa");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_slip_is_recognised),
        cmocka_unit_test(a_swap_of_neighbours_is_one_slip),
        cmocka_unit_test(letter_case_costs_nothing),
        cmocka_unit_test(an_unlike_name_gets_no_suggestion),
        cmocka_unit_test(the_nearest_wins_and_ties_go_by_name_in_any_order),
        cmocka_unit_test(a_huge_name_is_not_compared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
