#include "content/node_edits.h"

#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"
#include "content/expression_compiler.h"
#include "loops/for_each.h"

static bool is_container(const node *value) {
    return value->type == NODE_OBJECT || value->type == NODE_ARRAY;
}

/* The key of a member, the id of an item, or the text of an item that is only a text. */
static const char *label_of(const node *item) {
    const node *id = item->type == NODE_STRING ? item : node_get(item, "id");
    return item->key ? item->key : id && id->type == NODE_STRING ? id->text : NULL;
}

static int index_of(const node *container, const char *label) {
    for (int i = 0; i < container->count; i++) {
        const char *own = label_of(&container->items[i]);
        if (own && !strcmp(own, label)) {
            return i;
        }
    }
    size_t digits = strspn(label, "0123456789");
    bool is_index = container->type == NODE_ARRAY && digits && digits < 8 && !label[digits];
    int index = is_index ? (int)strtol(label, NULL, 10) : -1;
    return index < container->count ? index : -1;
}

/* Gives a container items of its own, with room for more. */
static void detach(compiler *build, node *container, int spare) {
    node *items = scratch(build, (size_t)(container->count + spare + 1) * sizeof(node));
    for (int i = 0; i < container->count; i++) {
        items[i] = container->items[i];
    }
    container->items = items;
    container->room_end = items + container->count + spare;
}

/* Room past the end is nobody else's, so a list that every mod adds to is seldom copied. */
static void make_room(compiler *build, node *list, int more) {
    if (!list->room_end || list->room_end - list->items < list->count + more) {
        detach(build, list, list->count + more);
    }
}

static void take_out(node *container, int index) {
    container->count--;
    memmove(container->items + index, container->items + index + 1,
            (size_t)(container->count - index) * sizeof(node));
}

/* The value takes the place of another, under that one's key. */
static void overwrite(node *target, const node *value, location key_where) {
    const char *key = target->key;
    int place = target->place;
    *target = *value;
    target->key = key;
    target->place = place;
    target->key_where = key_where;
}

/* Wherever a list is expected one item may stand alone, so a patch may find either. */
static void make_list(compiler *build, node *target) {
    if (target->type != NODE_ARRAY) {
        node *alone = memcpy(scratch(build, sizeof *alone), target, sizeof *alone);
        alone->key = NULL;
        overwrite(target,
                  &(node){.type = NODE_ARRAY, .where = alone->where, .count = 1, .items = alone},
                  target->key_where);
    }
}

static void merge(compiler *build, node *target, const node *value) {
    if (value->type != NODE_OBJECT || !is_container(target)) {
        overwrite(target, value, value->key_where);
        return;
    }
    detach(build, target, value->count);
    FOR_EACH (const node, member, value->items, value->count) {
        int index = index_of(target, member->key);
        if (index >= 0) {
            merge(build, &target->items[index], member);
        } else if (target->type == NODE_OBJECT) {
            target->items[target->count] = *member;
            target->items[target->count++].place = 0;
        } else {
            compile_error(build, member->key_where,
                          "this list has no item \"%s\"; \"append\" adds one", member->key);
        }
    }
}

/* {"jab": 5} is a list of five, but {"draw": 5} is an action. */
static bool is_tally(const editing *work, const node *value) {
    bool is = value->type == NODE_OBJECT && value->count > 0;
    for (int i = 0; is && i < value->count; i++) {
        is = value->items[i].type == NODE_NUMBER &&
             work->names_a_definition(work->user, value->items[i].key);
    }
    return is;
}

static void add_to_tally(compiler *build, node *tally, const node *item) {
    int index = index_of(tally, item->text);
    faro_number copies = faro_number_add(FARO_ONE, index < 0 ? 0 : tally->items[index].value);
    char text[FARO_NUMBER_TEXT_SIZE];
    tally->items[index < 0 ? tally->count++ : index] =
        (node){.type = NODE_NUMBER,
               .where = item->where,
               .key = item->text,
               .key_where = item->where,
               .value = copies,
               .text = scratch_format(build, "%s", faro_number_format(copies, text))};
}

static bool are_all_texts(const node *items, int count) {
    while (count > 0 && items[count - 1].type == NODE_STRING) {
        count--;
    }
    return count == 0;
}

/* A tally, or the names of one or more definitions. */
static bool lists_definitions(const editing *work, const node *value) {
    int count = 0;
    const node *items = as_list(value, &count);
    bool lists = count > 0 && are_all_texts(items, count);
    for (int i = 0; lists && i < count; i++) {
        lists = work->names_a_definition(work->user, items[i].text);
    }
    return lists || is_tally(work, value);
}

/* The list of names that a tally stands for. */
static const node *spell_out(compiler *build, const node *tally) {
    const node *members = counts_in_order(build, tally);
    vector names = {0};
    FOR_EACH (const node, each, members, tally->count) {
        int64_t copies = read_whole(build, tally, each->key, 0, MAX_LIST_LENGTH - names.count, 0);
        for (; copies > 0; copies--) {
            *PUSH(build, &names, node) =
                (node){.type = NODE_STRING, .where = each->key_where, .text = each->key};
        }
    }
    node *list = scratch(build, sizeof *list);
    *list = (node){
        .type = NODE_ARRAY, .where = tally->where, .count = names.count, .items = names.items};
    return list;
}

