/* A replay that has been played through once, so that its length, its marks and its first problem
 * are known, and any step of it is quick to reach. */
#ifndef PLAY_REPLAY_REEL_H
#define PLAY_REPLAY_REEL_H

#include "faro/replay.h"

enum { MAX_KEYFRAMES = 32, REEL_PROBLEM_SIZE = 2048 };

/* A step at which the scenario's progress changes or, if it names none, the scene. */
typedef struct reel_mark {
    int step;
    faro_number progress;
    faro_id scene;
} reel_mark;

/* Copies of the game at the steps `first`, `first + spacing` and so on. */
typedef struct keyframes {
    faro_game *games[MAX_KEYFRAMES];
    int count;
    int first;
    int spacing;
} keyframes;

typedef struct reel {
    faro_replay *replay;
    const char *progress_title; /* NULL if the marks are scenes */
    int length;                 /* the last step that goes as recorded */
    int recorded_length;
    char problem[REEL_PROBLEM_SIZE]; /* why there is no more; empty for a replay that is whole */
    int problem_line;
    reel_mark *marks; /* in order; the first is at step 0 */
    int mark_count;
    keyframes whole;
    keyframes nearby; /* between the two of `whole` that the last seek fell between */
    faro_game *head;
} reel;

/* Returns false, with the reason in `problem`, if there is nothing to watch. Close it either way.
 */
bool reel_open(reel *film, const faro_content *content, const char *path);
void reel_close(reel *film);
/* Makes `game` stand after that step, with no events. */
void reel_seek(reel *film, int step, faro_game *game);
/* The index of the last mark that is not after the step. */
int reel_mark_at(const reel *film, int step);
/* Writes "Floor 4", or the title of a scene. */
void reel_name_mark(const reel *film, int index, char *text, size_t size);

#endif
