/* The work that each frame took, for benchmarks and tests: see --frames. */
#ifndef PLAY_STAGE_FRAME_LOG_H
#define PLAY_STAGE_FRAME_LOG_H

#include "faro/ui.h"

#include <stdio.h>

typedef struct frame_log {
    FILE *file; /* NULL if none is kept */
    /* As of the last frame. */
    int64_t microseconds;
    faro_ui_counters counters;
} frame_log;

void frame_log_write(frame_log *log, const faro_ui *ui, const char *state);

#endif
