/* What slots and replays need of saves beyond faro/record.h. */
#ifndef FARO_RECORD_SAVE_H
#define FARO_RECORD_SAVE_H

#include "faro/record.h"
#include "record/stored_file.h"

/* What a save in a slot says of itself. */
typedef struct save_label {
    const char *name;
    int64_t written; /* in microseconds since 1970 */
} save_label;

/* As faro_game_save. `label` may be NULL. */
char *save_write(faro_game *game, const save_label *label, faro_report *report);

typedef struct load_outcome {
    faro_save_condition condition;
    bool patched;  /* a pack was added, changed or removed since */
    bool detoured; /* the game goes on without a scene that it was saved in */
} load_outcome;

/* As read_tree, with a message for a player where the text is no JSON. */
faro_status read_save_tree(arena *memory, const char *file, const char *bytes, size_t size,
                           const node **root, faro_report *report);
/* As faro_game_load. `root` is NULL for text that was no JSON. */
faro_status save_load(faro_game *game, const node *root, load_outcome *outcome,
                      faro_report *report);

/* As faro_game_load, for a game that is carried over to content that was just reloaded. */
faro_status save_reload(faro_game *game, const char *text, size_t size, faro_report *report);

/* Whether it came from a save, and has not been started or forked into since. */
bool game_was_loaded(const faro_game *game);

#endif
