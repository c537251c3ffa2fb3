/* What the console has been told and what the game has signalled, as lines of text. */
#ifndef PLAY_MATCH_TRACE_H
#define PLAY_MATCH_TRACE_H

#include "faro/game.h"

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
/* Adds the signals of the last move. Does nothing if `log` is NULL. */
void trace_observe(trace *log, const faro_game *game);

#endif
