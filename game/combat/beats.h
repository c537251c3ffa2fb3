/* What each signal looks like. */
#ifndef PLAY_COMBAT_BEATS_H
#define PLAY_COMBAT_BEATS_H

#include "combat/board.h"

/* Changes the board as the event says, and returns how many seconds it needs to be seen. */
float beat_play(board *shown, const stage *host, const faro_event *event);

#endif
