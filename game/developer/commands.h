/* What can be typed into the console. */
#ifndef PLAY_DEVELOPER_COMMANDS_H
#define PLAY_DEVELOPER_COMMANDS_H

#include "match/trace.h"
#include "screen/view.h"

/* Runs one of the console's own words, a console move with or without its "/", or any other move.
 */
void commands_run(stage *host, const char *line);
/* Extends the last word as far as its candidates agree, and lists them if there are several. */
void commands_complete(stage *host, char line[TRACE_LINE_SIZE]);

#endif
