/* Finding the folder of a pack from its path or its id. */
#ifndef FARO_PACKS_PACK_SEARCH_H
#define FARO_PACKS_PACK_SEARCH_H

#include "base/spelling.h"
#include "packs/pack_workspace.h"

/* Where to look: flags. SHELF_ANY is all of external/, and SHELF_USER the player's mods. */
typedef enum pack_shelf {
    SHELF_GAMES = 1,
    SHELF_MODS = 2,
    SHELF_ANY = 3,
    SHELF_USER = 4
} pack_shelf;

typedef struct pack_folder {
    const char *path; /* as the user would type it */
    const char *real_path;
    const char *manifest_name; /* "pack.json" in the case that it has here */
    bool is_packed;            /* a zip, until pack_zip_unpack */
} pack_folder;

typedef struct shelved_pack {
    const char *id;
    const char *version; /* "0.0.0" if it has no valid one */
    pack_shelf shelf;
    pack_folder folder; /* on the player's shelf, it may have no manifest */
} shelved_pack;

/* Only `work` and `option` are set at first. external/ is not read until an id is looked up. */
typedef struct pack_search {
    pack_workspace *work;
    const char *option; /* the folder given as external/, or NULL */
    bool has_looked;
    const char *external; /* NULL if there is none */
    const char *why_none;
    bool is_packed;          /* it is that of a packed game, whose mods are all the player's */
    const char *game_id;     /* whose data folder has the player's mods; NULL for none */
    const char *data_folder; /* overrides that */
    const char *user_shelf;  /* NULL until it has been read, and if there is none */
    shelved_pack *packs;
    int count;
} pack_search;

/* Returns false after reporting if the option names no folder. */
bool pack_search_check_option(const pack_search *search);
/* Finds a game or a mod that the user named by its path or its id, or reports why it cannot. */
bool pack_search_by_name(pack_search *search, const char *name, pack_shelf shelf,
                         pack_folder *found);
/* Returns how many packs have that id, and gives the first. More than one is reported. */
int pack_search_by_id(pack_search *search, const char *id, pack_shelf shelves, pack_folder *found);
/* Fills `packs` from external/ and the player's shelf. Of the player's packs that share an id, the
 * newest is kept, with a warning. */
void pack_search_read_all(pack_search *search);

/* For the message about a pack that was not found. */
void pack_search_consider_ids(pack_search *search, pack_shelf shelves, spelling *nearest);
/* "no pack in external/games has that id", or why there was nowhere to look. */
const char *pack_search_describe(pack_search *search, pack_shelf shelves);

#endif
