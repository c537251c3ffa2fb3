/* The flow of a game: a stack of scenes, which changes only while the queue is empty. */
#ifndef FARO_CORE_SCENES_H
#define FARO_CORE_SCENES_H

#include "core/state.h"

HOT_INLINE const scene *current_scene(const faro_game *game) {
    int depth = game->state.scene_depth;
    return (const scene *)entry_at(game->content, FARO_SCENE,
                                   depth ? game->state.scenes[depth - 1] : 0);
}

/* The last request wins, but nothing overrules the end of the game. */
void scenes_request(faro_game *game, transition wanted, faro_id scene_id);

/* Runs until a seat has to decide, the game is over, or the move faults. */
void scenes_advance(faro_game *game);
/* The same after a move of a scene whose moves are the active seat's. */
void scenes_advance_within(faro_game *game, const scene *current);

/* Sets the seat that the current scene's moves are for. */
void scenes_choose_mover(faro_game *game);

#endif
