/* Looking at a game of any content through the public calls. */
#ifndef FARO_TESTS_GAME_READING_H
#define FARO_TESTS_GAME_READING_H

#include "faro/game.h"

/* One of the listed moves, evenly, or NULL if there is none. */
const faro_move *any_move(faro_game *game, faro_rng *rng);

/* Reads all that a window might: stats, explanations, descriptions, previews, views, events and
 * metrics. Returns how many explanation steps and previews it saw. */
int read_everything(faro_game *game);

#endif
