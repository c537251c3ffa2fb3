#include "sim/moments.h"

#include <math.h>
#include <string.h>

static void wide_add_at(wide *sum, int limb, uint64_t amount) {
    for (; amount != 0 && limb < WIDE_LIMBS; limb++) {
        sum->limbs[limb] += amount;
        amount = sum->limbs[limb] < amount;
    }
}

/* In halves, since C11 has no 128-bit integer. */
static void wide_add_product_at(wide *sum, int limb, uint64_t left, uint64_t right) {
    uint64_t low = (left & UINT32_MAX) * (right & UINT32_MAX);
    uint64_t middle = (left >> 32) * (right & UINT32_MAX) + (low >> 32);
    uint64_t other_middle = (left & UINT32_MAX) * (right >> 32) + (middle & UINT32_MAX);
    wide_add_at(sum, limb, left * right);
    wide_add_at(sum, limb + 1,
                (left >> 32) * (right >> 32) + (middle >> 32) + (other_middle >> 32));
}

static void wide_add(wide *sum, const wide *amount) {
    for (int i = 0; i < WIDE_LIMBS; i++) {
        wide_add_at(sum, i, amount->limbs[i]);
    }
}

static wide wide_product(const wide *left, const wide *right) {
    wide product = {{0}};
    for (int i = 0; i < WIDE_LIMBS; i++) {
        for (int j = 0; i + j < WIDE_LIMBS; j++) {
            wide_add_product_at(&product, i + j, left->limbs[i], right->limbs[j]);
        }
    }
    return product;
}

static bool wide_is_less(const wide *left, const wide *right) {
    for (int i = WIDE_LIMBS - 1; i >= 0; i--) {
        if (left->limbs[i] != right->limbs[i]) {
            return left->limbs[i] < right->limbs[i];
        }
    }
    return false;
}

static wide wide_distance(const wide *left, const wide *right) {
    bool swapped = wide_is_less(left, right);
    wide distance = swapped ? *right : *left;
    const wide *smaller = swapped ? left : right;
    wide_add_at(&distance, 0, 1);
    for (int i = 0; i < WIDE_LIMBS; i++) {
        wide_add_at(&distance, i, ~smaller->limbs[i]);
    }
    return distance;
}

static double wide_to_double(const wide *number) {
    double value = 0;
    for (int i = WIDE_LIMBS - 1; i >= 0; i--) {
        value = ldexp(value, 64) + (double)number->limbs[i];
    }
    return value;
}

/* Returns the remainder. */
static int wide_divide_by_ten(wide *number) {
    uint64_t rest = 0;
    for (int i = WIDE_LIMBS - 1; i >= 0; i--) {
        uint64_t high = rest << 32 | number->limbs[i] >> 32;
        uint64_t low = high % 10 << 32 | (number->limbs[i] & UINT32_MAX);
        number->limbs[i] = high / 10 << 32 | low / 10;
        rest = low % 10;
    }
    return (int)rest;
}

const char *wide_format(wide number, char text[WIDE_TEXT_SIZE]) {
    char *first = &text[WIDE_TEXT_SIZE - 1];
    *first = '\0';
    do {
        *--first = (char)('0' + wide_divide_by_ten(&number));
    } while (wide_is_less(&(wide){{0}}, &number));
    return first;
}

bool wide_parse(const char *text, wide *number) {
    enum { MOST_DIGITS = 77 }; /* 10^77 is below 2^256 */
    size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS || text[digits] != '\0') {
        return false;
    }
    *number = (wide){{0}};
    for (size_t i = 0; i < digits; i++) {
        *number = wide_product(number, &(wide){{10}});
        wide_add_at(number, 0, (uint64_t)(text[i] - '0'));
    }
    return true;
}

void moments_add(moments *series, faro_number number) {
    uint64_t magnitude = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    series->count++;
    wide_add_at(number < 0 ? &series->losses : &series->gains, 0, magnitude);
    wide_add_product_at(&series->squares, 0, magnitude, magnitude);
}

void moments_merge(moments *series, const moments *other) {
    series->count += other->count;
    wide_add(&series->gains, &other->gains);
    wide_add(&series->losses, &other->losses);
    wide_add(&series->squares, &other->squares);
}

double moments_mean(const moments *series) {
    if (series->count == 0) {
        return 0;
    }
    wide sum = wide_distance(&series->gains, &series->losses);
    double mean = wide_to_double(&sum) / ((double)series->count * (double)FARO_ONE);
    return wide_is_less(&series->gains, &series->losses) ? -mean : mean;
}

double moments_deviation(const moments *series) {
    if (series->count < 2) {
        return 0;
    }
    wide count = {{series->count}};
    wide sum = wide_distance(&series->gains, &series->losses);
    wide scaled_squares = wide_product(&count, &series->squares);
    wide squared_sum = wide_product(&sum, &sum);
    wide spread = wide_distance(&scaled_squares, &squared_sum);
    double pairs = (double)series->count * (double)(series->count - 1);
    return sqrt(wide_to_double(&spread) / pairs) / (double)FARO_ONE;
}
