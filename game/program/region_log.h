/* The file of --regions, which lets a test see the screen. docs/window.md gives its format. */
#ifndef PLAY_PROGRAM_REGION_LOG_H
#define PLAY_PROGRAM_REGION_LOG_H

#include "stage/advice_marks.h"

#include <stdio.h>

typedef struct screen_summary {
    const char *state;
    const char *message;
    advice_marks marks;
    region focus; /* of the keys, while it shows */
    int input_count;
    int move_count;
} screen_summary;

/* A zeroed log is closed, and ignores what it is given. */
typedef struct region_log {
    FILE *file;
    const char *path;
    uint64_t fingerprint; /* of the last block */
} region_log;

/* Both say why, and return false, on failure. */
bool region_log_open(region_log *log, const char *path);
bool region_log_close(region_log *log);
/* Adds a block, unless it would be the same as the last. */
void region_log_write(region_log *log, const faro_ui *ui, const screen_summary *summary,
                      const region_list *list);

#endif
