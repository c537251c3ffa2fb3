/* Memory for texts and lists that are made together and freed together. */
#ifndef FARO_BASE_TEXT_STORE_H
#define FARO_BASE_TEXT_STORE_H

#include <stdbool.h>

#include "base/arena.h"
#include "base/portable.h"

/* It remembers whether memory has run out, so that callers need ask only once. */
typedef struct text_store {
    arena memory;
    bool out_of_memory;
} text_store;

/* Gives NULL if memory runs out. */
void *store_allocate(text_store *store, size_t count, size_t size);
/* These give an empty string then. */
const char *store_copy(text_store *store, const char *text, size_t length);
/* Copies the text up to the next space, and moves past that. */
const char *store_take_word(text_store *store, const char **rest);
const char *store_format(text_store *store, const char *format, ...) PRINTF_LIKE(2, 3);

/* An array in a store. A zeroed one is empty. */
typedef struct stored_list {
    void *items;
    int count;
    int capacity;
} stored_list;

/* Appends a copy of the item, unless memory runs out. Earlier items may move. */
void store_append(text_store *store, stored_list *list, const void *item, size_t size);

/* A list of letters builds a text. The second ends it, and gives it. */
void store_add_text(text_store *store, stored_list *letters, const char *text);
const char *store_end_text(text_store *store, stored_list *letters);

#endif
