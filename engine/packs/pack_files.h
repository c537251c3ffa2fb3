/* Listing the files of one pack, and reading those that are content. */
#ifndef FARO_PACKS_PACK_FILES_H
#define FARO_PACKS_PACK_FILES_H

#include "packs/pack_loader.h"
#include "packs/pack_search.h"

/* The limits on one pack. Entries are files and folders of any kind; the size is of its JSON. */
enum { PACK_ENTRY_LIMIT = 200000, PACK_DEPTH_LIMIT = 32, PACK_MEBIBYTE_LIMIT = 256 };

/* A file of any kind that content could name. */
typedef struct pack_entry {
    const char *path;    /* within the pack, in its normal_form */
    const char *stored;  /* the same, as the disk spells it */
    const char *refusal; /* why it may not be used, or NULL */
} pack_entry;

/* Whether editors and systems leave files or folders of that name behind. */
bool pack_ignores_name(const char *name);
/* What follows `folder` in `path`, or NULL if it is not inside. Both are real paths. */
const char *path_below(const char *folder, const char *path);
/* Writes the path, no longer than it was, with single forward slashes and without "." or "..".
 * Returns false if it leaves the pack. */
bool pack_simplify_path(char *simple, const char *path);
/* Whatever the case of its letters. */
bool has_extension(const char *path, const char *extension);

/* Returns NULL after reporting if pack.json cannot be read. */
const node *pack_read_manifest_file(pack_workspace *work, const pack_folder *folder);
/* Both fill the pack's lists of files, and return false if some content could not be read. */
bool pack_read_folder(pack_workspace *work, pack *target, const pack_folder *folder, bool tests);
bool pack_read_native(pack_workspace *work, pack *target, bool tests);

#endif
