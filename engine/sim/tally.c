#include "sim/tally.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/text_encoding.h"

void tally_result(tally *sums, const faro_game *game, uint64_t seed, int metric_count) {
    uint32_t winners = faro_game_result(game).winners;
    sums->games.count++;
    if (winners & (winners - 1)) {
        sums->ties++;
    } else if (winners) {
        int seat = 0;
        while (winners >> seat != 1) {
            seat++;
        }
        sums->wins[seat]++;
    }
    uint64_t hash = hash_combine(seed, winners);
    for (int i = 0; i < metric_count; i++) {
        faro_number value = faro_game_metric(game, i);
        moments_add(&sums->metrics[i], value);
        hash = hash_combine(hash, (uint64_t)value);
    }
    sums->digest += hash;
}

/* A path may be in any encoding, and a long message is cut anywhere, but JSON holds only UTF-8. */
void tally_keep_fault(tally *sums, const char *fault) {
    (void)snprintf(sums->fault, sizeof sums->fault, "%s", fault);
    for (char *text = sums->fault; *text != '\0';) {
        uint32_t character = 0;
        size_t size = utf8_read(text, UTF8_SIZE_LIMIT, &character);
        if (size == 0) {
            *text = '?';
        }
        text += size;
    }
}

void tally_fault(tally *sums, uint64_t seed, const char *fault) {
    sums->games.count++;
    if (sums->faults++ == 0) {
        sums->fault_seed = seed;
        tally_keep_fault(sums, fault);
    }
    sums->digest += hash_combine(seed, UINT64_MAX);
}

void tally_append(tally *sums, const tally *later) {
    if (sums->faults == 0) {
        sums->fault_seed = later->fault_seed;
        memcpy(sums->fault, later->fault, sizeof sums->fault);
    }
    sums->games.count += later->games.count;
    sums->faults += later->faults;
    sums->ties += later->ties;
    sums->digest += later->digest;
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        sums->wins[seat] += later->wins[seat];
    }
    for (int i = 0; i < FARO_MAX_METRICS; i++) {
        moments_merge(&sums->metrics[i], &later->metrics[i]);
    }
}

bool tallies_agree(const tally *left, const tally *right) {
    return left->digest == right->digest && left->ties == right->ties &&
           left->faults == right->faults && left->fault_seed == right->fault_seed &&
           memcmp(left->wins, right->wins, sizeof left->wins) == 0 &&
           memcmp(left->metrics, right->metrics, sizeof left->metrics) == 0;
}

void tally_summarise(const tally *sums, int seat_count, int metric_count,
                     faro_batch_result *result) {
    *result = (faro_batch_result){.games = sums->games.count,
                                  .seat_count = seat_count,
                                  .ties = sums->ties,
                                  .faults = sums->faults,
                                  .metric_count = metric_count,
                                  .digest = sums->digest,
                                  .fault_seed = sums->fault_seed};
    memcpy(result->wins, sums->wins, sizeof result->wins);
    memcpy(result->fault, sums->fault, sizeof result->fault);
    for (int i = 0; i < metric_count; i++) {
        result->metrics[i].mean = moments_mean(&sums->metrics[i]);
        result->metrics[i].sd = moments_deviation(&sums->metrics[i]);
    }
}
