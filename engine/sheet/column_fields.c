/* Reading and editing the field of a definition that a column stands for. */
#include <string.h>

#include "content/declarations.h"
#include "sheet/columns.h"

static const node *holder_of(const node *spec, const column *which) {
    if (!COLUMN_GROUPS[which->role]) {
        return spec;
    }
    int count = 0;
    int index = which->step ? which->step - 1 : 0;
    const node *steps = as_list(node_get(spec, COLUMN_GROUPS[which->role]), &count);
    return index < count ? &steps[index] : NULL;
}

const node *column_get(const node *spec, const column *which) {
    const node *value = node_get(holder_of(spec, which), which->key);
    return value && which->role == COLUMN_VALUE ? stat_default(value) : value;
}

node *node_insert(compiler *build, node *container, int index) {
    node *items = scratch(build, (size_t)(container->count + 1) * sizeof *items);
    for (int i = 0; i < container->count; i++) {
        items[i + (i >= index)] = container->items[i];
    }
    container->items = items;
    container->count++;
    return &items[index];
}

static void remove_member(node *object, const char *key) {
    node *member = (node *)node_get(object, key);
    if (member) {
        object->count--;
        memmove(member, member + 1,
                (size_t)(object->items + object->count - member) * sizeof *member);
    }
}

/* In a definition, a new field goes before the first that is usually later, or that is code. */
static int place_for(const node *spec, const char *key) {
    int index = spec->count > 0;
    for (; index < spec->count; index++) {
        const node *member = &spec->items[index];
        column_role role = column_role_of(member->key);
        if (role > column_role_of(key) || (role == COLUMN_PLAIN && member->type == NODE_OBJECT)) {
            break;
        }
    }
    return index;
}

static node *put_member(compiler *build, node *object, int index, const char *key, node value) {
    node *member = (node *)node_get(object, key);
    value.key = key;
    value.key_where = member ? member->key_where : value.where;
    member = member ? member : node_insert(build, object, index);
    *member = value;
    return member;
}

static node *make_holder(compiler *build, node *spec, const column *which, location where) {
    const char *key = COLUMN_GROUPS[which->role];
    node empty = {.type = NODE_OBJECT, .where = where};
    if (!key) {
        return spec;
    }
    node *group = (node *)node_get(spec, key);
    group = group ? group : put_member(build, spec, place_for(spec, key), key, empty);
    if (which->step > 1 && group->type != NODE_ARRAY) {
        node list = {.type = NODE_ARRAY, .where = where};
        *node_insert(build, &list, 0) = *group;
        list.items->key = NULL;
        group = put_member(build, spec, 0, key, list);
    }
    while (group->type == NODE_ARRAY && group->count < which->step) {
        *node_insert(build, group, group->count) = empty;
    }
    return group->type == NODE_ARRAY ? &group->items[which->step - 1] : group;
}

/* An upgrade that changes nothing still counts as a level, so only one that is last goes. */
static void remove_if_empty(node *spec, const column *which, const node *holder) {
    node *group = (node *)node_get(spec, COLUMN_GROUPS[which->role]);
    bool is_last = group->type == NODE_ARRAY && which->step == group->count;
    group->count -= is_last && !holder->count;
    if (!group->count) {
        remove_member(spec, COLUMN_GROUPS[which->role]);
    }
}

void column_set(compiler *build, node *spec, const column *which, const node *value,
                location where) {
    node *holder = make_holder(build, spec, which, where);
    node *declared = (node *)node_get(holder, which->key);
    bool has_type = which->role == COLUMN_VALUE && declared && declared->type == NODE_OBJECT;
    if (value && has_type) {
        (void)put_member(build, declared, declared->count, "default", *value);
    } else if (value) {
        int index = holder == spec ? place_for(spec, which->key) : holder->count;
        (void)put_member(build, holder, index, which->key, *value);
    } else if (has_type && node_get(declared, "type")) {
        remove_member(declared, "default");
    } else {
        remove_member(holder, which->key);
        if (holder != spec) {
            remove_if_empty(spec, which, holder);
        }
    }
}
