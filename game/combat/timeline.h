/* Acts out events, one after another. The game itself has long finished the move, so all of this
 * can be skipped, and at its end the board is read from the game again. */
#ifndef PLAY_COMBAT_TIMELINE_H
#define PLAY_COMBAT_TIMELINE_H

#include "combat/board.h"

typedef struct timeline {
    backlog coming;
    int overdue; /* events of earlier moves, which get no pause */
    float pause; /* seconds until the next */
    bool running;
} timeline;

/* Sets the board up. If the last move began the fight, its opening is acted out. */
void timeline_open(timeline *show, board *shown, stage *host);
/* Takes the events of the move that has just been made. */
void timeline_observe(timeline *show, const match *played);
/* Returns whether it was running. */
bool timeline_update(timeline *show, board *shown, stage *host, float seconds);
/* Goes straight to the end. */
void timeline_skip(timeline *show, board *shown, stage *host);

#endif
