/* What a move is, apart from the deal that it is made in. */
#ifndef FARO_SIM_MOVE_KEY_H
#define FARO_SIM_MOVE_KEY_H

#include "faro/game.h"

/* The same for two legal moves that differ only in which of some like cards they pick. */
uint64_t move_key(const faro_game *game, const faro_move *move);
/* The first legal move with this key, or NULL. */
const faro_move *move_with_key(faro_game *game, uint64_t key);

#endif
