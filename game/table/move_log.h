/* A few lines on the last moves, as each seat saw them. The stage keeps them, so that they outlast
 * the table's view when an undo or a seek opens that afresh. */
#ifndef PLAY_TABLE_MOVE_LOG_H
#define PLAY_TABLE_MOVE_LOG_H

#include "stage/stage.h"

typedef struct made_move {
    faro_move move;
    int mover;
    faro_id layout; /* of the scene that it was made in */
} made_move;

/* Tells of a move that has just been made in the game of `played`, whose names for seats it uses.
 */
void move_log_add(stage *host, const match *played, const made_move *made);
void move_log_clear(stage *host);
/* Leaves out the moves that have been undone. */
void move_log_draw(stage *host, int viewer, faro_ui_rect rect);

#endif
