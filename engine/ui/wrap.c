#include "ui/wrap.h"

#include <string.h>

typedef struct wrapper {
    int width;
    wrap_measure *measure;
    void *user;
} wrapper;

static bool is_line_end(char byte) {
    return byte == '\0' || byte == '\n' || byte == '\r';
}

static int after_character(const char *text, int offset) {
    offset++;
    while (((unsigned char)text[offset] & 0xc0U) == 0x80U) {
        offset++;
    }
    return offset;
}

static int after_word(const char *text, int offset) {
    offset += (int)strspn(text + offset, " ");
    return offset + (int)strcspn(text + offset, " \r\n");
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
