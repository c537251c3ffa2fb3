/* The moves "undo" and "redo". */
#ifndef FARO_CORE_UNDO_H
#define FARO_CORE_UNDO_H

#include "core/state.h"

static inline bool is_undo_or_redo(const faro_content *content, faro_id move) {
    return move == content->core.undo->entry.id || move == content->core.redo->entry.id;
}

/* Gives FARO_REFUSED, with the reason, unless such a move is legal. It changes nothing. */
faro_status undo_check(faro_game *game, const faro_move *move);
/* Makes one that has passed that check. */
void undo_apply(faro_game *game, const faro_move *move);

#endif
