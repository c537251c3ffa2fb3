#include "json/tree_edit.h"

#include <string.h>

node number_node(faro_number value) {
    return (node){.type = NODE_NUMBER, .value = value, .text = ""};
}

node member_or_empty(const node *object, const char *key, node_type type) {
    const node *member = node_get(object, key);
    return member && member->type == type ? *member : (node){.type = type, .text = ""};
}

node spliced(tree_editor *edit, node container, int index, int removed, const node *item) {
    node *items = arena_allocate(&edit->memory, ((size_t)container.count + 1) * sizeof *items);
    if (!items) {
        edit->out_of_memory = true;
        return container;
    }
    int count = 0;
    for (int i = 0; i < index; i++) {
        items[count++] = container.items[i];
    }
    if (item) {
        items[count] = *item;
        items[count++].key = container.type == NODE_OBJECT ? item->key : NULL;
    }
    for (int i = index + removed; i < container.count; i++) {
        items[count++] = container.items[i];
    }
    container.items = items;
    container.count = count;
    return container;
}

node with_member(tree_editor *edit, node object, const char *key, node value) {
    const node *old = node_get(&object, key);
    value.key = key;
    return spliced(edit, object, old ? (int)(old - object.items) : object.count, old != NULL,
                   &value);
}

node without_member(tree_editor *edit, node object, const char *key) {
    const node *old = node_get(&object, key);
    return old ? spliced(edit, object, (int)(old - object.items), 1, NULL) : object;
}

bool nodes_equal(const node *left, const node *right) {
    if (!left || !right) {
        return left == right;
    }
    if (left->type != right->type || left->value != right->value || left->count != right->count) {
        return false;
    }
    bool equal = left->type != NODE_STRING || !strcmp(left->text, right->text);
    for (int i = 0; equal && left->items != right->items && i < left->count; i++) {
        const node *item = &left->items[i];
        equal = nodes_equal(item, left->type == NODE_OBJECT ? node_get(right, item->key)
                                                            : &right->items[i]);
    }
    return equal;
}

bool has_item(const node *list, const node *item) {
    for (int i = 0; i < list->count; i++) {
        if (nodes_equal(&list->items[i], item)) {
            return true;
        }
    }
    return false;
}
