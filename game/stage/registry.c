#include "stage/registry.h"

#include "terminal/console.h"

#include <string.h>

/* Returns NULL past the last one. */
static const faro_named_view *row_at(const view_registry *views, int index) {
    if (index < views->own_count) {
        return &views->own[index];
    }
    const faro_named_view *row = &views->built_in[index - views->own_count];
    return row->name == NULL ? NULL : row;
}

bool registry_check(const view_registry *views, const faro_content *content) {
    for (int i = 0; i < views->own_count; i++) {
        const faro_named_view *row = &views->own[i];
        if (row->name == NULL || row->type == NULL || row->type->draw == NULL) {
            console_say("the program's view %d needs a name and a function that draws", i + 1);
            return false;
        }
        /* A mod that is switched off may take its scene away. */
        if (strchr(row->name, ':') != NULL && faro_find(content, FARO_SCENE, row->name) == 0) {
            char reason[512];
            console_say(
                "warning: a view is never shown: %s",
                faro_explain_missing(content, FARO_SCENE, 0, row->name, reason, sizeof reason));
        }
    }
    return true;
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
