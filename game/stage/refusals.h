/* Shows why what the player tried is no move. */
#ifndef PLAY_STAGE_REFUSALS_H
#define PLAY_STAGE_REFUSALS_H

#include "stage/stage.h"

/* No legal move begins with the picks so far, so the game is asked about the first that could. */
void refuse_move(stage *host, faro_move move, int pick_count);
/* For a first pick. Says nothing of an entity that no move of the scene picks. */
void refuse_entity(stage *host, faro_id table, faro_entity entity);
void refuse_pick(stage *host, faro_move move, int index);

#endif
