/* From the title into a game, from scene to scene, and back. */
#ifndef PLAY_FLOW_STAGE_FLOW_H
#define PLAY_FLOW_STAGE_FLOW_H

#include "stage/stage.h"

/* Does what views have asked for, and opens the views that the state of the game calls for. */
void stage_follow_game(stage *host);
/* The part of that which, after a jump, opens the scene afresh. */
void stage_follow_jump(stage *host);
/* Closes every view. */
void stage_leave_game(stage *host);
/* After that, opens the title or the scene again, with no fade. */
void stage_show_afresh(stage *host);

#endif
