/* Which view has which name. */
#ifndef PLAY_PROGRAM_SCENE_VIEWS_H
#define PLAY_PROGRAM_SCENE_VIEWS_H

#include "screen/view.h"

/* The window's own views, up to a row of zeros. */
extern const faro_named_view built_in_views[];

#endif
