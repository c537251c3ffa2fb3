/* Decimal arithmetic: the inline forms of the faro_number functions. */
#ifndef FARO_BASE_NUMBER_H
#define FARO_BASE_NUMBER_H

#include "base/portable.h"
#include "faro/base.h"

/* The range is symmetric, so negating never overflows. */
#define NUMBER_MIN (-FARO_NUMBER_MAX)

faro_number number_multiply_wide(faro_number left, faro_number right);
/* value * numerator / denominator with one rounding; zero if the denominator is. */
faro_number number_scale(faro_number value, int64_t numerator, int64_t denominator);
/* The high half of a 128-bit product. */
uint64_t number_multiply_halves(uint64_t left, uint64_t right, uint64_t *low);

HOT_INLINE faro_number number_add(faro_number left, faro_number right) {
#if HAS_BUILTINS
    faro_number sum;
    if (LIKELY(!__builtin_add_overflow(left, right, &sum) && sum != INT64_MIN)) {
        return sum;
    }
    return left > 0 ? FARO_NUMBER_MAX : NUMBER_MIN;
#else
    if (right > 0) {
        return left > FARO_NUMBER_MAX - right ? FARO_NUMBER_MAX : left + right;
    }
    return left < NUMBER_MIN - right ? NUMBER_MIN : left + right;
#endif
}

HOT_INLINE faro_number number_subtract(faro_number left, faro_number right) {
    return number_add(left, right == INT64_MIN ? FARO_NUMBER_MAX : -right);
}

HOT_INLINE faro_number number_multiply(faro_number left, faro_number right) {
    if (LIKELY(((uint64_t)left | (uint64_t)right) <= INT32_MAX)) {
        return (faro_number)(((uint64_t)left * (uint64_t)right + FARO_ONE / 2) / FARO_ONE);
    }
    return number_multiply_wide(left, right);
}

HOT_INLINE int64_t number_to_whole(faro_number number) {
    if (LIKELY(number >= 0)) {
        return (int64_t)((uint64_t)number / FARO_ONE);
    }
    return (number + 1) / FARO_ONE - 1;
}

HOT_INLINE faro_number number_from_whole(int64_t whole) {
    if (UNLIKELY(whole > FARO_NUMBER_MAX / FARO_ONE)) {
        return FARO_NUMBER_MAX;
    }
    return UNLIKELY(whole < NUMBER_MIN / FARO_ONE) ? NUMBER_MIN : whole * FARO_ONE;
}

HOT_INLINE faro_number number_floor(faro_number number) {
    return number_from_whole(number_to_whole(number));
}

HOT_INLINE faro_number number_min(faro_number left, faro_number right) {
    return left < right ? left : right;
}

HOT_INLINE faro_number number_max(faro_number left, faro_number right) {
    return left > right ? left : right;
}

#endif
