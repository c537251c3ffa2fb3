/* Taking moves back, in a game that is not disposable. docs/undo.md has the rules.
 *
 * Undo and redo are moves, "faro:undo" and "faro:redo", whose one pick is a number of moves. They
 * are never listed, but are parsed, checked, applied and recorded like any other. After an undo
 * there are no events, and after a redo those of the last move that it made. */
#ifndef FARO_UNDO_H
#define FARO_UNDO_H

#include "faro/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How far undo goes back from the furthest move made. */
#define FARO_UNDO_LIMIT 64

typedef enum faro_undo_rule {
    FARO_UNDO_FAIR, /* until hidden information was revealed */
    FARO_UNDO_ALWAYS,
    FARO_UNDO_NEVER
} faro_undo_rule;

/* The scenario's key "undo". */
faro_undo_rule faro_scenario_undo_rule(const faro_content *content, faro_id scenario);

/* Finds the move that takes back a person's last, with the replies to it of the seats in `bots`, a
 * bit for each. Gives FARO_REFUSED, with the reason in faro_game_error, unless that is legal. The
 * game is not changed. */
faro_status faro_game_undo_move(faro_game *game, uint32_t bots, faro_move *move);
/* The same for making the next move that was taken back again, with those replies. */
faro_status faro_game_redo_move(faro_game *game, uint32_t bots, faro_move *move);

/* How many moves this one takes back (below 0) or makes again; 0 if it is neither undo nor redo. */
int faro_move_travel(const faro_content *content, const faro_move *move);

#ifdef __cplusplus
}
#endif
#endif
