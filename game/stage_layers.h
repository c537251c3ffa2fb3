/* For the stage's own parts: which views are open, and why. */
#ifndef PLAY_STAGE_LAYERS_H
#define PLAY_STAGE_LAYERS_H

#include "stage.h"

void stage_stop(stage *host, exit_status status);
bool stage_is_stopping(const stage *host);
/* Does what views have asked for, and opens the views that the state of the game calls for. */
void stage_follow_game(stage *host);
void stage_close_all(stage *host);
stage_layer *stage_front(stage *host);
bool stage_scene_is_behind(const stage *host);

#endif
