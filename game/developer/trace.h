/* What the console has been told and what the game has signalled, as lines of text. */
#ifndef PLAY_DEVELOPER_TRACE_H
#define PLAY_DEVELOPER_TRACE_H

#include "screen/view.h"

#define TRACE_LINES 512
#define TRACE_LINE_SIZE 256
#define TRACE_COMMANDS 32

typedef enum trace_tone { TRACE_COMMAND, TRACE_REPLY, TRACE_ERROR, TRACE_SIGNAL } trace_tone;

typedef struct trace_line {
    trace_tone tone;
    char text[TRACE_LINE_SIZE];
} trace_line;

/* Both are rings, of which the counts go on rising. */
typedef struct trace {
    trace_line lines[TRACE_LINES];
    int line_count;
    char commands[TRACE_COMMANDS][TRACE_LINE_SIZE];
    int command_count;
    bool is_watched; /* its last lines stay on the screen */
} trace;

void trace_add(trace *log, trace_tone tone, const char *text);
/* Adds the signals of the last move. Does nothing until the console has first been opened. */
void trace_observe(stage *host);
/* Draws the lines that fit, leaving out the newest `skipped`. */
void trace_draw(const trace *log, faro_ui *ui, faro_ui_rect rect, int skipped);
/* Draws the last lines over the scene, if they are watched. */
void trace_draw_watched(const stage *host);

#endif
