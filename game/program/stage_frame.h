/* One frame of the stage. */
#ifndef PLAY_PROGRAM_STAGE_FRAME_H
#define PLAY_PROGRAM_STAGE_FRAME_H

#include "stage/stage.h"

/* Both return whether another frame is needed. */
bool stage_update(stage *host, float seconds);
bool stage_draw(stage *host);
/* Runs every animation to its end, and leaves the result drawn. */
void stage_settle(stage *host);

#endif
