/* Writes autosaves on a thread of its own, so that no frame waits for the disk. */
#ifndef PLAY_MATCH_AUTOSAVER_H
#define PLAY_MATCH_AUTOSAVER_H

#include "faro/record.h"

typedef struct autosaver autosaver;

/* Returns NULL if memory or threads run out. Others may use `saves` only between an
 * autosaver_wait and the next autosaver_submit. */
autosaver *autosaver_create(const faro_content *content, faro_saves *saves);
/* Writes what is waiting first. All of these accept NULL. */
void autosaver_destroy(autosaver *saver);

/* Takes a copy of the game, in place of any that is still waiting. */
void autosaver_submit(autosaver *saver, const faro_game *game);
void autosaver_wait(autosaver *saver);
bool autosaver_is_busy(autosaver *saver);
/* The report of the writes since the last call, which the caller destroys, or NULL if there were
 * none. `saved` is then whether the last succeeded. */
faro_report *autosaver_take_report(autosaver *saver, bool *saved);

#endif
