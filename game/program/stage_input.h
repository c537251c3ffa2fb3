/* The road from an event of the toolkit to the front view. */
#ifndef PLAY_PROGRAM_STAGE_INPUT_H
#define PLAY_PROGRAM_STAGE_INPUT_H

#include "stage/stage.h"

void stage_handle_event(stage *host, const faro_ui_event *event);
/* Works out `hovered` from the regions as they are now. */
void stage_find_hovered(stage *host);

#endif
