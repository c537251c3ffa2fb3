#include <string.h>

#include "base/report.h"
#include "support/report_checks.h"
#include "support/testing.h"

static int set_up(void **state) {
    *state = faro_report_create();
    return *state == NULL;
}

static int tear_down(void **state) {
    faro_report_destroy(*state);
    return 0;
}

static const faro_diagnostic *diagnostic_at(const faro_report *report, int index) {
    const faro_diagnostic *diagnostic = faro_report_get(report, index);
    assert_non_null(diagnostic);
    return diagnostic;
}

static void a_diagnostic_gives_as_much_of_its_place_as_is_known(void **state) {
    report_error(*state, (location){"a.json", 3, 7}, "bad %s", "card");
    report_warning(*state, (location){"a.json", 3, 0}, "odd");
    report_error(*state, (location){"a.json", 0, 0}, "unreadable");
    report_error(*state, (location){0}, "no game");
    assert_string_equal(diagnostic_at(*state, 0)->text, "a.json:3:7: error: bad card");
    assert_string_equal(diagnostic_at(*state, 0)->message, "bad card");
    assert_int_equal(diagnostic_at(*state, 0)->column, 7);
    assert_string_equal(diagnostic_at(*state, 1)->text, "a.json:3: warning: odd");
    assert_string_equal(diagnostic_at(*state, 2)->text, "a.json: error: unreadable");
    assert_string_equal(diagnostic_at(*state, 3)->text, "error: no game");
    assert_string_equal(diagnostic_at(*state, 3)->file, "");
    assert_int_equal(faro_report_error_count(*state), 3);
    assert_null(faro_report_get(*state, 4));
    assert_null(faro_report_get(*state, -1));
}

static void only_an_exact_repeat_is_dropped(void **state) {
    report_error(*state, (location){"a.json", 1, 1}, "bad");
    report_error(*state, (location){"a.json", 1, 2}, "bad");
    report_error(*state, (location){"a.json", 1, 1}, "bad");
    assert_int_equal(faro_report_count(*state), 2);
}

static void nothing_from_content_can_steer_a_terminal(void **state) {
    const char override[] = {'\xE2', '\x80', '\xAE', '\0'};
    report_error(*state, (location){"a\x1B.json", 1, 1}, "%s%s",
                 "\x1B[2J\r\n\t\x7F \xC2\x9B \xFF \xC3\xA9 ", override);
    assert_string_equal(diagnostic_at(*state, 0)->text,
                        "a\\x1B.json:1:1: error: \\x1B[2J\\x0D\\n\\t\\x7F \\u009B \\xFF \xC3\xA9 "
                        "\\u202E");
}

static void a_huge_message_keeps_its_start_and_its_advice(void **state) {
    static char name[300001];
    for (size_t i = 0; i + 1 < sizeof name; i++) {
        name[i] = "\xE2\x82\xAC"[i % 3];
    }
    report_error(*state, (location){0}, "unknown \"%s\"; try another", name);
    assert_reported(*state, "error: unknown \"\xE2\x82\xAC");
    assert_reported(*state, "\xE2\x82\xAC...\xE2\x82\xAC");
    assert_reported(*state, "\xE2\x82\xAC\"; try another");
    assert_in_range(strlen(diagnostic_at(*state, 0)->text), 1000, 1300);

    memset(name, '\x1B', sizeof name - 1);
    report_error(*state, (location){name, 1, 1}, "%s!", name);
    assert_reported(*state, "\\x1B!");
}

static void past_the_limit_errors_are_counted_and_the_last_line_says_so(void **state) {
    for (int line = 1; line <= 100000; line++) {
        report_error(*state, (location){"a.json", line, 1}, "bad");
    }
    assert_int_equal(faro_report_count(*state), REPORT_ERROR_LIMIT + 1);
    assert_int_equal(faro_report_error_count(*state), 100000);
    assert_non_null(strstr(diagnostic_at(*state, REPORT_ERROR_LIMIT)->text, "too many errors"));
}

static void a_flood_of_warnings_neither_hides_an_error_nor_makes_one(void **state) {
    for (int line = 1; line <= 5000; line++) {
        report_warning(*state, (location){"a.json", line, 1}, "odd");
    }
    assert_int_equal(faro_report_error_count(*state), 0);
    assert_reported(*state, "warning: too many warnings");
    report_error(*state, (location){0}, "the real cause");
    assert_reported(*state, "the real cause");
}

static void merging_sorts_by_place_and_keeps_the_order_within_one(void **state) {
    faro_report *found = faro_report_create();
    report_error(found, (location){"b.json", 1, 1}, "fifth");
    report_error(found, (location){"a.json", 10, 1}, "fourth");
    report_warning(found, (location){"a.json", 9, 12}, "second");
    report_error(found, (location){"a.json", 9, 12}, "a third");
    report_error(found, (location){"a.json", 9, 2}, "first");
    report_out_of_memory(found);
    report_merge_sorted(*state, found);
    faro_report_destroy(found);
    const char *const expected[] = {"first",  "second", "a third",
                                    "fourth", "fifth",  "out of memory"};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(diagnostic_at(*state, i)->message, expected[i]);
    }
    assert_int_equal(faro_report_error_count(*state), 5);
}

static void a_null_report_takes_everything_and_holds_nothing(void **state) {
    report_error(NULL, (location){0}, "lost");
    report_merge_sorted(NULL, *state);
    report_merge_sorted(*state, NULL);
    faro_report_destroy(NULL);
    assert_int_equal(faro_report_count(NULL), 0);
    assert_int_equal(faro_report_error_count(NULL), 0);
    assert_null(faro_report_get(NULL, 0));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_diagnostic_gives_as_much_of_its_place_as_is_known),
        TEST(only_an_exact_repeat_is_dropped),
        TEST(nothing_from_content_can_steer_a_terminal),
        TEST(a_huge_message_keeps_its_start_and_its_advice),
        TEST(past_the_limit_errors_are_counted_and_the_last_line_says_so),
        TEST(a_flood_of_warnings_neither_hides_an_error_nor_makes_one),
        TEST(merging_sorts_by_place_and_keeps_the_order_within_one),
        TEST(a_null_report_takes_everything_and_holds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
