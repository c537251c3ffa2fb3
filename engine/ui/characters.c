#include "ui/characters.h"

#include "base/text_encoding.h"

#include <uchar.h>

#define ZERO_WIDTH_SPACE 0x200bU

/* Each string lists the first and the last character of some ranges. */
static const char32_t marks[] =
    U"\u0300\u036f\u1ab0\u1aff\u1dc0\u1dff\u200b\u200f\u2060\u2060\u20d0\u20ff\u3099\u309a"
    U"\ufe00\ufe0f\ufe20\ufe2f\ufeff\ufeff\U0001f3fb\U0001f3ff\U000e0100\U000e01ef";
/* Chinese and Japanese, which have no spaces between words. Korean has them. */
static const char32_t unspaced[] =
    U"\u2e80\u312f\u3190\u9fff\uf900\ufaff\ufe30\ufe4f\uff01\uff9f\U00020000\U0003ffff";

/* Closing brackets, stops, small kana, and marks of length and repetition. */
static const char32_t never_first[] =
    U")]},.:;!?%’”»…‥‐–—‼⁇⁈⁉°℃\u3000、。〉》」』】〕〗〙〛〞〟〜々〻・ー゠ゝゞヽヾ゛゜"
    U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ！％），．：；？］｝～｠｡｣､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ";
/* Opening brackets, and signs that go before a number. */
static const char32_t never_last[] = U"([{‘“«$£¥#+〈《「『【〔〖〘〚〝（［｛｟｢＄＃＋￥￡";

static bool is_in_ranges(const char32_t *ranges, uint32_t character) {
    for (; *ranges != 0; ranges += 2) {
        if (character >= ranges[0] && character <= ranges[1]) {
            return true;
        }
    }
    return false;
}

static bool is_among(const char32_t *list, uint32_t character) {
    while (*list != 0 && *list != character) {
        list++;
    }
    return *list != 0;
}

int faro_ui_character_read(const char *text, uint32_t *character) {
    size_t size = utf8_read(text, UTF8_SIZE_LIMIT, character);
    if (size == 0) {
        *character = REPLACEMENT_CHARACTER;
        return 1;
    }
    return (int)size;
}

bool faro_ui_character_is_mark(uint32_t character) {
    return character >= marks[0] && is_in_ranges(marks, character);
}

bool faro_ui_characters_may_part(uint32_t before, uint32_t after) {
    if (before == ZERO_WIDTH_SPACE) {
        return true;
    }
    return (is_in_ranges(unspaced, before) || is_in_ranges(unspaced, after)) &&
           !is_among(never_last, before) && !is_among(never_first, after) &&
           !faro_ui_character_is_mark(after);
}
