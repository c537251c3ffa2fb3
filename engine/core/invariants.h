/* What packs declare to hold at every decision. Play never reads it: tests and fuzzing do. */
#ifndef FARO_CORE_INVARIANTS_H
#define FARO_CORE_INVARIANTS_H

#include "core/rules.h"

/* A value that helps to see why an invariant is broken. */
typedef struct exhibit {
    const char *text;
    const expression *value;
} exhibit;

typedef struct invariant {
    entry entry;
    const expression *each; /* the entities that it is about; NULL for the game as a whole */
    const expression *holds;
    const char *message;
    const exhibit *exhibits;
    int exhibit_count;
    const faro_id *scenes;
    int scene_count; /* 0 for every scene */
    bool in_choices;
    bool at_end;
} invariant;

/* The next invariant that does not hold, with a sentence about it in `text`, or else NULL. Start
 * with `after` NULL. */
const invariant *invariants_next_broken(const faro_game *game, const invariant *after, char *text,
                                        size_t size);

#endif
