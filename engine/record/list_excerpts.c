#include "record/list_excerpts.h"

#include <string.h>

enum { SHORT_LIST_BYTES = 100, SHOWN_WORDS = 6 };

static const char *skip_word(const char *at) {
    at += strcspn(at, " ");
    return at + (*at == ' ');
}

static bool start_alike(const char *left, const char *right) {
    size_t length = strcspn(left, " ");
    return length && length == strcspn(right, " ") && !strncmp(left, right, length);
}

static const char *excerpt(text_store *store, const char *start, int alike) {
    const char *end = start;
    for (int i = 0; i < SHOWN_WORDS; i++) {
        end = skip_word(end);
    }
    int more = 0;
    for (const char *at = end; *at; at = skip_word(at)) {
        more++;
    }
    return store_format(store, "%s%.*s%s", alike ? store_format(store, "[%d alike] ", alike) : "",
                        (int)(end - start), start,
                        more ? store_format(store, "[%d more]", more) : "");
}

void excerpt_lists(text_store *store, const char *const lists[2], const char *excerpts[2]) {
    excerpts[0] = lists[0];
    excerpts[1] = lists[1];
    if (strlen(lists[0]) <= SHORT_LIST_BYTES && strlen(lists[1]) <= SHORT_LIST_BYTES) {
        return;
    }
    /* The last word that they share stays, to show the place. */
    int alike = 0;
    while (start_alike(excerpts[0], excerpts[1]) &&
           start_alike(skip_word(excerpts[0]), skip_word(excerpts[1]))) {
        excerpts[0] = skip_word(excerpts[0]);
        excerpts[1] = skip_word(excerpts[1]);
        alike++;
    }
    for (int side = 0; side < 2; side++) {
        excerpts[side] = excerpt(store, excerpts[side], alike);
    }
}
