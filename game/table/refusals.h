/* Shows why what the player tried is no move. */
#ifndef PLAY_TABLE_REFUSALS_H
#define PLAY_TABLE_REFUSALS_H

#include "table/tabletop.h"

/* No legal move begins with the picks so far, so the game is asked about the first that could. */
void refuse_move(const tabletop *table, stage *host, faro_move move, int pick_count);
/* For a first pick. Says nothing of an entity that no move of the scene picks. */
void refuse_entity(const tabletop *table, stage *host, faro_entity entity);
void refuse_pick(const tabletop *table, stage *host, faro_move move, int index);

#endif
