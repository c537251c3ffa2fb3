/* What <string.h> and <stdio.h> lack for terminated text. */
#ifndef FARO_BASE_C_STRINGS_H
#define FARO_BASE_C_STRINGS_H

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

#include "base/arena.h"
#include "base/portable.h"

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline bool has_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* The same, and moves past it. */
static inline bool cut_prefix(const char **text, const char *prefix) {
    bool present = has_prefix(*text, prefix);
    *text += present ? strlen(prefix) : 0;
    return present;
}

/* For qsort, over an array of texts. */
int compare_c_strings(const void *left, const void *right);

/* Returns NULL if memory runs out. */
char *arena_format(arena *memory, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

#endif
