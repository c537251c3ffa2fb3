/* What game->recomputing points to: the stats that are being worked out on the C stack, and below
 * them perhaps a memo. */
#ifndef FARO_CORE_RECOMPUTING_H
#define FARO_CORE_RECOMPUTING_H

#include "core/state.h"

/* A stat that needs itself gets its base. */
typedef struct recomputing {
    const entity *of;
    const stat_rule *stat; /* NULL for a memo */
    struct recomputing *outer;
} recomputing;

enum { MEMO_SIZE = 32 };

/* Remembers the modified stats of the game and the players, for a reader that asks many times while
 * the state stands still. One of them may go through every relic, and every relic may ask for it.
 */
typedef struct stat_memo {
    recomputing link;
    int count;
    struct remembered_stat {
        const entity *of;
        const stat_rule *stat;
        faro_value value;
    } stats[MEMO_SIZE];
} stat_memo;

/* Nothing in the state may change until it is closed. */
static inline void stat_memo_open(faro_game *game, stat_memo *memo) {
    memo->link = (recomputing){.outer = game->recomputing};
    memo->count = 0;
    game->recomputing = &memo->link;
}

static inline void stat_memo_close(faro_game *game, const stat_memo *memo) {
    game->recomputing = memo->link.outer;
}

#endif
