/* Runs the window. */
#ifndef PLAY_PROGRAM_STAGE_LOOP_H
#define PLAY_PROGRAM_STAGE_LOOP_H

#include "match/content_source.h"
#include "stage/stage.h"
#include "terminal/arguments.h"

/* Plays until the window is closed, or only writes the screenshot if one is asked for. */
exit_status stage_run(faro_ui *ui, match *played, const view_registry *views,
                      const arguments *given, content_source *source);

#endif
