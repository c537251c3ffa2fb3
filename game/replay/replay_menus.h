#ifndef PLAY_REPLAY_REPLAY_MENUS_H
#define PLAY_REPLAY_REPLAY_MENUS_H

#include "screen/view.h"

/* The kept replays. Opened with the identity of a game, it has only that game's. */
extern const view replays_menu;
/* The marks of the replay that is being watched. */
extern const view jump_menu;

#endif
