#include "tally.h"

#include <stdlib.h>
#include <string.h>

void tally_add(tally *list, const char *label) {
    for (int i = 0; i < list->count; i++) {
        if (strcmp(text_string(&list->items[i].label), label) == 0) {
            list->items[i].count++;
            return;
        }
    }
    list->items = resize_or_exit(list->items, (size_t)list->count + 1, sizeof *list->items);
    list->items[list->count] = (tally_item){.count = 1};
    text_add(&list->items[list->count++].label, "%s", label);
}

void tally_write(const tally *list, text *line) {
    for (int i = 0; i < list->count; i++) {
        text_add(line, "%s%s", i > 0 ? ", " : "", text_string(&list->items[i].label));
        if (list->items[i].count > 1) {
            text_add(line, " x%d", list->items[i].count);
        }
    }
    if (list->hidden > 0) {
        text_add(line, "%s%d %scard%s", list->count > 0 ? " and " : "", list->hidden,
                 list->count > 0 ? "hidden " : "", plural(list->hidden));
    }
}

void tally_free(tally *list) {
    for (int i = 0; i < list->count; i++) {
        text_free(&list->items[i].label);
    }
    free(list->items);
    *list = (tally){0};
}
