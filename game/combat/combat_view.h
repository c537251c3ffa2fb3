/* The battler kit's combat scene. */
#ifndef PLAY_COMBAT_COMBAT_VIEW_H
#define PLAY_COMBAT_COMBAT_VIEW_H

#include "screen/view.h"

extern const view combat_view;

#endif
