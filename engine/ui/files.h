/* Reading the files of images, sounds and fonts, and remembering what was learnt of each. */
#ifndef FARO_UI_FILES_H
#define FARO_UI_FILES_H

#include "faro/host.h"
#include "faro/ui.h"

#include <SDL.h>

typedef struct file_note {
    struct file_note *next;
    uint64_t key;
    bool broken;        /* it has had its warning, and is not tried again */
    faro_ui_point size; /* of an image, once known */
} file_note;

/* As SDL_RWFromFile, which on Windows cannot open a long path. */
SDL_RWops *faro_ui_file_on_disk(const char *path, const char *mode);
/* Returns NULL, with the reason in SDL_GetError, unless it is a plain file of at most 256 MB. */
SDL_RWops *faro_ui_file_open(const faro_host *host, const char *path);
/* The same, but all except a very large file is read at once: on Windows, an editor could not
 * replace one that stays open. */
SDL_RWops *faro_ui_file_open_for_long(const faro_host *host, const char *path);
/* Returns NULL if memory runs out. */
file_note *faro_ui_file_note(faro_ui *ui, const char *path);
bool faro_ui_file_is_broken(faro_ui *ui, const char *path);
/* Warns "cannot `attempt` `path`", with SDL_GetError as the reason, once for each path. */
void faro_ui_file_give_up(faro_ui *ui, const char *attempt, const char *path);
void faro_ui_file_notes_free(faro_ui *ui);

#endif
