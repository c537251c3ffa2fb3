/* Making a changed copy of a JSON tree. The old tree stays as it is, and shares its parts. */
#ifndef FARO_JSON_TREE_EDIT_H
#define FARO_JSON_TREE_EDIT_H

#include "json/json_reader.h"

/* Zeroed, it is ready. Once memory has run out, edits do nothing. The owner frees `memory`. */
typedef struct tree_editor {
    arena memory;
    bool out_of_memory;
} tree_editor;

node number_node(faro_number value);
/* The member of an object, or else an empty value of that type. */
node member_or_empty(const node *object, const char *key, node_type type);

/* Puts `item`, unless it is NULL, in place of `removed` items from `index` on. */
node spliced(tree_editor *edit, node container, int index, int removed, const node *item);
/* Replaces or adds a member. The key must outlive the tree. */
node with_member(tree_editor *edit, node object, const char *key, node value);
node without_member(tree_editor *edit, node object, const char *key);
/* Adds each item of `offered` that is in neither `list` nor `barred`, once, and in their order. */
node with_new_items(tree_editor *edit, node list, const node *offered, const node *barred);

/* Either may be NULL. The order of keys does not count. */
bool nodes_equal(const node *left, const node *right);
bool has_item(const node *list, const node *item);

#endif
