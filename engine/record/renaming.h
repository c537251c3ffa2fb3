/* Carries the names in a save, replay or profile through the renames that its packs have made
 * since. */
#ifndef FARO_RECORD_RENAMING_H
#define FARO_RECORD_RENAMING_H

#include "core/migration.h"
#include "core/state_hash.h"
#include "json/json_reader.h"

typedef struct renaming {
    const faro_content *content;
    arena *memory;
    bool out_of_memory;
    const migration **due; /* those with renames that the file has not had, in order */
    int count;
    name_hashes former; /* of today's names, as the file knew them */
} renaming;

/* The version that a file's list of packs, under `key`, gives for one. NULL if it gives none. */
const char *stored_pack_version(const node *root, const char *key, const char *id);

/* Finds the renames that are due for a file whose heading is `root`, which may be malformed. All
 * that the other calls return lies in `memory`. If that runs out, names are left as they are. */
renaming renaming_for(const faro_content *content, const node *root, arena *memory);

/* The tree with today's names, but for the text of moves. */
const node *rename_tree(renaming *names, const node *root);
/* A move's text names no kinds and no packs, so this may rename too much. Returns `renamed`. */
const char *rename_move(const renaming *names, const char *move, char renamed[FARO_MOVE_TEXT_SIZE]);
/* Whether the game has the hash that the file stored, by today's names or by the file's. */
bool has_stored_hash(const renaming *names, const faro_game *game, uint64_t stored);

#endif
