/* What a scenario tells the bots that look ahead: how good a position is, and how far to look. */
#ifndef FARO_CORE_EVALUATION_H
#define FARO_CORE_EVALUATION_H

#include "core/state.h"

enum { DEFAULT_PLAYOUT_MOVES = 500 };

typedef struct evaluation {
    const expression *value; /* NULL for 0 */
    faro_number win;         /* added for a win, and taken for a loss */
    faro_id playout;         /* of FARO_BOT; 0 for "eager" */
    int moves;               /* the most that a playout makes */
    const expression *until; /* ends a playout; may be NULL */
} evaluation;

/* That of the game's scenario, or else one that only knows winning from losing. */
const evaluation *evaluation_of(const faro_game *game);

/* These two are reads, made as the seat's player. */
faro_number evaluation_score(faro_game *game, const evaluation *by, int seat);
bool evaluation_is_due(faro_game *game, const evaluation *by, int seat);

#endif
