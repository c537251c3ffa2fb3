/* A batch whose options have been checked, of which any range can be played. */
#ifndef FARO_SIM_BATCH_H
#define FARO_SIM_BATCH_H

#include "core/options.h"
#include "sim/tally.h"

typedef struct batch {
    const faro_content *content;
    faro_batch_options options; /* with the scenario, the threads and each seat's bot filled in */
    const char *bot_names[FARO_MAX_SEATS];
    faro_bot *bots[FARO_MAX_SEATS];
    option_list start; /* the options of every game */
    int metric_count;
    int64_t played; /* by all calls of batch_play so far */
    bool stopped;   /* by `progress` */
} batch;

/* Whatever this gives, the caller closes the batch. */
faro_status batch_open(batch *work, const faro_content *content, const faro_batch_options *options,
                       faro_report *report);
void batch_close(batch *work);

/* Plays the range, or the start of it if it is stopped. */
faro_status batch_play(batch *work, faro_range range, tally *sums, faro_report *report);

#endif
