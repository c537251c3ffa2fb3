/* The memory and the report that the parts of the pack loader share. */
#ifndef FARO_PACKS_PACK_WORKSPACE_H
#define FARO_PACKS_PACK_WORKSPACE_H

#include "base/arena.h"
#include "base/report.h"

typedef struct pack_workspace {
    arena *memory;
    faro_report *report;
    bool out_of_memory; /* has been reported, and makes every result worthless */
} pack_workspace;

void workspace_run_out(pack_workspace *work);
/* Returns zeroed items, or NULL if memory runs out. */
void *workspace_allocate(pack_workspace *work, int count, size_t item_size);
/* Returns a list that only this function has grown, or its copy, with room for one more item.
 * Returns NULL if memory runs out. */
void *workspace_grow(pack_workspace *work, void *items, int count, size_t item_size);
bool workspace_is_folder(const pack_workspace *work, const char *path);

/* The rest give an empty text if memory runs out. */

const char *workspace_format(pack_workspace *work, const char *format, ...) PRINTF_LIKE(2, 3);
/* A folder of "" or "." adds nothing. */
const char *workspace_join(pack_workspace *work, const char *folder, const char *name);
/* "." for a bare name. */
const char *workspace_parent(pack_workspace *work, const char *path);
/* The end of a message: "; did you mean ...?", or nothing if `nearest` is NULL. */
const char *workspace_suggest(pack_workspace *work, const char *nearest);

#endif
