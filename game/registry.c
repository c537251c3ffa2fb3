#include "registry.h"

#include <string.h>

/* Returns NULL past the last one. */
static const named_view *row_at(const view_registry *views, int index) {
    if (index < views->own_count) {
        return &views->own[index];
    }
    const named_view *row = &built_in_views[index - views->own_count];
    return row->name == NULL ? NULL : row;
}

const view *registry_find(const view_registry *views, const char *name) {
    for (int i = 0; row_at(views, i) != NULL; i++) {
        if (strcmp(row_at(views, i)->name, name) == 0) {
            return row_at(views, i)->type;
        }
    }
    return NULL;
}

const char *registry_name_of(const view_registry *views, const view *type) {
    for (int i = 0; row_at(views, i) != NULL; i++) {
        if (row_at(views, i)->type == type) {
            return row_at(views, i)->name;
        }
    }
    return NULL;
}

const view *registry_resolve(const view_registry *views, const view *type) {
    const char *name = registry_name_of(views, type);
    return name == NULL ? type : registry_find(views, name);
}
