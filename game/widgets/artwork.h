/* A definition's picture, or a stand-in where its pack has none. */
#ifndef PLAY_WIDGETS_ARTWORK_H
#define PLAY_WIDGETS_ARTWORK_H

#include "faro/ui.h"
#include "match.h"

faro_ui_image artwork_figure(const match *played, faro_id definition);
faro_ui_image artwork_background(const match *played);
/* The small picture of a status, a relic or the like. `look` may be NULL. */
void artwork_draw_badge(faro_ui *ui, const match *played, faro_id definition, faro_ui_rect rect,
                        const faro_ui_look *look);

#endif
