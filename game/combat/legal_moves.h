/* What may be played or used, and at what. It is only ever read from the list of legal moves. */
#ifndef PLAY_COMBAT_LEGAL_MOVES_H
#define PLAY_COMBAT_LEGAL_MOVES_H

#include "match/match.h"

/* The next that fits from `*position` on, which is then past it; NULL if there is none. */
const faro_move *legal_next(const match *played, faro_id move, faro_entity item, int *position);
/* The legal ways to make a move with an item as its first pick, or with any if that is 0. */
int legal_count(const match *played, faro_id move, faro_entity item);
/* The second pick of one of them; 0 if it has none, or past the last. */
faro_entity legal_target(const match *played, faro_id move, faro_entity item, int index);
/* Which of them has that target; -1 if none does. */
int legal_index(const match *played, faro_id move, faro_entity item, faro_entity target);

#endif
