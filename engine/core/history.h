/* One checkpoint and the moves since. Together they stand in for a copy of the state before every
 * move: going back is copying the checkpoint and playing the moves again. */
#ifndef FARO_CORE_HISTORY_H
#define FARO_CORE_HISTORY_H

#include "core/state.h"

enum { CHECKPOINT_INTERVAL = 64, MAX_PICKS_IN_A_MOVE = 4096 };

typedef struct logged_move {
    faro_move move;
    bool recovery; /* it was made for "recover", with these definitions muted */
    int muted_count;
    faro_id muted[MAX_CULPRITS];
} logged_move;

typedef struct history {
    faro_game *checkpoint;
    int count;
    int faulted_count;    /* of the moves listed now */
    uint8_t *has_faulted; /* by their index */
    logged_move log[CHECKPOINT_INTERVAL + MAX_PICKS_IN_A_MOVE + 1];
} history;

/* Returns NULL if memory runs out. */
history *history_create(const faro_content *content);
void history_destroy(history *past);
void history_copy(history *to, const history *from);

/* Makes the present the checkpoint. Does nothing for a disposable game. */
void history_restart(faro_game *game);
void history_append(faro_game *game, const logged_move *made);
/* Undoes a move that has not been appended. The events are then empty. */
void history_roll_back(faro_game *game);

/* For a save in the middle of a choice: makes `into` the game as it was `state.pick_count` moves
 * ago, when the queue was last empty, and writes those moves to `moves`. If `into` then waits on a
 * choice itself, the queue has not been empty since faro_game_start. `game` must have a history. */
void history_rewind(const faro_game *game, faro_game *into, faro_move *moves);

#endif
