#include "base/text_store.h"

#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#include "base/c_strings.h"

void *store_allocate(text_store *store, size_t count, size_t size) {
    void *block = count <= SIZE_MAX / size ? arena_allocate(&store->memory, count * size) : NULL;
    store->out_of_memory |= !block;
    return block;
}

const char *store_copy(text_store *store, const char *text, size_t length) {
    const char *copy = arena_copy_text(&store->memory, text, length);
    store->out_of_memory |= !copy;
    return copy ? copy : "";
}

const char *store_take_word(text_store *store, const char **rest) {
    const char *start = *rest;
    size_t length = strcspn(start, " ");
    *rest += length + (start[length] == ' ');
    return store_copy(store, start, length);
}

const char *store_format(text_store *store, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_format(&store->memory, format, arguments);
    va_end(arguments);
    store->out_of_memory |= !text;
    return text ? text : "";
}

void store_append(text_store *store, stored_list *list, const void *item, size_t size) {
    if (list->count == list->capacity) {
        size_t capacity = 2 * (size_t)list->capacity + 8;
        void *items = capacity <= INT32_MAX ? store_allocate(store, capacity, size) : NULL;
        if (!items) {
            store->out_of_memory = true;
            return;
        }
        list->items = list->count ? memcpy(items, list->items, (size_t)list->count * size) : items;
        list->capacity = (int)capacity;
    }
    memcpy((char *)list->items + (size_t)list->count++ * size, item, size);
}

void store_add_text(text_store *store, stored_list *letters, const char *text) {
    for (; *text; text++) {
        store_append(store, letters, text, 1);
    }
}

const char *store_end_text(text_store *store, stored_list *letters) {
    store_append(store, letters, "", 1);
    return store->out_of_memory ? "" : letters->items;
}
