/* Notices that the files of a game or its mods have been saved, so that a program can load them
 * again. It compares names, sizes and times, and has no thread. */
#ifndef FARO_WATCH_H
#define FARO_WATCH_H

#include "faro/mods.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct faro_watch faro_watch;

/* It watches nothing yet. Returns NULL if memory runs out. */
faro_watch *faro_watch_create(void);
/* The same, in the memory of a host whose file sources it can watch too. */
faro_watch *faro_watch_create_with(const struct faro_host *host);
/* Frees the watch, which may be NULL. */
void faro_watch_destroy(faro_watch *watch);

/* Also watches the content's packs, the mods that are on, and the player's mods folder. Call it
 * after each load, with the `mods` that made it; neither is kept. Fails with FARO_NO_MEMORY. */
faro_status faro_watch_add(faro_watch *watch, const faro_content *content, const faro_mods *mods);

/* Returns true once for each change, at the first call that finds the files as the call before
 * did, so that a save in several steps counts as one. Call it a few times a second. */
bool faro_watch_poll(faro_watch *watch);

/* The mods that loaded in `before` and are left out of `after`, from 0; NULL past the last. If
 * there is one, an author has saved a mistake, and would rather keep the content of `before`. */
const faro_mod_info *faro_mods_newly_left_out(const faro_mods *before, const faro_mods *after,
                                              int index);

#ifdef __cplusplus
}
#endif
#endif
