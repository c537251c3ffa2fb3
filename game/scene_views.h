/* Which view has which name. */
#ifndef PLAY_SCENE_VIEWS_H
#define PLAY_SCENE_VIEWS_H

#include "view.h"

/* A scene's view goes by the scene's full name, and any other by a word. */
typedef struct named_view {
    const char *name;
    const view *type;
} named_view;

/* The window's own views, up to a row of zeros. */
extern const named_view built_in_views[];

#endif
