/* The layers of a bar. Each has a pattern, so that colour is not the only cue. */
#ifndef PLAY_WIDGETS_BAR_LAYERS_H
#define PLAY_WIDGETS_BAR_LAYERS_H

#include "faro/show.h"
#include "faro/ui.h"

/* Draws what faro_entity_layers gave over a bar that fills `rect` at `maximum`. They move along
 * with `shown`, the value that the bar shows just now. */
void bar_layers_draw(faro_ui *ui, const faro_layer *layers, int count, faro_ui_rect rect,
                     faro_number shown, faro_number maximum);

#endif
