/* Bytes with a size, and lists of them. Running out of memory aborts. */
#ifndef FARO_TESTS_FUZZ_TEXTS_H
#define FARO_TESTS_FUZZ_TEXTS_H

#include "faro/system.h"

/* A zero follows the bytes, unless they are NULL. The owner frees them with free. */
typedef struct text {
    char *bytes;
    size_t size;
} text;

text text_copy(const void *bytes, size_t size);
text text_of(const char *terminated);
/* Takes over what a Faro function has handed out. */
text text_adopt(char *from_faro);
text text_of_file(const char *path);
void text_append(text *to, const void *bytes, size_t size);
void text_print(text *to, const char *format, ...) FARO_PRINTF_LIKE(2, 3);
/* Appends a JSON string, with its quotes. */
void text_quote(text *to, const char *bytes, size_t size);
/* Replaces each `old`. */
void text_replace(text *in, const char *old, const char *replacement);
bool text_equal(text left, text right);
/* With a byte-order mark, and CRLF. Each byte becomes one character. */
text text_in_utf16(text plain);
/* Ends the next line of `rest` with a zero, and returns it; NULL after the last. */
char *text_take_line(text *rest);

typedef struct text_list {
    text *items;
    size_t count;
} text_list;

/* Takes over the item. */
void text_list_add(text_list *list, text item);
/* Adds a copy of each piece between spaces. */
void text_list_add_words(text_list *list, const char *words);
/* The paths of the files below a folder, relative to it and in order. */
text_list text_list_of_files(const char *folder);
void text_list_free(text_list *list);

#endif
