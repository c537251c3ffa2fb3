/* Which view shows which scene. */
#ifndef PLAY_SCENE_VIEWS_H
#define PLAY_SCENE_VIEWS_H

#include "faro/game.h"
#include "view.h"

/* The view of the scene that the game is in. Says why, and returns NULL, if there is none. */
const view *scene_view_of(const faro_game *game);

#endif
