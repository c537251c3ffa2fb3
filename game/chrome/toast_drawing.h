/* The first toast slides in at a corner. */
#ifndef PLAY_CHROME_TOAST_DRAWING_H
#define PLAY_CHROME_TOAST_DRAWING_H

#include "faro/ui.h"
#include "stage/toasts.h"

void toasts_draw(const toast_queue *queue, faro_ui *ui, bool reduced_motion);

#endif
