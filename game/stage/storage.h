/* What the window keeps in the player's data folder: saves, the profile and the settings. Whatever
 * goes wrong is told to the player, and play goes on. */
#ifndef PLAY_STAGE_STORAGE_H
#define PLAY_STAGE_STORAGE_H

#include "match/autosaver.h"
#include "screen/view.h"

typedef enum storage_access { STORAGE_NONE, STORAGE_READ, STORAGE_WRITE } storage_access;

typedef struct window_storage {
    storage_access access;
    faro_saves *saves; /* NULL if there is no folder for them */
    autosaver *saver;
    bool keeps_game; /* the present game goes into the autosave and the profile */
    bool has_autosave;
    bool autosave_is_behind;
    bool profile_is_behind;
} window_storage;

/* Opens the saves and the match's profile, and reads the settings. */
void storage_open(stage *host, storage_access access);
/* Returns false, having said so, if the latest moves could not be kept. */
bool storage_close(stage *host);
void storage_write_settings(stage *host);

/* What is carried from the storage of one content to that of the next. */
typedef struct storage_bookmark {
    storage_access access;
    bool keeps_game;
    bool has_autosave;
    bool is_behind;
    char autosave[FARO_SAVE_NAME_SIZE];
} storage_bookmark;

/* Closes the storage, so that the match can be replaced. */
storage_bookmark storage_suspend(stage *host);
/* Opens it again. The game goes on in the same autosave, and the settings stay as they are. */
void storage_resume(stage *host, const storage_bookmark *mark);

/* Call it once a game has been started or loaded. */
void storage_begin(stage *host, bool keeps_game, bool was_loaded);
/* What bots play among themselves is not kept. */
bool storage_keeps_game(const stage *host);
/* Whether the player's games count in a profile, but this one does not, as after a console move. */
bool storage_ignores_game(const stage *host);
/* Call it after every move. */
void storage_keep(stage *host);
/* Tells the player how the autosaves have fared. Returns whether one is still under way. */
bool storage_update(stage *host);
/* Waits for the autosave, tries again what has failed, and returns whether all is kept. */
bool storage_catch_up(stage *host);
/* Enters the present game in the history as given up, and removes its autosave. */
void storage_abandon(stage *host);

/* Lists the saves afresh. Returns NULL if there can be none. */
const faro_saves *storage_list(stage *host);
/* Each of these returns whether it succeeded. To load, NULL names the newest unfinished game. */
bool storage_load(stage *host, const char *name, faro_game *game);
bool storage_save(stage *host, const char *name, bool replace);
bool storage_delete(stage *host, const char *name);
/* The same as storage_abandon, for a game that is only in a slot. */
bool storage_abandon_slot(stage *host, const char *name);
/* Loads a slot to look at it, which does not make it the autosave's. It tells nothing. */
bool storage_peek(stage *host, const char *name, faro_game *game);

#endif
