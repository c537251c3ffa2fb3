#include "support/testing.h"

#include <string.h>

#include "faro/base.h"

static void every_seed_comes_back_from_its_code(void **state) {
    (void)state;
    faro_rng dice = faro_rng_stream(1, "seeds");
    char code[FARO_SEED_TEXT_SIZE];
    for (int i = 0; i < 6400; i++) {
        uint64_t seed = i < 64 ? UINT64_MAX >> i : faro_rng_below(&dice, UINT64_MAX) >> i % 64;
        assert_int_equal(faro_seed_from_text(faro_seed_format(seed, code)), seed);
        assert_null(strpbrk(code, "01BGIOSUZ"));
    }
}

static void a_fresh_seed_has_a_short_code(void **state) {
    (void)state;
    char code[FARO_SEED_TEXT_SIZE];
    for (uint64_t entropy = 0; entropy < 1000; entropy++) {
        assert_int_equal(strlen(faro_seed_format(faro_seed_fresh(entropy), code)), 9);
        assert_int_not_equal(faro_seed_fresh(entropy), faro_seed_fresh(entropy + 1));
    }
}

static void case_spaces_and_dashes_do_not_change_a_code(void **state) {
    (void)state;
    static const char *const TYPED[] = {"k7qm-2xpd", "K7QM2XPD", " k7 Qm 2x-pd\r\n",
                                        "K7QM\u20132XPD", "K7QM\u00a02XPD"};
    char code[FARO_SEED_TEXT_SIZE];
    for (size_t i = 0; i < sizeof TYPED / sizeof *TYPED; i++) {
        assert_string_equal(faro_seed_format(faro_seed_from_text(TYPED[i]), code), "K7QM-2XPD");
    }
}

static void text_is_a_seed_whatever_its_case(void **state) {
    (void)state;
    assert_int_equal(faro_seed_from_text("Stormy Night "), faro_seed_from_text("stormy night"));
    assert_int_equal(faro_seed_from_text("ÉTÉ МАЯК"), faro_seed_from_text("été маяк"));
    assert_int_not_equal(faro_seed_from_text("stormy night"), faro_seed_from_text("stormynight"));
    assert_int_not_equal(faro_seed_from_text("\xc3"), faro_seed_from_text("\xc4"));
}

/* People keep these texts, so no release may change them. */
static void codes_and_texts_keep_their_meaning(void **state) {
    (void)state;
    char code[FARO_SEED_TEXT_SIZE];
    assert_string_equal(faro_seed_format(0, code), "A222-2222");
    assert_string_equal(faro_seed_format(19 + 152 * 8 + 1, code), "C3A2-2222");
    assert_string_equal(faro_seed_format(faro_seed_from_text("lighthouse"), code),
                        "V5MD-55N2-PDPH-P8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_comes_back_from_its_code),
        cmocka_unit_test(a_fresh_seed_has_a_short_code),
        cmocka_unit_test(case_spaces_and_dashes_do_not_change_a_code),
        cmocka_unit_test(text_is_a_seed_whatever_its_case),
        cmocka_unit_test(codes_and_texts_keep_their_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
