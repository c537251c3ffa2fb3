#include "content/typed_numbers.h"

#include <string.h>

#include "base/letter_case.h"

typedef struct text_reader {
    const char *at;
    int depth;    /* of braces */
    bool in_code; /* an expression, and no wording */
    bool in_condition;
} text_reader;

static text_token take(text_reader *from) {
    text_token token = token_take(&from->at, !from->in_code);
    if (token_is_mark(token, '{') && *from->at == '{' && !from->in_code) {
        from->at++;
    } else if (token_is_mark(token, '{')) {
        from->depth++;
        from->in_code = true;
        from->in_condition = !strncmp(from->at, "if ", 3);
    } else if (token_is_mark(token, '}') && from->depth) {
        from->depth--;
        from->in_code = false;
    } else if (token_is_mark(token, '|') || (token_is_mark(token, ':') && from->in_condition)) {
        from->in_code = false;
    }
    return token;
}

/* 0 for any other word. */
static faro_number number_of_word(text_token word) {
    static const struct {
        char text[8];
        int number;
    } WORDS[] = {{"one", 1},   {"once", 1},   {"two", 2},     {"twice", 2},  {"double", 2},
                 {"half", 2},  {"second", 2}, {"three", 3},   {"thrice", 3}, {"triple", 3},
                 {"third", 3}, {"four", 4},   {"quarter", 4}, {"fourth", 4}, {"five", 5},
                 {"fifth", 5}, {"six", 6},    {"sixth", 6},   {"seven", 7},  {"seventh", 7},
                 {"eight", 8}, {"eighth", 8}, {"nine", 9},    {"ninth", 9},  {"ten", 10},
                 {"tenth", 10}};
    /* It is asked of every word of every such text, so it looks first at one letter. */
    char first = letter_lower(*word.start);
    for (size_t i = 0; word.length < sizeof WORDS->text && i < sizeof WORDS / sizeof *WORDS; i++) {
        if (*WORDS[i].text == first && tokens_are_akin(word, token_of_name(WORDS[i].text))) {
            return WORDS[i].number * FARO_ONE;
        }
    }
    return 0;
}

static void read_label(typed_number *made, text_reader ahead) {
    for (int count = 1; count < LABEL_WORDS;) {
        text_token next = take(&ahead);
        if (count == 1 && (token_is_mark(next, '%') || token_is_among(next, "percent"))) {
            made->is_percentage = true;
        } else if (next.sort == TOKEN_WORD) {
            made->is_digits &= next.start != made->token.start + made->token.length ||
                               !token_is_among(next, "st nd rd th");
            made->label[count++] = next;
        } else {
            return;
        }
    }
}

bool read_typed_numbers(const char *text, typed_numbers *found) {
    text_reader from = {.at = text};
    text_token before = {0};
    bool has_digits = false;
    found->count = 0;
    for (text_token token; (token = take(&from)).sort != TOKEN_END; before = token) {
        token.number = token.sort == TOKEN_WORD ? number_of_word(token) : token.number;
        if (from.in_code || (token.sort != TOKEN_NUMBER && !token.number)) {
            continue;
        }
        if (found->count == MOST_TYPED_NUMBERS) {
            return false;
        }
        typed_number *made = &found->items[found->count++];
        *made = (typed_number){.token = token,
                               .label = {before},
                               .is_digits = token.sort == TOKEN_NUMBER,
                               .is_conditional = from.depth > 0};
        read_label(made, from);
        has_digits |= made->is_digits;
    }
    return has_digits;
}

bool placeholders_mention(const char *text, text_token name) {
    text_reader from = {.at = text + strcspn(text, "{")};
    for (text_token token; (token = take(&from)).sort != TOKEN_END;) {
        if (from.in_code && tokens_are_equal(token, name)) {
            return true;
        }
    }
    return false;
}

bool typed_number_says(const typed_number *number, const char *words) {
    for (int i = 0; i < LABEL_WORDS; i++) {
        if (token_is_among(number->label[i], words)) {
            return true;
        }
    }
    return false;
}
