/* What shows where a held card or tool is aimed. */
#ifndef PLAY_WIDGETS_ARROW_H
#define PLAY_WIDGETS_ARROW_H

#include "faro/ui.h"

void arrow_draw(faro_ui *ui, faro_ui_point from, faro_ui_point to, bool on_target);
void arrow_draw_in(faro_ui *ui, faro_ui_point from, faro_ui_point to, faro_ui_colour colour);
/* Marks a legal target. */
void arrow_draw_brackets(faro_ui *ui, faro_ui_rect around, bool aimed);

#endif
