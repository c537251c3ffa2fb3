#include "support/testing.h"

#include "ui/wrap.h"

#include <string.h>

/* Every character is one unit wide. */
static int count_characters(const char *text, int length, void *user) {
    (void)user;
    int count = 0;
    for (int i = 0; i < length; i++) {
        count += ((unsigned char)text[i] & 0xc0U) != 0x80U;
    }
    return count;
}

/* `expected` has the lines with a bar after each. */
static wrap_result check(const char *text, int width, int max_lines, const char *expected) {
    wrap_result result = faro_ui_wrap(text, width, max_lines, count_characters, NULL);
    char joined[256] = {0};
    size_t used = 0;
    for (int i = 0; i < result.line_count; i++) {
        memcpy(joined + used, text + result.lines[i].start, (size_t)result.lines[i].length);
        used += (size_t)result.lines[i].length;
        joined[used++] = '|';
    }
    assert_string_equal(joined, expected);
    return result;
}

static void lines_break_at_the_last_space_that_fits(void **state) {
    (void)state;
    wrap_result result =
        check("Deal 8 damage. Draw a card.", 14, 9, "Deal 8 damage.|Draw a card.|");
    assert_false(result.split_word);
    assert_false(result.cut_short);
    check("Deal 8 damage. Draw a card.", 13, 9, "Deal 8|damage. Draw|a card.|");
}

static void spaces_at_a_break_take_no_room(void **state) {
    (void)state;
    check("one    two   ", 3, 9, "one|two|");
}

static void line_ends_are_kept_in_both_styles(void **state) {
    (void)state;
    check("a\nb\r\nc\n\nd", 9, 9, "a|b|c||d|");
}

static void a_long_word_is_split_between_characters(void **state) {
    (void)state;
    assert_true(check("a lighthouse", 4, 9, "a|ligh|thou|se|").split_word);
    check("\xe7\x81\xaf\xe5\x8f\xb0\xe5\xae\x88", 2, 9, "\xe7\x81\xaf\xe5\x8f\xb0|\xe5\xae\x88|");
}

static void chinese_and_japanese_break_between_any_two_characters(void **state) {
    (void)state;
    assert_false(check("对所有敌人造成伤害", 4, 9, "对所有敌|人造成伤|害|").split_word);
    check("敵に12ダメージ", 3, 9, "敵に|12ダ|メージ|");
    check("등대 지기의 밤", 4, 9, "등대|지기의|밤|");
}

static void no_line_begins_with_a_stop_or_ends_with_an_opening_bracket(void **state) {
    (void)state;
    check("抽一张牌。获得", 4, 9, "抽一张|牌。获得|");
    check("敵に「毒」を与える", 3, 9, "敵に|「毒」|を与え|る|");
    check("このカード", 3, 9, "この|カード|");
    check("もう待って", 3, 9, "もう|待って|");
}

static void an_accent_stays_with_its_letter(void **state) {
    (void)state;
    check("ae\u0301b", 2, 9, "a|e\u0301|b|");
}

static void a_line_with_no_room_still_takes_a_character(void **state) {
    (void)state;
    check("ab", 0, 9, "a|b|");
    check("", 0, 9, "|");
}

static void text_past_the_last_line_is_reported(void **state) {
    (void)state;
    assert_true(check("a b c", 1, 2, "a|b|").cut_short);
    assert_false(check("a b c", 1, 3, "a|b|c|").cut_short);
    assert_true(check("a b", 1, 0, "a|").cut_short);
}

static void lines_stop_at_the_limit_of_the_result(void **state) {
    (void)state;
    char text[2 * WRAP_MAX_LINES] = {0};
    memset(text, 'x', sizeof text - 1);
    wrap_result result = faro_ui_wrap(text, 1, 1000, count_characters, NULL);
    assert_int_equal(result.line_count, WRAP_MAX_LINES);
    assert_true(result.cut_short);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_at_the_last_space_that_fits),
        cmocka_unit_test(spaces_at_a_break_take_no_room),
        cmocka_unit_test(line_ends_are_kept_in_both_styles),
        cmocka_unit_test(a_long_word_is_split_between_characters),
        cmocka_unit_test(chinese_and_japanese_break_between_any_two_characters),
        cmocka_unit_test(no_line_begins_with_a_stop_or_ends_with_an_opening_bracket),
        cmocka_unit_test(an_accent_stays_with_its_letter),
        cmocka_unit_test(a_line_with_no_room_still_takes_a_character),
        cmocka_unit_test(text_past_the_last_line_is_reported),
        cmocka_unit_test(lines_stop_at_the_limit_of_the_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
