#include "base/portable.h"
#include "packs/pack_version.h"
#include "support/testing.h"

static void a_version_is_exactly_three_numbers(void **state) {
    (void)state;
    static const char *const invalid[] = {"",       "1",      "1.0",    "1.0.0.0",
                                          "v1.0.0", "1.0.0 ", "1..0",   "1.0.0-beta",
                                          "01.0.0", "1.0.",   "-1.0.0", "1.0.9999999999"};
    for (int i = 0; i < COUNT_OF(invalid); i++) {
        assert_false(version_is_valid(invalid[i]));
    }
    assert_true(version_is_valid("0.0.0"));
    assert_true(version_is_valid("2026.10.999999999"));
}

static const struct {
    const char *version;
    const char *range;
    version_fit fit;
} cases[] = {
    {"0.0.1", "*", VERSION_FITS},
    {"1.2.3", ">=1.2.3", VERSION_FITS},
    {"1.10.0", ">= 1.9", VERSION_FITS},
    {"1.2.2", ">=1.2.3", VERSION_TOO_OLD},
    {"1.2.3", ">1.2.3", VERSION_TOO_OLD},
    {"1.2.4", ">1.2.3", VERSION_FITS},
    {"1.2.3", "<=1.2.3", VERSION_FITS},
    {"1.3.0", "<=1.2.3", VERSION_TOO_NEW},
    {"2.0.0", "<2", VERSION_TOO_NEW},
    {"1.9.9", "<2.0.0", VERSION_FITS},
    {"1.2.3", "=1.2.3", VERSION_FITS},
    {"1.2.4", "=1.2.3", VERSION_TOO_NEW},
    {"1.2.2", "=1.2.3", VERSION_TOO_OLD},
    {"1.9.0", "^1.2.3", VERSION_FITS},
    {"1.2.2", "^1.2.3", VERSION_TOO_OLD},
    {"2.0.0", "^1.2.3", VERSION_TOO_NEW},
    {"0.2.9", "^0.2.3", VERSION_FITS},
    {"0.3.0", "^0.2.3", VERSION_TOO_NEW},
    {"0.0.4", "^0.0.3", VERSION_TOO_NEW},
    {"0.9.0", "^0", VERSION_FITS},
    {"1.5.0", ">=1.0.0 <2.0.0", VERSION_FITS},
    {"2.5.0", ">=1.0.0, <2.0.0", VERSION_TOO_NEW},
    {"0.5.0", ">=1.0.0, <2.0.0", VERSION_TOO_OLD},
    {"1.0.0", "", VERSION_BAD_RANGE},
    {"1.0.0", "1.0.0", VERSION_BAD_RANGE},
    {"1.0.0", "=1.0", VERSION_BAD_RANGE},
    {"1.0.0", "=>1.0.0", VERSION_BAD_RANGE},
    {"1.0.0", "~1.0.0", VERSION_BAD_RANGE},
    {"1.0.0", ">=1.0.0<2.0.0", VERSION_BAD_RANGE},
    {"1.0.0", ">=2.0.0 || <1.0.0", VERSION_BAD_RANGE},
};

static void each_range_takes_the_versions_that_it_should(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        version_fit fit = version_compare_to_range(cases[i].version, cases[i].range);
        if (fit != cases[i].fit) {
            fail_msg("%s against \"%s\" gave %d", cases[i].version, cases[i].range, (int)fit);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_is_exactly_three_numbers),
        cmocka_unit_test(each_range_takes_the_versions_that_it_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
