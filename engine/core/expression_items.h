/* What the operations that go through the items of a list share. */
#ifndef FARO_CORE_EXPRESSION_ITEMS_H
#define FARO_CORE_EXPRESSION_ITEMS_H

#include "core/expression.h"
#include "core/fault.h"

/* Room for a result, paid for from the move's budget. */
static inline faro_value *reserve(scope *in, int64_t count) {
    return spend_work(in->game, count) ? stack_reserve(in->game, count) : NULL;
}

/* One scope serves all the items of a list. */
static inline scope scope_of_items(const scope *in) {
    scope inner = *in;
    inner.outer_item = in->item;
    return inner;
}

static inline faro_value evaluate_item(const expression *code, scope *inner, faro_value item) {
    inner->item = item;
    return spend_work(inner->game, code->size) ? evaluate(code, inner) : 0;
}

static inline faro_value evaluate_for(const expression *code, const scope *in, faro_value item) {
    scope inner = scope_of_items(in);
    return evaluate_item(code, &inner, item);
}

#endif
