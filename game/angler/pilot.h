/* A bot or a replay in the player's place. Its moves are spread over ticks, to be watched. */
#ifndef ANGLER_PILOT_H
#define ANGLER_PILOT_H

#include "faro/sim.h"
#include "session.h"

/* It owns its bot or its replay. With neither, the player plays. */
typedef struct pilot {
    faro_bot *bot;
    faro_replay *replay;
    int moves; /* that it has begun */
    controls held;
    int64_t ticks; /* that are left of the last */
} pilot;

bool pilot_is_aboard(const pilot *self);
/* Plays one tick, or a move that takes no time. Returns false if it has none left to play. */
bool pilot_step(pilot *self, session *play);
void pilot_dismiss(pilot *self);

#endif
