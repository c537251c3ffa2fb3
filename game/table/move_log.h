/* A few lines on the last moves, as each seat saw them. The stage keeps them, so that they outlast
 * the table's view when an undo or a seek opens that afresh. */
#ifndef PLAY_TABLE_MOVE_LOG_H
#define PLAY_TABLE_MOVE_LOG_H

#include "stage/stage.h"

/* Tells of the stage's last move, which has just been made. */
void move_log_add(stage *host, faro_id layout);
void move_log_clear(stage *host);
/* Leaves out the moves that have been undone. */
void move_log_draw(stage *host, int viewer, faro_ui_rect rect);

#endif
