/* Acts out the events of a move, one after another. The game itself has long finished the move,
 * so all of this can be skipped, and at its end the board is read from the game again. */
#ifndef PLAY_COMBAT_TIMELINE_H
#define PLAY_COMBAT_TIMELINE_H

#include "combat/board.h"

#define MAX_TIMELINE_EVENTS 1024

typedef struct timeline {
    faro_event events[MAX_TIMELINE_EVENTS];
    int count;
    int next;
    float pause; /* seconds until the next */
    bool running;
} timeline;

/* Takes the events of the move that has just been made. Any from before are dropped. */
void timeline_begin(timeline *show, const match *played);
/* Returns whether it was running. */
bool timeline_update(timeline *show, board *shown, const stage *host, float seconds);
/* Goes straight to the end. */
void timeline_skip(timeline *show, board *shown, const match *played);

#endif
