/* The last two checkpoints and the moves since. Together they stand in for a copy of the state
 * before every move: going back is copying a checkpoint and playing the moves again. */
#ifndef FARO_CORE_HISTORY_H
#define FARO_CORE_HISTORY_H

#include "core/state.h"

enum {
    CHECKPOINT_INTERVAL = 64,
    MAX_PICKS_IN_A_MOVE = 4096,
    LOG_SIZE = 2 * (CHECKPOINT_INTERVAL + MAX_PICKS_IN_A_MOVE + 1)
};

typedef struct logged_move {
    faro_move move;
    bool recovery; /* it was made for "recover", with these definitions muted */
    uint8_t seat;
    int muted_count;
    faro_id muted[MAX_CULPRITS];
} logged_move;

typedef struct history {
    faro_game *checkpoint; /* the state before the move at `base` */
    faro_game *earlier;    /* before the first move of the log; not used while `base` is 0 */
    int base;
    int floor;                /* the moves before it cannot be undone */
    int count;                /* the moves that led to the present */
    int total;                /* with those that were undone, and can be redone */
    int undo_count;           /* since the game was started or loaded */
    struct observer *witness; /* this and the next are room for revelation.c to work in */
    uint8_t *knew;
    int faulted_count;    /* of the moves listed now */
    uint8_t *has_faulted; /* by their index */
    logged_move log[LOG_SIZE];
} history;

/* Returns NULL if memory runs out. */
history *history_create(const faro_content *content);
void history_destroy(history *past);
void history_copy(history *to, const history *from);

/* Makes the present the checkpoint, and forgets all moves. Does nothing for a disposable game. */
void history_restart(faro_game *game);
void history_append(faro_game *game, const logged_move *made);
/* Undoes a move that has not been appended. The events are then empty. */
void history_roll_back(faro_game *game);

/* Makes `into` the game as it was before the move at that index of the log, with no events. */
void history_play_to(const history *past, faro_game *into, int index);
/* Undoes the moves from that index on, and keeps them for history_go_forward, which makes one. */
void history_go_back(faro_game *game, int index);
void history_go_forward(faro_game *game);
/* Leaves no more to undo or redo than a save of the game has once it is loaded. */
void history_seal(faro_game *game);

/* For a save in the middle of a choice: makes `into` the game as it was `state.pick_count` moves
 * ago, when the queue was last empty, and writes those moves to `moves`. If `into` then waits on a
 * choice itself, the queue has not been empty since faro_game_start. `game` must have a history. */
void history_rewind(const faro_game *game, faro_game *into, faro_move *moves);

#endif
