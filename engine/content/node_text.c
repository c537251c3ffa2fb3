#include "content/node_text.h"

#include "json/json_writer.h"

const node **items_as_written(compiler *build, const node *container) {
    const node **items = scratch(build, (size_t)container->count * sizeof(const node *));
    node_list_as_written(container, items);
    return items;
}

const char *node_text(compiler *build, const node *value) {
    json_writer writer = {.host = build->scratch.host, .for_authors = true};
    write_node(&writer, NULL, value);
    const char *text =
        writer.out_of_memory ? NULL : arena_copy_text(&build->scratch, writer.text, writer.length);
    faro_free(writer.text);
    if (!text) {
        longjmp(build->out_of_memory, 1);
    }
    return text;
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
