/* What the program tells the terminal. */
#ifndef PLAY_TERMINAL_CONSOLE_H
#define PLAY_TERMINAL_CONSOLE_H

#include "faro/system.h"

#include <stdio.h>

typedef enum exit_status {
    EXIT_FINE,
    EXIT_FAILED, /* bad content, or a file that cannot be written */
    EXIT_USAGE,
    EXIT_NO_WINDOW
} exit_status;

/* Writes text with its control codes as spaces, so that it cannot steer a terminal. */
void console_put(FILE *stream, const char *text);
/* Writes a line to standard error, after the program's name. */
void console_say(const char *format, ...) FARO_PRINTF_LIKE(1, 2);
/* Writes the diagnostics of a report, which may be NULL, and destroys it. */
void console_flush_report(faro_report *report);
/* The latest of what those two wrote, for a player who has no terminal. */
const char *console_last_words(void);

/* Both do nothing without a path, and say why if they return false. */
bool console_open_log(FILE **file, const char *path);
bool console_close_log(FILE *file, const char *path);

#endif
