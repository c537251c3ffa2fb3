#include "record/rule_marks.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/rules.h"

/* Six hexadecimal digits. They decide no verdict, so a rare collision only shortens a message. */
enum { MARK_MASK = 0xFFFFFF };

/* Each mark repeats the words of its group, and is looked at after every step. */
enum { LONGEST_GROUP_WORDS = 256, MOST_MARKS = 100000 };

static int compare_groups(const rule_mark *left, const rule_mark *right) {
    int order = strcmp(left->pack, right->pack);
    return order ? order : strcmp(left->sort, right->sort);
}

int compare_rule_marks(const void *left, const void *right) {
    int order = compare_groups(left, right);
    return order ? order
                 : strcmp(((const rule_mark *)left)->name, ((const rule_mark *)right)->name);
}

static stored_list sorted(stored_list marks) {
    if (marks.count) {
        qsort(marks.items, (size_t)marks.count, sizeof(rule_mark), compare_rule_marks);
    }
    return marks;
}

stored_list rule_marks_of_content(text_store *store, const faro_content *content) {
    stored_list marks = {0};
    for (faro_category category = 0; category < FARO_CATEGORY_COUNT; category++) {
        for (faro_id id = 1; id <= faro_count(content, category); id++) {
            const entry *each = entry_at(content, category, id);
            if (each->rules_hash) {
                rule_mark made = {content->packs[each->pack].id,
                                  each->kind ? faro_name(content, FARO_KIND, each->kind)
                                             : faro_category_name(category),
                                  each->name, (uint32_t)(each->rules_hash & MARK_MASK), each};
                store_append(store, &marks, &made, sizeof made);
            }
        }
    }
    return sorted(marks);
}

void write_rule_marks(json_writer *writer, text_store *store, const faro_content *content) {
    stored_list marks = rule_marks_of_content(store, content);
    const rule_mark *all = marks.items;
    write_open(writer, "rules", '[');
    for (int first = 0, end = 0; first < marks.count; first = end) {
        stored_list letters = {0};
        store_add_text(store, &letters,
                       store_format(store, "%s %s", all[first].pack, all[first].sort));
        for (; end < marks.count && !compare_groups(&all[first], &all[end]); end++) {
            store_add_text(store, &letters,
                           store_format(store, " %s=%06" PRIx32, all[end].name, all[end].hash));
        }
        write_string(writer, NULL, store_end_text(store, &letters));
    }
    write_close(writer, ']');
}

stored_list read_rule_marks(text_store *store, const node *root) {
    const node *groups = node_get(root, "rules");
    stored_list marks = {0};
    for (int i = 0; groups && i < groups->count; i++) {
        const char *rest = groups->items[i].type == NODE_STRING ? groups->items[i].text : "";
        rule_mark read = {.pack = store_take_word(store, &rest)};
        read.sort = store_take_word(store, &rest);
        while (*rest && strlen(read.pack) + strlen(read.sort) <= LONGEST_GROUP_WORDS) {
            const char *word = store_take_word(store, &rest);
            const char *digits = strrchr(word, '=');
            if (digits && digits > word) {
                read.name = store_copy(store, word, (size_t)(digits - word));
                read.hash = (uint32_t)(strtoul(digits + 1, NULL, 16) & MARK_MASK);
                store_append(store, &marks, &read, sizeof read);
            }
        }
    }
    return marks.count <= MOST_MARKS ? sorted(marks) : (stored_list){0};
}
