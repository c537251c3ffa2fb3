/* Left and Right go along the row that the focus is in: the hand, the fighters or their statuses.
 * The stage alone would stray to whatever lies nearest. */
#ifndef PLAY_COMBAT_STEERING_H
#define PLAY_COMBAT_STEERING_H

#include "stage/stage.h"

typedef struct steering {
    region here; /* under the pointer, or focused */
    region left;
    region right;
} steering;

/* Call it once the frame's regions are listed. */
void steering_survey(steering *rows, const stage *host);
/* Moves the focus at once, and not after the next frame, so that a quick second key counts. */
void steering_focus(stage *host, region part);
bool steering_takes_key(const steering *rows, int key);
/* Returns whether it moved the focus. */
bool steering_handle(const steering *rows, stage *host, const input *given);

#endif
