/* The player's profile: past games, statistics and achievements. */
#ifndef PLAY_HISTORY_HISTORY_VIEW_H
#define PLAY_HISTORY_HISTORY_VIEW_H

#include "screen/view.h"

extern const view history_view;

#endif
