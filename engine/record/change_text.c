#include "record/change_text.h"

#include <string.h>

#include "base/c_strings.h"

#define CHANGE_MARK " = "
#define ROW_MARK ": "

/* A row is looked for among this many of the latest, which bounds the work for a large step. */
enum { ROWS_SEARCHED = 16 };

/* The changes of one entity that fit in a row. */
typedef struct row_member {
    const named_text *changes;
    int count;
    size_t prefix; /* the length of "jab#12." */
} row_member;

static size_t prefix_of(const named_text *change) {
    const char *serial = strchr(change->name, '#');
    const char *dot = serial ? strchr(serial, '.') : NULL;
    return dot && *change->text && !strpbrk(change->text, " |") ? (size_t)(dot + 1 - change->name)
                                                                : 0;
}

static bool have_same_fields(const row_member *left, const row_member *right) {
    bool are_same = left->count == right->count;
    for (int i = 0; are_same && i < left->count; i++) {
        are_same =
            !strcmp(left->changes[i].name + left->prefix, right->changes[i].name + right->prefix);
    }
    return are_same;
}

static void join_row(text_store *store, stored_list *rows, row_member member) {
    stored_list *all = rows->items;
    for (int i = rows->count - 1; i >= 0 && i >= rows->count - ROWS_SEARCHED; i--) {
        if (all[i].count && have_same_fields(all[i].items, &member)) {
            store_append(store, &all[i], &member, sizeof member);
            return;
        }
    }
    stored_list row = {0};
    store_append(store, &row, &member, sizeof member);
    store_append(store, rows, &row, sizeof row);
}

static const char *row_text(text_store *store, stored_list row) {
    const row_member *members = row.items;
    stored_list letters = {0};
    for (int i = 0; i < row.count; i++) {
        store_add_text(store, &letters,
                       store_copy(store, members[i].changes->name, members[i].prefix - 1));
        store_add_text(store, &letters, i + 1 < row.count ? " " : ":");
    }
    for (int column = 0; row.count && column < members->count; column++) {
        const named_text *first = &members->changes[column];
        bool are_alike = true;
        for (int i = 1; i < row.count; i++) {
            are_alike = are_alike && !strcmp(members[i].changes[column].text, first->text);
        }
        store_add_text(store, &letters, " ");
        store_add_text(store, &letters, first->name + members->prefix);
        for (int i = 0; i < (are_alike ? 1 : row.count); i++) {
            store_add_text(store, &letters, i ? "|" : "=");
            store_add_text(store, &letters, members[i].changes[column].text);
        }
    }
    return store_end_text(store, &letters);
}

stored_list changes_to_texts(text_store *store, stored_list changes) {
    const named_text *all = changes.items;
    stored_list rows = {0};
    stored_list texts = {0};
    for (int i = 0; i < changes.count;) {
        row_member member = {&all[i], 0, prefix_of(&all[i])};
        for (; member.prefix && i < changes.count && prefix_of(&all[i]) == member.prefix &&
               !strncmp(all[i].name, member.changes->name, member.prefix);
             i++) {
            member.count++;
        }
        if (member.count) {
            join_row(store, &rows, member);
        } else {
            i++;
        }
    }
    for (int i = 0; i < rows.count; i++) {
        const char *text = row_text(store, ((stored_list *)rows.items)[i]);
        store_append(store, &texts, (const void *)&text, sizeof text);
    }
    for (int i = 0; i < changes.count; i++) {
        if (!prefix_of(&all[i])) {
            const char *text = store_format(store, "%s" CHANGE_MARK "%s", all[i].name, all[i].text);
            store_append(store, &texts, (const void *)&text, sizeof text);
        }
    }
    return texts;
}

/* `column` is "cost=0|1", and the entities end at the colon. */
static void read_column(text_store *store, const char *entities, const char *column,
                        stored_list *changes, int64_t *room) {
    const char *values = strchr(column, '=');
    int name_length = values ? (int)(values++ - column) : 0;
    while (values && *entities != ':' && *room > 0) {
        size_t length = strcspn(entities, " :");
        size_t value_length = strcspn(values, "|");
        named_text read = {
            store_format(store, "%.*s.%.*s", (int)length, entities, name_length, column),
            store_copy(store, values, value_length)};
        store_append(store, changes, &read, sizeof read);
        *room -= (int64_t)(sizeof read + length + value_length) + name_length;
        entities += length + (entities[length] == ' ');
        values += values[value_length] ? value_length + 1 : 0;
    }
}

void changes_from_text(text_store *store, const char *text, stored_list *changes, int64_t *room) {
    size_t length = strcspn(text, " ");
    if (has_prefix(text + length, CHANGE_MARK)) {
        named_text read = {store_copy(store, text, length), text + length + strlen(CHANGE_MARK)};
        store_append(store, changes, &read, sizeof read);
        return;
    }
    const char *rest = strstr(text, ROW_MARK);
    for (rest = rest ? rest + strlen(ROW_MARK) : ""; *rest;) {
        read_column(store, text, store_take_word(store, &rest), changes, room);
    }
}
