/* Watching a replay. The stage shows the game's own views, and the viewer makes the moves. The
 * stage has a viewer only while one is watched, and then keeps nothing of the game. */
#ifndef PLAY_REPLAY_VIEWER_H
#define PLAY_REPLAY_VIEWER_H

#include "replay/reel.h"
#include "stage/stage.h"

/* The picture shrinks to leave this many units below it. */
#define VIEWER_BAR_HEIGHT 108.0F

typedef struct replay_viewer {
    reel film;
    int step; /* the game stands after it */
    bool is_playing;
    int speed;    /* an index of the speeds */
    float waited; /* seconds since the last step's events ended */
    float patience;
    char next_move[384];               /* in words */
    char seating[FARO_MAX_SEATS][512]; /* who played before, and does again afterwards */
    int seat_count;
    char speed_label[24]; /* of a region, so it outlives the frame */
    char step_label[96];
} replay_viewer;

/* Opens a replay at a step, once the calling view has returned. If there is nothing to watch, the
 * player is told why, and it returns false. */
bool viewer_request(stage *host, const char *path, int step, bool plays);
/* For the flow: shows the replay that was asked for, and leaves the one that is shown, if any. */
void viewer_enter(stage *host);
void viewer_leave(stage *host);
/* Frees one that was asked for. It may be NULL. */
void viewer_destroy(replay_viewer *viewer);

/* Makes the next move when it is due. Returns whether it is playing. */
bool viewer_update(stage *host, float seconds);
/* How much quicker than usual the views are to run. */
float viewer_pace(const stage *host);

float viewer_speed(const replay_viewer *viewer);
/* Goes round from the quickest to the slowest only if it `wraps`. */
void viewer_change_speed(replay_viewer *viewer, int change, bool wraps);
void viewer_toggle_play(stage *host);
/* With its animation. The replay must have one more. */
void viewer_make_next_move(stage *host);
/* The step is held within the replay. */
void viewer_seek(stage *host, int step);
/* To the next mark, or for -1 to the last before this step. */
void viewer_skip(stage *host, int direction);
void viewer_show_next_seat(stage *host);
void viewer_tell_problem(stage *host);
/* The player goes on from here. */
void viewer_take_over(stage *host);

#endif
