/* Breaking text into lines, whatever the font. */
#ifndef FARO_UI_WRAP_H
#define FARO_UI_WRAP_H

#include <stdbool.h>

#define WRAP_MAX_LINES 48

typedef struct wrap_line {
    int start; /* in bytes */
    int length;
} wrap_line;

typedef struct wrap_result {
    wrap_line lines[WRAP_MAX_LINES];
    int line_count;
    bool split_word; /* a word was wider than a line */
    bool cut_short;  /* text is left over */
} wrap_result;

typedef int wrap_measure(const char *text, int length, void *user);

/* Breaks at spaces and line ends, where Chinese and Japanese allow, and between the characters of a
 * word that fits no line. Gives at least one line, and at most `max_lines`. */
wrap_result faro_ui_wrap(const char *text, int width, int max_lines, wrap_measure *measure,
                         void *user);

#endif
