/* Estimates and their intervals. */
#ifndef FARO_BALANCE_STATISTICS_H
#define FARO_BALANCE_STATISTICS_H

#include "sim/moments.h"

/* The chance that an interval misses, and that a report flags anything at all by chance. */
#define RISK 0.05

typedef struct estimate {
    double value;
    double low; /* the 95 % interval */
    double high;
    double error; /* the standard error */
    int64_t count;
} estimate;

/* The t that Student's distribution passes, on either side, with the chance `risk`. */
double critical_value(double risk, int64_t freedom);

/* Wilson's interval. */
estimate estimate_share(int64_t hits, int64_t count);
/* Student's interval. `doubt` is a deviation that counts as one more observation, so that a few
 * equal numbers do not pass for certainty. */
estimate estimate_mean(const moments *series, double doubt);
/* The change of a share between paired trials, by Agresti and Min. */
estimate estimate_share_change(int64_t gained, int64_t lost, int64_t count);

/* Sorts the numbers. 0 if there is none. */
double median_of(double *numbers, int count);

#endif
