/* A few lines on the last moves, as one seat saw them. */
#ifndef PLAY_TABLE_MOVE_LOG_H
#define PLAY_TABLE_MOVE_LOG_H

#include "stage.h"

#define LOG_LINES 14

typedef struct log_line {
    char text[256];
    int mover;
} log_line;

typedef struct move_log {
    log_line lines[LOG_LINES]; /* the newest is the first */
    int count;
} move_log;

/* Tells of the move that has just been made. */
void move_log_add(move_log *log, const stage *host, faro_id layout, int viewer);
void move_log_draw(const move_log *log, const stage *host, faro_ui_rect rect);

#endif
