/* Finds views by name: the program's own first, then the built-in ones. */
#ifndef PLAY_STAGE_REGISTRY_H
#define PLAY_STAGE_REGISTRY_H

#include "screen/view.h"

typedef struct view_registry {
    const faro_named_view *built_in; /* up to a row of zeros */
    const faro_named_view *own;
    int own_count;
} view_registry;

/* Says what is wrong, and returns false, if one of the program's own is unfit for this content. */
bool registry_check(const view_registry *views, const faro_content *content);
/* Both give NULL if there is none. */
const view *registry_find(const view_registry *views, const char *name);
const char *registry_name_of(const view_registry *views, const view *type);
/* The view that the program has put in the place of this one, or else the same. */
const view *registry_resolve(const view_registry *views, const view *type);

#endif
