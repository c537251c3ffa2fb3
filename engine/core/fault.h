/* Faults: a move that passes a limit stops at the next statement, and says who was involved. */
#ifndef FARO_CORE_FAULT_H
#define FARO_CORE_FAULT_H

#include "core/state.h"

/* Only the first fault of a move is kept. During a read it only cuts the read short. */
void fault_raise(faro_game *game, const char *format, ...) PRINTF_LIKE(2, 3);
/* `limit` is its name in pack.json. */
void fault_limit(faro_game *game, const char *what, const char *limit, int64_t value);

/* Gives a move its budgets. */
void fault_arm(faro_game *game);
bool fault_out_of_steps(faro_game *game);
void fault_out_of_work(faro_game *game);

HOT_INLINE bool faulted(const faro_game *game) {
    return game->state.attention & ATTEND_FAULT;
}

/* Each returns false once the move has faulted for want of it. */
HOT_INLINE bool spend_step(faro_game *game) {
    return LIKELY(--game->state.steps_left >= 0) || !fault_out_of_steps(game);
}

HOT_INLINE bool spend_work(faro_game *game, int64_t amount) {
    game->state.work_left -= amount;
    if (UNLIKELY(game->state.work_left < 0)) {
        fault_out_of_work(game);
        return false;
    }
    return true;
}

/* Sets the reason for a refusal, and returns FARO_REFUSED. */
faro_status refuse(faro_game *game, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
