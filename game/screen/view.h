/* A view shows a scene of the game, or an overlay in front of one. faro/play.h describes these. */
#ifndef PLAY_SCREEN_VIEW_H
#define PLAY_SCREEN_VIEW_H

#include "screen/regions.h"

typedef faro_stage stage;
typedef faro_input input;
typedef faro_view view;

#endif
