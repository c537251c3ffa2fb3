#include "ui/wrap.h"

#include "ui/characters.h"

#include <string.h>

#define MAX_MARKS 8
/* Longer than any line, so that an endless word is not read to its end for each one. */
#define MAX_WORD_BYTES 4096

typedef struct wrapper {
    int width;
    wrap_measure *measure;
    void *user;
} wrapper;

static bool is_line_end(char byte) {
    return byte == '\0' || byte == '\n' || byte == '\r';
}

/* Marks stay with their character, but for a pile of them that no script needs. */
static int after_character(const char *text, int offset) {
    uint32_t character = 0;
    offset += faro_ui_character_read(text + offset, &character);
    for (int i = 0; i < MAX_MARKS && text[offset] != '\0'; i++) {
        int size = faro_ui_character_read(text + offset, &character);
        if (!faro_ui_character_is_mark(character)) {
            break;
        }
        offset += size;
    }
    return offset;
}

static int after_word(const char *text, int offset) {
    offset += (int)strspn(text + offset, " ");
    uint32_t before = 0;
    offset += faro_ui_character_read(text + offset, &before);
    while (text[offset] != ' ' && !is_line_end(text[offset]) && offset < MAX_WORD_BYTES) {
        uint32_t after = 0;
        int size = faro_ui_character_read(text + offset, &after);
        if (faro_ui_characters_may_part(before, after)) {
            break;
        }
        before = after;
        offset += size;
    }
    return offset;
}

/* How far whole steps get before the line is full or ends. */
static int longest_fit(const wrapper *wrap, const char *text, int (*step)(const char *, int)) {
    int length = 0;
    while (!is_line_end(text[length + (int)strspn(text + length, " ")])) {
        int longer = step(text, length);
        if (wrap->measure(text, longer, wrap->user) > wrap->width) {
            break;
        }
        length = longer;
    }
    return length;
}

static int line_length(const wrapper *wrap, const char *text, bool *split_word) {
    int length = longest_fit(wrap, text, after_word);
    if (length > 0 || is_line_end(text[strspn(text, " ")])) {
        return length;
    }
    *split_word = true;
    length = longest_fit(wrap, text, after_character);
    return length > 0 ? length : after_character(text, 0);
}

static int skip_break(const char *text, int offset) {
    offset += (int)strspn(text + offset, " ");
    if (text[offset] == '\r') {
        offset++;
    }
    return text[offset] == '\n' ? offset + 1 : offset;
}

wrap_result faro_ui_wrap(const char *text, int width, int max_lines, wrap_measure *measure,
                         void *user) {
    wrapper wrap = {width, measure, user};
    wrap_result result = {0};
    int start = 0;
    do {
        int length = line_length(&wrap, text + start, &result.split_word);
        result.lines[result.line_count++] = (wrap_line){start, length};
        start = skip_break(text, start + length);
    } while (text[start] != '\0' && result.line_count < max_lines &&
             result.line_count < WRAP_MAX_LINES);
    result.cut_short = text[start] != '\0';
    return result;
}
