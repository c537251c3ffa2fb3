/* Changing a copy of a JSON tree. Every value keeps the place where it was written. */
#ifndef FARO_CONTENT_NODE_EDITS_H
#define FARO_CONTENT_NODE_EDITS_H

#include "content/compiler.h"

typedef enum edit_type { EDIT_REMOVE, EDIT_SET, EDIT_MERGE, EDIT_APPEND, EDIT_COUNT } edit_type;

typedef struct edit {
    edit_type type;
    const char *path;  /* keys, ids of a list's items or indices, between dots */
    location where;    /* of the path */
    const node *value; /* NULL to remove what the path names */
} edit;

typedef struct editing {
    compiler *build;
    bool (*names_a_definition)(const void *user, const char *name);
    const void *user;
} editing;

/* Returns the edited tree, or `tree` itself after reporting why the edit does not fit. */
const node *node_edit(const editing *work, const node *tree, const edit *change);

#endif
