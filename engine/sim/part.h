/* A part's layout. */
#ifndef FARO_SIM_PART_H
#define FARO_SIM_PART_H

#include "sim/batch.h"
#include "json/json_reader.h"
#include "json/json_writer.h"

/* Merging keeps each range apart, so that one which comes again is known in any grouping. */
typedef struct played_range {
    tally sums;
    const char *file; /* that it was read from, or NULL */
} played_range;

struct faro_part {
    arena memory;
    const char *file;    /* that it was read from, or NULL */
    const node *heading; /* an object with the members that say what the batch is played with */
    faro_part_info info;
    const node *metric_names;
    played_range **ranges; /* in order; none is empty, and none overlaps */
    int range_count;
    int range_capacity;
};

/* Room for so many more ranges, each of which the caller fills and then inserts. Returns NULL after
 * reporting. */
played_range *part_reserve(faro_part *part, int count, faro_report *report);
void part_insert(faro_part *part, played_range *added);

/* ---- part_heading.c ---- */

void part_write_heading_of(json_writer *writer, const batch *work);
void part_write_heading(json_writer *writer, const faro_part *part);
/* The tree must be in the part's memory. Returns false after reporting. */
bool part_read_heading(faro_part *part, const node *root, faro_report *report);
/* Reports each way in which the batch of `part` differs from that of `model`. */
bool part_is_of_same_batch(const faro_part *model, const faro_part *part, faro_report *report);

/* ---- part_file.c ---- */

/* With no games. Returns NULL after reporting. */
faro_part *part_of_batch(const batch *work, faro_report *report);
/* A count is stored as a string, since it may pass 2^53. Both return false after reporting. */
bool expect_count(const node *value, int64_t low, int64_t high, int64_t *count,
                  faro_report *report);
bool read_seed(const node *object, const char *key, uint64_t *seed, faro_report *report);

#endif
