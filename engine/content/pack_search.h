/* Finding external/, and the folder of a pack from its path or its id. */
#ifndef FARO_CONTENT_PACK_SEARCH_H
#define FARO_CONTENT_PACK_SEARCH_H

#include "content/pack_workspace.h"
#include "core/spelling.h"

/* Where in external/ to look: flags. */
typedef enum pack_shelf { SHELF_GAMES = 1, SHELF_MODS = 2, SHELF_ANY = 3 } pack_shelf;

typedef struct pack_folder {
    const char *path; /* as the user would type it */
    const char *real_path;
    const char *manifest_name; /* "pack.json" in the case that it has here */
} pack_folder;

/* Only `work` and `option` are set at first. external/ is not read until an id is looked up. */
typedef struct pack_search {
    pack_workspace *work;
    const char *option; /* the folder given as external/, or NULL */
    bool has_looked;
    const char *external; /* NULL if there is none */
    const char *why_none;
    struct shelved_pack *packs;
    int count;
} pack_search;

/* Returns false after reporting if the option names no folder. */
bool pack_search_check_option(const pack_search *search);
/* Finds a game or a mod that the user named by its folder or its id, or reports why it cannot. */
bool pack_search_by_name(pack_search *search, const char *name, pack_shelf shelf,
                         pack_folder *found);
/* Returns how many packs have that id, and gives the first. More than one is reported. */
int pack_search_by_id(pack_search *search, const char *id, pack_shelf shelves, pack_folder *found);

/* For the message about a pack that was not found. */
void pack_search_consider_ids(pack_search *search, pack_shelf shelves, spelling *nearest);
/* "no pack in external/games has that id", or why there was nowhere to look. */
const char *pack_search_describe(pack_search *search, pack_shelf shelves);

/* The external/ that belongs to the program at that path, or NULL. */
const char *external_of_program(pack_workspace *work, const char *program);

#endif
