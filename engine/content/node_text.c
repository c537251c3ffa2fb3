#include "content/node_text.h"

#include <string.h>

static void write_bytes(compiler *build, vector *out, const char *text) {
    for (; *text; text++) {
        *PUSH(build, out, char) = *text;
    }
}

static void write_string(compiler *build, vector *out, const char *text) {
    write_bytes(build, out, "\"");
    for (; *text; text++) {
        if (*text == '\n' || *text == '\t') {
            write_bytes(build, out, *text == '\n' ? "\\n" : "\\t");
        } else if ((unsigned char)*text < ' ') {
            write_bytes(build, out, scratch_format(build, "\\u%04x", *text));
        } else {
            write_bytes(build, out, strchr("\"\\", *text) ? "\\" : "");
            *PUSH(build, out, char) = *text;
        }
    }
    write_bytes(build, out, "\"");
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
        write_bytes(build, out, faro_number_format(value->value, number));
    } else if (value->type == NODE_ARRAY || value->type == NODE_OBJECT) {
        write_bytes(build, out, value->type == NODE_ARRAY ? "[" : "{");
        const node **items = items_as_written(build, value);
        for (int i = 0; i < value->count; i++) {
            write_bytes(build, out, i ? ", " : "");
            if (value->type == NODE_OBJECT) {
                write_string(build, out, items[i]->key);
                write_bytes(build, out, ": ");
            }
            write_value(build, out, items[i]);
        }
        write_bytes(build, out, value->type == NODE_ARRAY ? "]" : "}");
    } else {
        write_bytes(build, out,
                    value->type == NODE_NULL ? "null"
                    : value->value           ? "true"
                                             : "false");
    }
}

const char *node_text(compiler *build, const node *value) {
    vector json = {0};
    write_value(build, &json, value);
    (void)PUSH(build, &json, char);
    return json.items;
}

void warn_of_lost_order(compiler *build, const node *value) {
    const node *id = node_get(value, "id");
    if (!value || value->type != NODE_OBJECT || (id && id->type == NODE_STRING)) {
        return;
    }
    for (int i = 1; i < value->count; i++) {
        const node *each = &value->items[i];
        if (each->place && each->place < each[-1].place) {
            report_warning(build->report, value->where,
                           "the order of keys means nothing, so '%s' comes before '%s'; to keep "
                           "your order, write a list in which each has an \"id\"",
                           each[-1].key, each->key);
            return;
        }
    }
}
