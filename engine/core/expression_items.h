/* What the operations that go through the items of a list share. */
#ifndef FARO_CORE_EXPRESSION_ITEMS_H
#define FARO_CORE_EXPRESSION_ITEMS_H

#include "core/expression.h"
#include "core/fault.h"

/* Room for a result, paid for from the move's budget. */
static inline faro_value *reserve(scope *in, int64_t count) {
    return spend_work(in->game, count) ? stack_reserve(in->game, count) : NULL;
}

static inline faro_value evaluate_for(const expression *code, const scope *in, faro_value item) {
    scope inner = *in;
    inner.outer_item = in->item;
    inner.item = item;
    return spend_work(in->game, code->size) ? evaluate(code, &inner) : 0;
}

#endif
