/* Interceptors: what may change, redirect, replace or cancel an action before it runs. */
#ifndef FARO_CORE_INTERCEPTORS_H
#define FARO_CORE_INTERCEPTORS_H

#include "base/number.h"
#include "core/state.h"

HOT_INLINE bool is_intercepted(const faro_game *game, const action *of) {
    return game->channels[of->gate] != 0;
}

HOT_INLINE bool is_whole_count(faro_number amount) {
    return amount >= 0 && (uint64_t)amount % FARO_ONE == 0;
}

HOT_INLINE void round_amount(const action *of, faro_value *arguments) {
    if (of->round != ROUND_NONE && !is_whole_count(arguments[of->amount])) {
        faro_number whole = number_floor(arguments[of->amount]);
        arguments[of->amount] = of->round == ROUND_COUNT ? number_max(whole, 0) : whole;
    }
}

/* Passes the running frame's action, or one that it stands in for, through the pure part of its
 * interceptors, and rounds its amount. With `commit` it also enqueues the other part of each one
 * that applied. Returns false if the action is cancelled. */
bool intercept(faro_game *game, const action *of, faro_value *arguments, bool commit);

struct match;
typedef void interception_visitor(const struct match *applied, const faro_value *before,
                                  const faro_value *after, void *user);

/* As `intercept` without `commit`, within a read. It shows each one that applies to `visit`, with
 * the arguments before and after it. */
bool intercept_explain(faro_game *game, const action *of, faro_value *arguments,
                       interception_visitor *visit, void *user);

#endif
