#include "tally.h"

#include "faro/tr.h"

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
        int hidden = list->hidden;
        text_add(line, "%s", list->count > 0 ? TR(" and ") : "");
        text_add(line,
                 list->count > 0 ? TR_PLURAL("%d hidden card", "%d hidden cards", hidden)
                                 : TR_PLURAL("%d card", "%d cards", hidden),
                 hidden);
    }
}

void tally_free(tally *list) {
    for (int i = 0; i < list->count; i++) {
        text_free(&list->items[i].label);
    }
    free(list->items);
    *list = (tally){0};
}
