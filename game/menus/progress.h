/* Words for how far a game has come. */
#ifndef PLAY_MENUS_PROGRESS_H
#define PLAY_MENUS_PROGRESS_H

#include "stage/stage.h"

#define PROGRESS_SIZE 256

/* Whether the player's word for a game is "run", as it is with the pack of that name. */
bool progress_is_of_a_run(const faro_content *content);
/* "The Keeper, The Stair, floor 4", or "Duel, after 12 moves". */
void progress_of_game(const faro_game *game, char text[PROGRESS_SIZE]);
/* The same for a save, or else why it does not open. */
void progress_of_save(stage *host, const faro_save_info *save, char text[PROGRESS_SIZE]);
/* A moment in seconds since 1970, in local time; empty for 0. */
void progress_date(int64_t seconds, char *text, size_t size);

#endif
