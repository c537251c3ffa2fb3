#include "json/tree_edit.h"

#include <stdlib.h>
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

typedef struct hashed_item {
    uint64_t hash;
    const node *item;
    int rank; /* its place among those offered, or -1 */
} hashed_item;

static int compare_items(const void *left, const void *right) {
    const hashed_item *first = left;
    const hashed_item *second = right;
    if (first->hash != second->hash) {
        return first->hash < second->hash ? -1 : 1;
    }
    return first->rank - second->rank;
}

static hashed_item *hash_items(hashed_item *next, const node *list, bool is_offered) {
    for (int i = 0; i < list->count; i++) {
        *next++ = (hashed_item){node_hash(&list->items[i]), &list->items[i], is_offered ? i : -1};
    }
    return next;
}

static bool repeats_an_earlier(const hashed_item *first, const hashed_item *item) {
    for (const hashed_item *each = item; each != first && each[-1].hash == item->hash; each--) {
        if (nodes_equal(each[-1].item, item->item)) {
            return true;
        }
    }
    return false;
}

node with_new_items(tree_editor *edit, node list, const node *offered, const node *barred) {
    if (!offered->count) {
        return list;
    }
    size_t most = (size_t)list.count + (size_t)offered->count;
    size_t count = most + (size_t)barred->count;
    hashed_item *all = arena_allocate(&edit->memory, count * sizeof *all);
    bool *is_new = arena_allocate(&edit->memory, (size_t)offered->count * sizeof *is_new);
    node *items = arena_allocate(&edit->memory, most * sizeof *items);
    if (!all || !is_new || !items) {
        edit->out_of_memory = true;
        return list;
    }
    hash_items(hash_items(hash_items(all, &list, false), barred, false), offered, true);
    qsort(all, count, sizeof *all, compare_items);
    for (size_t i = 0; i < count; i++) {
        if (all[i].rank >= 0) {
            is_new[all[i].rank] = !repeats_an_earlier(all, &all[i]);
        }
    }
    for (int i = 0; i < list.count; i++) {
        items[i] = list.items[i];
    }
    for (int i = 0; i < offered->count; i++) {
        if (is_new[i]) {
            items[list.count++] = offered->items[i];
        }
    }
    list.items = items;
    return list;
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
        const node *other = &right->items[i];
        /* An edited object has its keys where they were, which spares a search for each. */
        bool has_moved = left->type == NODE_OBJECT && strcmp(item->key, other->key) != 0;
        equal = nodes_equal(item, has_moved ? node_get(right, item->key) : other);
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
