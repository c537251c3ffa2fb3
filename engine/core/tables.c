#include "core/tables.h"

#include <string.h>

#include "base/text_encoding.h"

faro_id faro_table_naming(const faro_content *content, faro_id scene_id) {
    for (faro_id id = faro_count(content, FARO_TABLE); id > 0; id--) {
        const table_rule *each = table_at(content, id);
        for (int i = 0; i < each->scene_count; i++) {
            if (each->scenes[i] == scene_id) {
                return id;
            }
        }
    }
    return 0;
}

faro_id faro_table_of_scene(const faro_content *content, faro_id scene_id) {
    faro_id found = faro_table_naming(content, scene_id);
    for (faro_id id = faro_count(content, FARO_TABLE); id > 0 && !found; id--) {
        found = table_at(content, id)->is_for_all ? id : 0;
    }
    return found;
}

const faro_table *faro_table_get(const faro_content *content, faro_id table) {
    static const faro_table EMPTY = {.background = ""};
    const table_rule *found = table_at(content, table);
    return found->entry.id ? &found->info : &EMPTY;
}

const faro_widget *faro_table_widget(const faro_content *content, faro_id table, int index) {
    const table_rule *found = table_at(content, table);
    return index >= 0 && index < found->info.widget_count ? &found->widgets[index].info : NULL;
}

const faro_place *faro_table_place(const faro_content *content, faro_id table, int number) {
    const table_rule *found = table_at(content, table);
    return number >= 1 && number <= found->place_count ? &found->places[number - 1] : NULL;
}

const faro_gesture *faro_table_gesture(const faro_content *content, faro_id table, faro_id move) {
    static const faro_gesture USUAL = {.clicks = true};
    const table_rule *found = table_at(content, table);
    for (int i = found->gesture_count - 1; i >= 0; i--) {
        if (found->gestures[i].move == move) {
            return &found->gestures[i];
        }
    }
    return &USUAL;
}

/* ---- Callouts ---- */

const faro_callout *faro_table_callout(const faro_content *content, faro_id table, faro_id signal) {
    const table_rule *found = table_at(content, table);
    for (int i = found->info.callout_count - 1; i >= 0; i--) {
        if (found->callouts[i].signal == signal) {
            return &found->callouts[i];
        }
    }
    return NULL;
}

int callout_field(const signal_rule *of, const char *text) {
    for (int i = 0; *text == '{' && i < of->fields.count; i++) {
        const faro_parameter_info *each = &of->fields.items[i].info;
        size_t length = strlen(each->name);
        bool can_be_told = each->type == FARO_TYPE_NUMBER || each->type == FARO_TYPE_WORD ||
                           each->type == FARO_TYPE_DEFINITION;
        if (can_be_told && strncmp(text + 1, each->name, length) == 0 && text[length + 1] == '}') {
            return i;
        }
    }
    return -1;
}

/* With the bytes that continue it. */
static size_t character_length(const char *text) {
    size_t length = 1;
    while (utf8_is_continuation(text[length])) {
        length++;
    }
    return length;
}

static const char *field_in_words(const faro_content *content, faro_id signal,
                                  const faro_event *event, int index,
                                  char digits[FARO_NUMBER_TEXT_SIZE]) {
    faro_type type = signal_at(content, signal)->fields.items[index].info.type;
    if (type == FARO_TYPE_NUMBER) {
        return faro_number_format(event->fields[index], digits);
    }
    return faro_title(content, type == FARO_TYPE_WORD ? FARO_WORD : FARO_DEFINITION,
                      (faro_id)event->fields[index]);
}

void faro_callout_write(const faro_content *content, const faro_callout *callout,
                        const faro_event *event, char *text, size_t size) {
    size_t used = 0;
    for (const char *next = callout->text; *next;) {
        char digits[FARO_NUMBER_TEXT_SIZE];
        int index = callout_field(signal_at(content, callout->signal), next);
        const char *piece =
            index < 0 ? next : field_in_words(content, callout->signal, event, index, digits);
        size_t length = index < 0 ? character_length(next) : strlen(piece);
        if (used + length >= size) {
            break;
        }
        memcpy(text + used, piece, length);
        used += length;
        next += index < 0 ? length : strcspn(next, "}") + 1;
    }
    text[used] = '\0';
}
