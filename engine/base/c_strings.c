#include "base/c_strings.h"

#include <stdio.h>

int compare_c_strings(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

char *arena_format(arena *memory, const char *format, va_list arguments) {
    char short_text[256];
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(short_text, sizeof short_text, format, measured);
    va_end(measured);
    if (length < 0) {
        return NULL;
    }
    if ((size_t)length < sizeof short_text) {
        return arena_copy_text(memory, short_text, (size_t)length);
    }
    char *text = arena_allocate(memory, (size_t)length + 1);
    if (text) {
        (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    }
    return text;
}
