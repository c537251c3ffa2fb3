#include "content/text_tokens.h"

#include <string.h>

#include "base/letter_case.h"
#include "content/characters.h"

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static bool starts_word(char byte) {
    return byte == '_' || (letter_lower(byte) >= 'a' && letter_lower(byte) <= 'z');
}

static text_token read_number(const char *start, bool is_prose) {
    const char *end = start + strspn(start, DIGITS);
    while (is_prose && *end == ',' && strspn(end + 1, DIGITS) == 3) {
        end += 4;
    }
    if (*end == '.' && is_digit(end[1])) {
        end += 1 + strspn(end + 1, DIGITS);
    }
    char digits[FARO_NUMBER_TEXT_SIZE];
    size_t count = 0;
    for (const char *at = start; at < end && count < sizeof digits; at++) {
        if (*at != ',') {
            digits[count++] = *at;
        }
    }
    text_token made = {.sort = TOKEN_NUMBER, .start = start, .length = (size_t)(end - start)};
    if (count == sizeof digits || !faro_number_parse(digits, count, &made.number)) {
        made.sort = TOKEN_WORD;
    }
    return made;
}

text_token token_take(const char **at, bool is_prose) {
    const char *start = *at;
    while (*start == ' ' || *start == '[' || *start == ']') {
        start++;
    }
    text_token made = {.sort = *start ? TOKEN_MARK : TOKEN_END, .start = start, .length = !!*start};
    if (is_digit(*start)) {
        made = read_number(start, is_prose);
    } else if (starts_word(*start)) {
        const char *end = start;
        while (starts_word(*end) || is_digit(*end) || (*end == ':' && starts_word(end[1]))) {
            end++;
        }
        made = (text_token){.sort = TOKEN_WORD, .start = start, .length = (size_t)(end - start)};
    }
    *at = start + made.length;
    return made;
}

/* What follows its last colon or `mark`. */
static text_token after_last(text_token word, char mark) {
    size_t skipped = word.length;
    while (skipped > 0 && word.start[skipped - 1] != ':' && word.start[skipped - 1] != mark) {
        skipped--;
    }
    return (text_token){TOKEN_WORD, word.start + skipped, word.length - skipped};
}

text_token token_of_name(const char *name) {
    return after_last((text_token){TOKEN_WORD, name, strlen(name)}, ':');
}

bool token_is_mark(text_token token, char mark) {
    return token.sort == TOKEN_MARK && *token.start == mark;
}

bool tokens_are_equal(text_token left, text_token right) {
    if (left.sort != TOKEN_WORD || right.sort != TOKEN_WORD) {
        return false;
    }
    left = after_last(left, ':');
    right = after_last(right, ':');
    return left.length == right.length && !memcmp(left.start, right.start, left.length);
}

static text_token stem_of(text_token word) {
    word = after_last(word, '_');
    word.length -= word.length > 2 && letter_lower(word.start[word.length - 1]) == 's';
    return word;
}

bool tokens_are_akin(text_token left, text_token right) {
    if (left.sort != TOKEN_WORD || right.sort != TOKEN_WORD) {
        return false;
    }
    left = stem_of(left);
    right = stem_of(right);
    bool same = left.length == right.length;
    for (size_t i = 0; same && i < left.length; i++) {
        same = letter_lower(left.start[i]) == letter_lower(right.start[i]);
    }
    return same;
}

bool token_is_among(text_token token, const char *words) {
    for (text_token each; (each = token_take(&words, false)).sort != TOKEN_END;) {
        if (tokens_are_akin(token, each)) {
            return true;
        }
    }
    return false;
}
