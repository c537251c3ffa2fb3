/* Building text, and printing it so that nothing in it can steer a terminal. */
#ifndef FARO_CLI_TEXT_H
#define FARO_CLI_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

#include "faro/system.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Zeroed, it is empty. */
typedef struct text {
    char *bytes;
    size_t length;
    size_t capacity;
} text;

_Noreturn void exit_out_of_memory(void);
/* Like realloc, but it ends the program with a message if memory runs out. */
void *resize_or_exit(void *memory, size_t count, size_t size);

void text_add(text *buffer, const char *format, ...) FARO_PRINTF_LIKE(2, 3);
void text_add_arguments(text *buffer, const char *format, va_list arguments) FARO_PRINTF_LIKE(2, 0);
/* Puts all from `start` on in the place of a format's one "%s". */
void text_frame(text *buffer, size_t start, const char *format);
/* Adds the separator unless the text is still empty. */
void text_separate(text *buffer, const char *separator);
/* Adds spaces until the last line is `column` characters wide. */
void text_pad(text *buffer, int column);
/* Adds words, going on at the present column on a new line whenever one would pass `width`. */
void text_add_wrapped(text *buffer, const char *words, int width);
/* Never NULL. Valid until the text changes. */
const char *text_string(const text *buffer);
void text_clear(text *buffer);
void text_free(text *buffer);

/* In columns. */
int string_width(const char *string);
/* The number of bytes of the UTF-8 character that `string` starts with; 0 if it is none. */
int character_size(const char *string);

/* Control characters other than the newline, and bytes that are not UTF-8, come out as "?". */
void print_to(FILE *stream, const char *format, ...) FARO_PRINTF_LIKE(2, 3);
#define print(...) print_to(stdout, __VA_ARGS__)
/* Prints the text to standard output, and frees it. */
void print_and_free(text *buffer);

/* "" for 1, else "s". */
const char *plural(long long count);

#endif
