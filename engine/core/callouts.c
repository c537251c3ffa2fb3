/* The words of a callout, with the fields of an event filled in. */
#include <string.h>

#include "core/signal_bus.h"
#include "core/tables.h"
#include "core/text_page.h"

int callout_field(const signal_rule *of, const char *text) {
    for (int i = 0; *text == '{' && i < of->fields.count; i++) {
        const char *name = of->fields.items[i].info.name;
        size_t length = strlen(name);
        if (strncmp(text + 1, name, length) == 0 && text[length + 1] == '}') {
            return i;
        }
    }
    return -1;
}

static void add_field(page *sheet, const faro_game *game, const faro_event *event, int index) {
    faro_type type =
        signal_field_type(game, signal_at(game->content, event->signal), event->fields, index);
    faro_value value = event->fields[index];
    if (type & FARO_TYPE_LIST || (type == FARO_TYPE_ENTITY && !event->field_definitions[index])) {
        page_add(sheet, "?");
    } else if (type == FARO_TYPE_ENTITY) {
        page_add_item(sheet, type, plain_entity(game, value, event->field_definitions[index]));
    } else {
        page_add_item(sheet, type, type == FARO_TYPE_ZONE ? faro_zone_id(game, value) : value);
    }
}

void faro_callout_write(const faro_game *game, const faro_callout *callout, const faro_event *event,
                        faro_text *text) {
    page sheet;
    page_begin(&sheet, text, (text_source){.content = game->content});
    for (const char *next = callout->text; *next;) {
        int index = callout_field(signal_at(game->content, event->signal), next);
        size_t length = 1 + strcspn(next + 1, index < 0 ? "{" : "}");
        if (index < 0) {
            page_add_bytes(&sheet, next, length);
        } else {
            add_field(&sheet, game, event, index);
        }
        next += length + (index >= 0);
    }
}
