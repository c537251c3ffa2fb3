/* An area that scrolls by the wheel, its bar and the page keys, and follows the focus. */
#ifndef PLAY_WIDGETS_SCROLL_H
#define PLAY_WIDGETS_SCROLL_H

#include "stage/stage.h"

/* The bar takes this much of the area's right side. */
#define SCROLL_BAR_WIDTH 18.0F

typedef faro_scroll_area scroll_area;

/* Clips drawing and regions to `rect` until scroll_end, and returns the y of the content's top. */
float scroll_begin(scroll_area *area, stage *host, faro_ui_rect rect, float content_height);
/* Whether something is in sight, or so near that the focus may move to it. Skip the rest. */
bool scroll_needs(const scroll_area *area, faro_ui_rect rect);
/* Draws the bar, if the content does not fit. */
void scroll_end(scroll_area *area, stage *host);
/* Returns whether the input was the area's. */
bool scroll_handle(scroll_area *area, stage *host, const input *given);
/* Call it from the view's `update`. Returns whether it moved. */
bool scroll_update(scroll_area *area, const stage *host, float seconds);
/* Scrolls as little as shows this stretch of the content, measured from its top. */
void scroll_reveal(scroll_area *area, float top, float height);

#endif
