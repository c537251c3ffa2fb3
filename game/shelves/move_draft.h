/* The beginning of a widget's move, and the legal moves that go on from it. */
#ifndef PLAY_SHELVES_MOVE_DRAFT_H
#define PLAY_SHELVES_MOVE_DRAFT_H

#include "match/match.h"

enum { DRAFT_MOST_MOVES = 8 };

typedef struct move_draft {
    faro_id table;
    faro_move move;
    int known; /* picks */
} move_draft;

/* `move` may be 0 for any that a click begins, by the table's gestures. `first` is the first pick,
 * if the move has one that is an entity; 0 leaves it open. */
move_draft draft_of(const match *played, faro_id table, faro_id move, faro_entity first);
/* The next legal move that goes on from it, or NULL. Start `position` at 0. */
const faro_move *draft_next_move(const match *played, const move_draft *so_far, int *position);
bool draft_is_legal(const match *played, move_draft so_far);
/* Returns how many different moves go on from it. */
int draft_list_moves(const match *played, const move_draft *so_far, faro_id ids[DRAFT_MOST_MOVES]);
/* Fills in all that leaves no choice. A first pick is always asked for, so that the player sees
 * what the move is made with. Returns whether the move is then whole. */
bool draft_settle(const match *played, move_draft *so_far);

#endif
