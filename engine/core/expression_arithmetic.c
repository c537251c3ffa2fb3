/* The operations whose result depends on their operands alone. */
#include "base/number.h"
#include "core/expression.h"

#define UNARY(name, result)                                                                        \
    static faro_value name(const expression *code, scope *in) {                                    \
        faro_value value = evaluate_operand(code, 0, in);                                          \
        return result;                                                                             \
    }

/* The left operand is evaluated first, since either may roll dice. */
#define BINARY(name, result)                                                                       \
    static faro_value name(const expression *code, scope *in) {                                    \
        faro_value left = evaluate_operand(code, 0, in);                                           \
        faro_value right = evaluate_operand(code, 1, in);                                          \
        return result;                                                                             \
    }

/* It has the sign of the divisor, so that it suits counting around a ring. */
static faro_number remainder_of(faro_number left, faro_number right) {
    if (right == 0 || right == -1) {
        return 0;
    }
    faro_number rest = left % right;
    return rest != 0 && (rest < 0) != (right < 0) ? rest + right : rest;
}

static faro_number negated(faro_number value) {
    return number_subtract(0, value);
}

UNARY(invert, !value)
UNARY(truth, value != 0)
UNARY(from_boolean, value ? FARO_ONE : 0)
UNARY(negate, negated(value))
UNARY(round_down, number_floor(value))
UNARY(round_up, negated(number_floor(negated(value))))
UNARY(round_nearest, number_from_whole(number_scale(value, 1, FARO_ONE)))
UNARY(absolute, value < 0 ? negated(value) : value)

BINARY(add, number_add(left, right))
BINARY(subtract, number_subtract(left, right))
BINARY(multiply, number_multiply(left, right))
BINARY(divide, number_scale(left, FARO_ONE, right))
BINARY(take_remainder, remainder_of(left, right))
BINARY(equal, left == right)
BINARY(not_equal, left != right)
BINARY(less, left < right)
BINARY(less_or_equal, left <= right)
BINARY(greater, left > right)
BINARY(greater_or_equal, left >= right)
BINARY(least, number_min(left, right))
BINARY(most, number_max(left, right))

evaluator *arithmetic_evaluator(const expression *code) {
    static evaluator *const EVALUATORS[OP_COUNT_OF_OPERATIONS] = {
        [OP_NOT] = invert,
        [OP_TRUTH] = truth,
        [OP_FROM_BOOLEAN] = from_boolean,
        [OP_NEGATE] = negate,
        [OP_FLOOR] = round_down,
        [OP_CEIL] = round_up,
        [OP_ROUND] = round_nearest,
        [OP_ABS] = absolute,
        [OP_ADD] = add,
        [OP_SUBTRACT] = subtract,
        [OP_MULTIPLY] = multiply,
        [OP_DIVIDE] = divide,
        [OP_REMAINDER] = take_remainder,
        [OP_EQUAL] = equal,
        [OP_NOT_EQUAL] = not_equal,
        [OP_LESS] = less,
        [OP_LESS_EQUAL] = less_or_equal,
        [OP_GREATER] = greater,
        [OP_GREATER_EQUAL] = greater_or_equal,
        [OP_MIN] = least,
        [OP_MAX] = most,
    };
    return EVALUATORS[code->op];
}
