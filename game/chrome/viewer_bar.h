/* The bar below a replay: its timeline, its buttons and their keys. All of these do nothing unless
 * a replay is being watched. */
#ifndef PLAY_CHROME_VIEWER_BAR_H
#define PLAY_CHROME_VIEWER_BAR_H

#include "screen/view.h"

void viewer_bar_draw(stage *host);
/* Each returns whether the input was the bar's. */
bool viewer_bar_take_key(stage *host, const faro_ui_event *event);
bool viewer_bar_take_pointer(stage *host, const input *given);

#endif
