/* A short hash of each declaration that can change a game. A replay's heading keeps them, so that a
 * difference can be laid at the door of what has changed since. */
#ifndef FARO_RECORD_RULE_MARKS_H
#define FARO_RECORD_RULE_MARKS_H

#include "base/text_store.h"
#include "core/registry.h"
#include "json/json_writer.h"

typedef struct rule_mark {
    const char *pack;
    const char *sort; /* "card", "action" */
    const char *name;
    uint32_t hash;
    const entry *entry; /* NULL for one that was read from a file */
} rule_mark;

int compare_rule_marks(const void *left, const void *right);

/* Both give a list of rule_mark, in that order. What is malformed in a heading is skipped. */
stored_list rule_marks_of_content(text_store *store, const faro_content *content);
stored_list read_rule_marks(text_store *store, const node *root);

/* Adds the member "rules" to an open object. */
void write_rule_marks(json_writer *writer, text_store *store, const faro_content *content);

#endif
