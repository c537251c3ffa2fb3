/* Everything in the game, to look through and to search. */
#ifndef PLAY_CODEX_CODEX_VIEW_H
#define PLAY_CODEX_CODEX_VIEW_H

#include "screen/view.h"

extern const view codex_view;

#endif
