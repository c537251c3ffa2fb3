/* Following a turn, and trying whether it can be kept going. */
#ifndef FARO_BALANCE_TURNS_H
#define FARO_BALANCE_TURNS_H

#include "balance/lab.h"
#include "faro/record.h"
#include "faro/sim.h"

/* A turn is endless if it is still the player's to end after so many moves. */
enum { ENDLESS_MOVES = 200, LOOP_MOVES = 64 };

/* Zeroed, it is ready for a game's first decision. */
typedef struct turn_watch {
    faro_value mark;
    faro_id scene;
    int active;
    int moves; /* in this turn, without free moves and answers to choices */
    /* The last of them: the definition that each picked, or else its own id, negated. */
    faro_id recent[LOOP_MOVES];
} turn_watch;

/* A game, and the recorder that its moves go through, if any. */
typedef struct board {
    faro_game *game;
    faro_recorder *recorder;
    const gauges *reads;
    turn_watch turn;
} board;

/* Applies a move, and notes it in the turn. */
faro_status board_apply(board *at, const faro_move *move);
/* Call it at each decision but a choice. Returns whether a turn begins there. */
bool turn_begins(board *at);
/* The move that gives up the turn, or NULL. */
const faro_move *passing_move(faro_game *game);

/* Leaves out of the game's list the moves for which `unwanted` holds, so that a bot does not see
 * them. Returns false, and changes nothing, if only free moves would be left. */
typedef bool move_test(const faro_game *game, const faro_move *move, faro_id about);
bool hide_moves(faro_game *game, move_test *unwanted, faro_id about);

/* Plays on without passing, for as long as that can be done. Returns whether the turn is endless.
 */
bool turn_goes_on(board *at, faro_bot *bot);
/* What an endless turn is made of, the commonest first, in the form of `recent`. Returns how many.
 */
int turn_parts(const turn_watch *turn, faro_id parts[LOOP_MOVES]);

#endif
