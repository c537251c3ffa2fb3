/* The frame of a view that fills the screen, such as the codex. */
#ifndef PLAY_WIDGETS_PAGE_H
#define PLAY_WIDGETS_PAGE_H

#include "stage/stage.h"

/* Where its tabs go, and the two panes beneath them. */
#define PAGE_TABS ((faro_ui_rect){40, 84, 1200, 44})
#define PAGE_BODY ((faro_ui_rect){40, 140, 1200, 560})

/* Fills the window with an asset, or else with the usual background. */
void page_draw_background(stage *host, const char *asset);
/* The backdrop, a title and the button that closes it. */
void page_draw(stage *host, const char *title);
/* Returns whether it has closed the view. */
bool page_handle(stage *host, const input *given);

#endif
