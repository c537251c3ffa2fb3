/* Looking at a game of any content through the public calls. */
#ifndef FARO_TESTS_GAME_READING_H
#define FARO_TESTS_GAME_READING_H

#include "faro/game.h"

/* One of the listed moves, evenly, or NULL if there is none. */
const faro_move *any_move(faro_game *game, faro_rng *rng);

typedef void entity_visitor(const faro_game *game, faro_entity entity, void *user);

/* Visits the game's entity, the players, what the zones hold, and the attachments of them all. */
void for_each_entity(const faro_game *game, entity_visitor *visit, void *user);

/* Reads all that a window might: stats, explanations, descriptions, previews, views, events and
 * metrics. Returns how many explanation steps and previews it saw. */
int read_everything(const faro_game *game);

#endif
