/* The lines of the trace, in the console or over the scene. */
#ifndef PLAY_DEVELOPER_TRACE_DRAWING_H
#define PLAY_DEVELOPER_TRACE_DRAWING_H

#include "match/trace.h"
#include "screen/view.h"

/* Draws the lines that fit, leaving out the newest `skipped`. */
void trace_draw(const trace *log, faro_ui *ui, faro_ui_rect rect, int skipped);
/* Draws the last lines over the scene, if they are watched. */
void trace_draw_watched(const stage *host);

#endif
