/* What some games of a batch came to. All of it is exact, so it does not depend on how the games
 * were grouped. */
#ifndef FARO_SIM_TALLY_H
#define FARO_SIM_TALLY_H

#include "faro/parts.h"
#include "sim/moments.h"

enum { FAULT_SIZE = sizeof(((faro_batch_result *)0)->fault) };

/* Zeroed, it has no games. */
typedef struct tally {
    faro_range games;
    int64_t wins[FARO_MAX_SEATS];
    int64_t ties;
    int64_t faults;
    uint64_t digest;
    uint64_t fault_seed;
    char fault[FAULT_SIZE]; /* well-formed UTF-8 */
    moments metrics[FARO_MAX_METRICS];
} tally;

static inline int64_t range_end(faro_range range) {
    return range.first + range.count;
}

/* Each of these two adds the next game. */
void tally_result(tally *sums, const faro_game *game, uint64_t seed, int metric_count);
void tally_fault(tally *sums, uint64_t seed, const char *fault);
/* Sets the words of the first fault. */
void tally_keep_fault(tally *sums, const char *fault);
/* Adds games that come after its own. */
void tally_append(tally *sums, const tally *later);
/* The words of a fault do not count: they name a file, which machines keep in different places. */
bool tallies_agree(const tally *left, const tally *right);
/* Fills in all but the names of the metrics. */
void tally_summarise(const tally *sums, int seat_count, int metric_count,
                     faro_batch_result *result);

#endif
