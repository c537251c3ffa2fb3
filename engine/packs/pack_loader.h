/* Finds a game, its mods and the packs that they require, and reads their files. */
#ifndef FARO_PACKS_PACK_LOADER_H
#define FARO_PACKS_PACK_LOADER_H

#include "faro/content.h"
#include "json/json_reader.h"

typedef struct pack_file {
    const char *path; /* within the pack, with forward slashes: "cards/attacks.json" */
    const node *root;
} pack_file;

typedef struct pack {
    faro_pack_info info;                   /* the compiler adds to `hash` */
    const struct faro_native_pack *native; /* NULL for a folder */
    const char *path;                      /* of its folder or zip, as the user would type it */
    /* pack.json, of whose keys "scenario" and "limits" are left to the compiler. NULL for a native
     * pack. */
    const node *manifest;
    pack_file *files; /* its content, sorted by path, without pack.json and unreadable files */
    int file_count;
    pack_file *tests; /* the .json files under tests/, sorted by path, if they were asked for */
    int test_count;
    /* The packs of its "requires", and those of its "optional" that are loaded. */
    int *required; /* as indices of earlier packs */
    const struct pack_requirement *requirements;
    int required_count;
    struct pack_entry *entries; /* its files of every kind, for pack_resolve_path */
    int entry_count;
} pack;

typedef struct pack_set {
    /* The core, then the others, each after those that it requires and otherwise by id, with
     * every mod after the game. A native pack is there only if some pack requires it. */
    pack *packs;
    int count;
    int game;
    bool incomplete; /* some file could not be read, so names may be missing */
} pack_set;

/* `natives` are the native packs on offer; the first is the core, which every pack uses without
 * saying so. Everything is allocated from `memory`. Returns false if there is nothing to compile;
 * it can return true with errors in the report, so that the compiler can find the rest. A mod
 * whose requirements cannot be met is reported and left out. */
bool pack_set_load(pack_set *set, arena *memory, const faro_load_options *options,
                   const struct faro_native_pack *const *natives, int native_count,
                   faro_report *report);

/* The full path of a file that content names relative to its pack. Returns NULL after reporting
 * an error if the path leaves the pack, or a warning if there is no such file in that exact case.
 */
const char *pack_resolve_path(const pack *owner, arena *memory, const node *path,
                              faro_report *report);

/* The full path of a file that the pack may or may not have, or NULL. */
const char *pack_find_file(const pack *owner, arena *memory, const char *path);

#endif
