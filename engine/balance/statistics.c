#include "balance/statistics.h"

#include <math.h>
#include <stdlib.h>

#define HALF_PI 1.57079632679489661923
#define NORMAL_95 1.959963984540054

/* Past this, more degrees of freedom change too little to be worth the time. */
enum { MOST_FREEDOM = 500, BISECTIONS = 48 };

/* The chance that |t| is below sqrt(freedom) * tan(angle), which is a finite series. */
static double central_share(double angle, int freedom) {
    double square = cos(angle) * cos(angle);
    double term = freedom % 2 ? cos(angle) : 1;
    double sum = 0;
    for (int power = freedom % 2; power <= freedom - 2; power += 2) {
        sum += term;
        term *= square * (power + 1) / (power + 2);
    }
    return freedom % 2 ? (angle + sin(angle) * sum) / HALF_PI : sin(angle) * sum;
}

double critical_value(double risk, int64_t freedom) {
    int held = freedom < 1 ? 1 : freedom > MOST_FREEDOM ? MOST_FREEDOM : (int)freedom;
    double low = 0;
    double high = HALF_PI;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2;
        *(central_share(middle, held) < 1 - risk ? &low : &high) = middle;
    }
    return sqrt(held) * tan(high);
}

estimate estimate_share(int64_t hits, int64_t count) {
    if (!count) {
        return (estimate){0};
    }
    double trials = (double)count;
    double share = (double)hits / trials;
    double pull = NORMAL_95 * NORMAL_95 / trials;
    double middle = (share + pull / 2) / (1 + pull);
    double error = sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
    return (estimate){share, middle - NORMAL_95 * error, middle + NORMAL_95 * error, error, count};
}

estimate estimate_mean(const moments *series, double doubt) {
    int64_t count = (int64_t)series->count;
    double mean = moments_mean(series);
    if (count < 2) {
        return (estimate){mean, mean, mean, 0, count};
    }
    double deviation = moments_deviation(series);
    double error =
        sqrt((deviation * deviation + doubt * doubt / (double)(count - 1)) / (double)count);
    double reach = critical_value(RISK, count - 1) * error;
    return (estimate){mean, mean - reach, mean + reach, error, count};
}

estimate estimate_share_change(int64_t gained, int64_t lost, int64_t count) {
    if (!count) {
        return (estimate){0};
    }
    double trials = (double)count + 2;
    double middle = (double)(gained - lost) / trials;
    double error = sqrt(((double)(gained + lost + 1) / trials - middle * middle) / trials);
    double change = (double)(gained - lost) / (double)count;
    return (estimate){change, fmin(change, fmax(-1, middle - NORMAL_95 * error)),
                      fmax(change, fmin(1, middle + NORMAL_95 * error)), error, count};
}

static int compare_numbers(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

double median_of(double *numbers, int count) {
    if (!count) {
        return 0;
    }
    qsort(numbers, (size_t)count, sizeof *numbers, compare_numbers);
    return (numbers[count / 2] + numbers[(count - 1) / 2]) / 2;
}
