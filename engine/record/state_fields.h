/* The state as named fields with values in text, such as "maw#3.hp" and "12". They cover what the
 * state hash does. docs/replays.md lists them. */
#ifndef FARO_RECORD_STATE_FIELDS_H
#define FARO_RECORD_STATE_FIELDS_H

#include "base/text_store.h"
#include "faro/game.h"

#define ENTITIES_FIELD "game.entities"
#define SEED_FIELD "game.seed" /* only the set-up changes it */

typedef struct named_text {
    const char *name;
    const char *text;
} named_text;

/* Both give lists of named_text. */

/* The fields that differ between two games of one content, with their values in the second. That
 * of a list says how it has changed. `before` is NULL for a game that has just been set up. */
stored_list fields_changed(text_store *store, const faro_game *before, const faro_game *after);
/* Every field that is no list. */
stored_list fields_of_game(text_store *store, const faro_game *game);

#endif
