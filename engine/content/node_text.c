#include "content/node_text.h"

#include <string.h>

#include "content/characters.h"

static void write_string(compiler *build, vector *out, const char *text) {
    characters_add(build, out, "\"");
    for (; *text; text++) {
        if (*text == '\n' || *text == '\t') {
            characters_add(build, out, *text == '\n' ? "\\n" : "\\t");
        } else if ((unsigned char)*text < ' ') {
            characters_add(build, out, scratch_format(build, "\\u%04x", *text));
        } else {
            characters_add(build, out, strchr("\"\\", *text) ? "\\" : "");
            *PUSH(build, out, char) = *text;
        }
    }
    characters_add(build, out, "\"");
}

const node **items_as_written(compiler *build, const node *container) {
    const node **items = scratch(build, (size_t)container->count * sizeof(const node *));
    node_list_as_written(container, items);
    return items;
}

static void write_value(compiler *build, vector *out, const node *value) {
    char number[FARO_NUMBER_TEXT_SIZE];
    if (value->type == NODE_STRING) {
        write_string(build, out, value->text);
    } else if (value->type == NODE_NUMBER) {
        characters_add(build, out, faro_number_format(value->value, number));
    } else if (value->type == NODE_ARRAY || value->type == NODE_OBJECT) {
        characters_add(build, out, value->type == NODE_ARRAY ? "[" : "{");
        const node **items = items_as_written(build, value);
        for (int i = 0; i < value->count; i++) {
            characters_add(build, out, i ? ", " : "");
            if (value->type == NODE_OBJECT) {
                write_string(build, out, items[i]->key);
                characters_add(build, out, ": ");
            }
            write_value(build, out, items[i]);
        }
        characters_add(build, out, value->type == NODE_ARRAY ? "]" : "}");
    } else {
        characters_add(build, out,
                       value->type == NODE_NULL ? "null"
                       : value->value           ? "true"
                                                : "false");
    }
}

const char *node_text(compiler *build, const node *value) {
    vector json = {0};
    write_value(build, &json, value);
    return characters_end(build, &json);
}

void warn_of_lost_order(compiler *build, const node *value) {
    const node *id = node_get(value, "id");
    if (!value || value->type != NODE_OBJECT || (id && id->type == NODE_STRING)) {
        return;
    }
    for (int i = 1; i < value->count; i++) {
        const node *each = &value->items[i];
        if (each->place && each->place < each[-1].place) {
            report_warning(
                build->report, value->where,
                "the order of keys means nothing, so \"%s\" comes before \"%s\"; to keep "
                "your order, write a list in which each has an \"id\"",
                each[-1].key, each->key);
            return;
        }
    }
}
