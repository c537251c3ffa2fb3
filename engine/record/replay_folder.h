/* The folder of kept replays. A kept one is named for when it began and for its game's identity:
 * 2030-01-31-235959-123-0123456789abcdef.jsonl. */
#ifndef FARO_RECORD_REPLAY_FOLDER_H
#define FARO_RECORD_REPLAY_FOLDER_H

#include "faro/game.h"
#include "system/file_system.h"

enum { REPLAY_PATH_SIZE = 4096 };

/* Makes the folder, and writes a path in it that is free. Returns false after reporting. */
bool replay_folder_new_path(const faro_game *game, char path[REPLAY_PATH_SIZE],
                            faro_report *report);
/* Removes the oldest replays beside `newest`, so that FARO_KEPT_REPLAY_LIMIT are left. */
void replay_folder_prune(const faro_host *host, const char *newest);

#endif
