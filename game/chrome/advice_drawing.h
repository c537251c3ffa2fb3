/* The hint's button, its marks and its words, and the word that a bot is thinking. */
#ifndef PLAY_CHROME_ADVICE_DRAWING_H
#define PLAY_CHROME_ADVICE_DRAWING_H

#include "screen/view.h"

/* Call it after the views, and before undo_controls_draw. */
void advice_draw_button(stage *host);
/* Call it once all regions are listed. Returns whether a new hint was drawn, to which a list may
 * have begun to scroll. */
bool advice_draw(stage *host);

#endif