static bool is_prose(const node *value) {
    return value->type == NODE_STRING && value->key &&
           (!strcmp(value->key, "description") || !strcmp(value->key, "title"));
}

static void append(const editing *work, node *target, const node *value) {
    compiler *build = work->build;
    if (is_prose(target) && value->type == NODE_STRING) {
        node joined = {.type = NODE_STRING,
                       .where = value->where,
                       .text = scratch_format(build, "%s%s", target->text, value->text)};
        overwrite(target, &joined, target->key_where);
        return;
    }
    if (is_tally(work, value) && lists_definitions(work, target)) {
        value = spell_out(build, value);
    }
    int count = 0;
    const node *items = as_list(value, &count);
    bool counts = are_all_texts(items, count) && is_tally(work, target);
    if (counts) {
        detach(build, target, count);
    } else {
        make_list(build, target);
        make_room(build, target, count);
    }
    for (int i = 0; i < count; i++) {
        if (counts) {
            add_to_tally(build, target, &items[i]);
        } else {
            target->items[target->count] = items[i];
            target->items[target->count++].key = NULL;
        }
    }
}

static void remove_items(const editing *work, node *target, const node *value) {
    int count = 0;
    const node *unwanted = as_list(value, &count);
    if (!is_tally(work, target)) {
        make_list(work->build, target);
    }
    detach(work->build, target, 0);
    FOR_EACH (const node, each, unwanted, count) {
        int before = target->count;
        for (int i = before - 1; i >= 0; i--) {
            const char *label = label_of(&target->items[i]);
            if ((label && each->type == NODE_STRING && !strcmp(label, each->text)) ||
                node_hash(each) == node_hash(&target->items[i])) {
                take_out(target, i);
            }
        }
        if (target->count == before) {
            report_warning(work->build->report, each->where,
                           "this is not in the list, so it cannot be removed");
        }
    }
}

static void report_missing(compiler *build, const node *container, const char *label,
                           const edit *change) {
    spelling search = spelling_begin(label);
    for (int i = 0; i < container->count; i++) {
        spelling_consider(&search, label_of(&container->items[i]));
    }
    /* What is to be removed may have been removed by another mod, or by an update. */
    build->severity = change->type == EDIT_REMOVE ? FARO_WARNING : FARO_ERROR;
    compile_error(build, change->where, "\"%s\" leads nowhere, because there is no \"%s\"%s",
                  change->path, label, suggestion(build, search.nearest));
    build->severity = FARO_ERROR;
}

static void apply(const editing *work, node *target, const edit *change) {
    if (change->type == EDIT_SET) {
        overwrite(target, change->value, change->where);
    } else if (change->type == EDIT_MERGE) {
        merge(work->build, target, change->value);
    } else if (change->type == EDIT_APPEND) {
        append(work, target, change->value);
    } else {
        remove_items(work, target, change->value);
    }
}

/* Whether a value is the one item of a list that is written without its brackets. */
static bool stands_alone_as(const node *value, const char *label) {
    const node *id = node_get(value, "id");
    return value->key && value->type != NODE_ARRAY &&
           (!strcmp(label, "0") || (id && id->type == NODE_STRING && !strcmp(id->text, label)));
}

/* Returns false if the rest of the path leads nowhere. An object gains what it lacks, unless the
 * edit takes away. */
static bool edit_within(const editing *work, node *container, const char *rest,
                        const edit *change) {
    size_t length = strcspn(rest, ".");
    const char *label = scratch_format(work->build, "%.*s", (int)length, rest);
    bool is_last = !rest[length];
    if (stands_alone_as(container, label)) {
        make_list(work->build, container);
    }
    int index = is_container(container) ? index_of(container, label) : -1;
    if (index < 0 && (container->type != NODE_OBJECT || change->type == EDIT_REMOVE || !length)) {
        report_missing(work->build, container, label, change);
        return false;
    }
    detach(work->build, container, 1);
    const edit as_new = {EDIT_SET, change->path, change->where, change->value};
    if (index < 0) {
        index = container->count++;
        container->items[index] = (node){
            .type = NODE_OBJECT, .where = change->where, .key = label, .key_where = change->where};
        change = is_last ? &as_new : change;
    }
    if (!is_last) {
        return edit_within(work, &container->items[index], rest + length + 1, change);
    }
    if (change->value) {
        apply(work, &container->items[index], change);
    } else {
        take_out(container, index);
    }
    return true;
}

const node *node_edit(const editing *work, const node *tree, const edit *change) {
    node *copy = memcpy(scratch(work->build, sizeof *copy), tree, sizeof *copy);
    copy->key = NULL;
    return edit_within(work, copy, change->path, change) ? copy : tree;
}
