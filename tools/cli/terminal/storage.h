/* What the terminal keeps of a game: its autosave, named saves and the player's profile. Whatever
 * cannot be read or written is reported, and play goes on without it. */
#ifndef FARO_CLI_STORAGE_H
#define FARO_CLI_STORAGE_H

#include "faro/profile.h"
#include "faro/record.h"
#include "viewpoint.h"

/* With only `call` set, it keeps nothing. */
typedef struct storage {
    invocation *call;
    faro_saves *saves;
    faro_profile *profile;
    int seat; /* whose profile it is */
    bool was_loaded;
    bool was_abandoned;
    bool autosave_is_behind;
    bool profile_is_behind;
} storage;

void storage_open(storage *kept);
void storage_close(storage *kept);
/* Opens it again for the call's new content, and goes on in the same autosave. It overwrites
 * `scratch`, a game of that content. */
void storage_reopen(storage *kept, faro_game *scratch);

/* `name` is NULL for the newest unfinished game. Returns NULL after an error. */
faro_game *storage_load(storage *kept, const char *name);

/* Before the first move. */
void storage_begin(storage *kept, const viewpoint *view);
/* Says where a loaded game stands, or else which unfinished games are kept beside a new one. */
void add_storage_notice(text *page, storage *kept, const viewpoint *view);
/* After every move. */
void storage_keep(storage *kept, const viewpoint *view);
void storage_save(text *page, storage *kept, const viewpoint *view, const char *name, bool replace);
void storage_abandon(storage *kept, const viewpoint *view);
/* Tries once more what has failed, and says how to go on. Returns false if anything is lost. */
bool storage_finish(storage *kept, const viewpoint *view);

#endif
