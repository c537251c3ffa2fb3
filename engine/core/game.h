/* What the engine's other parts need of a game beyond faro/game.h. */
#ifndef FARO_CORE_GAME_H
#define FARO_CORE_GAME_H

#include "core/history.h"
#include "core/options.h"

/* faro_game_start, with options that have been read already. They may be the game's own. */
faro_status game_start_with(faro_game *game, faro_id scenario_id, uint64_t seed,
                            const option_list *options, uint64_t identity);

/* Runs a legal move to the next decision. Returns false if it faulted, with the state as the fault
 * left it. */
bool game_run_move(faro_game *game, const logged_move *made);

/* Runs scripts in turn as seat 0's player, outside any move, at a decision with an empty queue.
 * They cannot be replayed, so the result becomes the checkpoint. After FARO_FAULT the game is over.
 * With none, it only runs on to the next decision. */
faro_status game_run_scripts(faro_game *game, const script *const *scripts, int count);

/* Makes a state that a loader has built, with an empty queue, ready for play. */
void game_resume(faro_game *game);

#endif
