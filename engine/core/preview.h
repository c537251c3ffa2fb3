/* Previews: a dry walk through a script, which runs the pure part of every interceptor and changes
 * nothing. Each action is seen as if it came first: those before it have no effect on it. */
#ifndef FARO_CORE_PREVIEW_H
#define FARO_CORE_PREVIEW_H

#include "core/entities.h"

enum { MAX_PREVIEWS = 64 };

typedef struct previews {
    int count;
    faro_preview items[MAX_PREVIEWS];
    const statement *lines[MAX_PREVIEWS]; /* where each comes from */
} previews;

/* `part` is the field that the script is in. Its parameter "target", if it has one, is `target`.
 * Unless it is NULL, `wanted` is a statement of the script that the walk goes to even if a
 * condition or a count of 0 would skip it. */
void preview_script(faro_game *game, const field *part, const script *code, entity *self,
                    faro_entity target, const statement *wanted, previews *found);

#endif
