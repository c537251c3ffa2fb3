/* What a program should know once `faro pack` has made it a game for players. The engine finds the
 * game's external/, mods and data folder by itself. docs/shipping.md has the rest. */
#ifndef FARO_PACKED_H
#define FARO_PACKED_H

#include "faro/base.h"

#ifdef __cplusplus
extern "C" {
#endif

struct faro_host;

/* No text is NULL. */
typedef struct faro_packed {
    const char *game;        /* its id, for faro_load_options; empty if packed.json is damaged */
    const char *title;       /* for a message that comes before the game has loaded */
    const char *data_folder; /* as faro_data_folder gives it; empty if there is none */
    bool console;            /* whether the player may make console moves */
} faro_packed;

/* Returns NULL unless the running program is a packed game, and after reporting that memory ran
 * out. A damaged packed.json is reported. `host` may be NULL. Free the result with faro_free. */
faro_packed *faro_packed_find(const struct faro_host *host, faro_report *report);

#ifdef __cplusplus
}
#endif
#endif
