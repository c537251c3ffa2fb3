/* --watch in the terminal: carries a game over to the content as its files are now. */
#ifndef FARO_CLI_RELOADER_H
#define FARO_CLI_RELOADER_H

#include "faro/recording.h"
#include "faro/watch.h"
#include "seating.h"

/* Zeroed, it watches nothing. */
typedef struct reloader {
    faro_watch *watch;
    faro_mods *mods; /* as they last loaded */
    bool is_due;
} reloader;

/* A game with all that it needs. */
typedef struct reloaded_game {
    faro_content *content;
    faro_game *game;
    seating seats;
} reloaded_game;

/* Returns false after an error. Close it either way. */
bool reloader_open(reloader *files, invocation *call);
void reloader_close(reloader *files);
/* Whether a file has been saved since the last reloader_carry. */
bool reloader_is_due(reloader *files);
/* Returns false, having said why, if the game must go on as it is. */
bool reloader_carry(reloader *files, invocation *call, faro_game *game, const seating *seats,
                    faro_recording *recording, reloaded_game *next);
void reloaded_game_free(reloaded_game *reloaded);

#endif
