/* The mean and deviation of a series of numbers. The sums are exact, so neither depends on the
 * order of the series or on how it was split. */
#ifndef FARO_SIM_MOMENTS_H
#define FARO_SIM_MOMENTS_H

#include "faro/base.h"

/* 2^63 numbers of 2^63 each, times their count, stay below 2^256. */
enum { WIDE_LIMBS = 4 };

typedef struct wide {
    uint64_t limbs[WIDE_LIMBS]; /* the lowest first */
} wide;

/* Zeroed, it is an empty series. */
typedef struct moments {
    uint64_t count;
    wide gains;  /* the sum of the positive numbers */
    wide losses; /* and of the magnitudes of the negative ones */
    wide squares;
} moments;

enum { WIDE_TEXT_SIZE = 80 };

/* In decimal. Returns where in `text` the digits begin. */
const char *wide_format(wide number, char text[WIDE_TEXT_SIZE]);
/* Returns false unless the text is the digits of a number that fits. */
bool wide_parse(const char *text, wide *number);

void moments_add(moments *series, faro_number number);
void moments_merge(moments *series, const moments *other);
/* 0 for an empty series. */
double moments_mean(const moments *series);
/* The sample standard deviation; 0 for fewer than two numbers. */
double moments_deviation(const moments *series);

#endif
