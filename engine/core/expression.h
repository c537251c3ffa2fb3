/* Evaluating expressions. One that gives no list leaves the stack as it found it. */
#ifndef FARO_CORE_EXPRESSION_H
#define FARO_CORE_EXPRESSION_H

#include <assert.h>

#include "core/entities.h"

typedef struct scope {
    faro_game *game;
    faro_value *locals;
    entity *self;
    entity *origin;
    faro_value item; /* "it" */
    faro_value outer_item;
} scope;

HOT_INLINE scope scope_of(faro_game *game, entity *self) {
    return (scope){.game = game, .self = self, .origin = self};
}

HOT_INLINE faro_value evaluate(const expression *code, scope *in) {
    if (code->op == OP_CONSTANT) {
        return code->constant;
    }
    if (code->op == OP_LOCAL) {
        assert(in->locals);
        return in->locals[code->constant];
    }
    return code->evaluate(code, in);
}

HOT_INLINE faro_value evaluate_operand(const expression *code, int index, scope *in) {
    return evaluate(code->operands[index], in);
}

HOT_INLINE entity *entity_operand(const expression *code, int index, scope *in) {
    return entity_at(in->game, evaluate_operand(code, index, in));
}

/* For code that another expression can lead to again: too long a chain is a fault. */
faro_value evaluate_nested(const expression *code, scope *inner);

/* Rolls on the expression's stream. In a read it gives 0, and in a rehearsal it is steered. */
uint64_t roll_below(faro_game *game, const expression *code, uint64_t bound);

/* Chooses the quickest evaluator for an expression whose operands are in place. */
void expression_bind(expression *code);

/* Each of these gives the evaluator of the operations in its file, and otherwise NULL. */
evaluator *arithmetic_evaluator(const expression *code);
evaluator *entity_evaluator(const expression *code);
evaluator *list_evaluator(const expression *code);
evaluator *pattern_evaluator(const expression *code);

#endif
