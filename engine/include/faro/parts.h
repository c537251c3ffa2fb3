/* Splitting a batch over processes or machines, and merging what they played. docs/clusters.md
 * shows how. */
#ifndef FARO_PARTS_H
#define FARO_PARTS_H

#include "faro/sim.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Ranges ---- */

/* Games of a batch, which are numbered from 0. A game's seed is the batch's plus its number. */
typedef struct faro_range {
    int64_t first;
    int64_t count;
} faro_range;

/* The most ranges that one part holds, and so the most that a batch can be split into. */
#define FARO_MAX_RANGES 10000

/* Share `index`, from 0, of `count` shares of so many games. Their sizes differ by 1 at most. It is
 * empty if the index is out of range. */
faro_range faro_range_split(int64_t games, int64_t index, int64_t count);

/* ---- Playing and merging ---- */

/* The exact sums of some of a batch's games, with what the batch is played with. It may outlive the
 * content, but not its host. One thread at a time may change it. */
typedef struct faro_part faro_part;

/* A part with no games yet. Here and below, `options` describe the whole batch. Returns NULL, with
 * the reason in the report, for wrong ones. The caller destroys the part. */
faro_part *faro_part_create(const faro_content *content, const faro_batch_options *options,
                            faro_report *report);
/* Frees the part, which may be NULL. */
void faro_part_destroy(faro_part *part);
/* Plays the games of the range that the part lacks, until `progress` stops it. Gives FARO_REFUSED,
 * with each cause in the report, for a wrong range or options, or if the content or the options are
 * not the part's; threads, coverage and progress may differ. */
faro_status faro_part_play(faro_part *part, const faro_content *content,
                           const faro_batch_options *options, faro_range range,
                           faro_report *report);
/* Adds the games of `other`. Neither order nor grouping matters. A range that both hold counts
 * once, with a warning. Gives FARO_REFUSED, with the cause in the report, for a part of another
 * batch, for ranges that overlap, and for one range with two results. A failure changes nothing. */
faro_status faro_part_merge(faro_part *part, const faro_part *other, faro_report *report);

/* ---- What a part holds ---- */

typedef struct faro_part_info {
    uint64_t seed; /* of the whole batch */
    int64_t games; /* likewise */
    const char *scenario;
    const char *bots[FARO_MAX_SEATS];
    int bot_count;
} faro_part_info;

/* The batch that it is a part of. The part owns this. */
const faro_part_info *faro_part_get_info(const faro_part *part);
/* Sums up its games. If none is missing, each figure is that of faro_batch_run, bit for bit. The
 * part owns the names of the metrics. */
void faro_part_result(const faro_part *part, faro_batch_result *result);
/* The first games that it lacks, from the number `from` on. The range is empty if there are none.
 */
faro_range faro_part_missing(const faro_part *part, int64_t from);
/* Says which seeds it lacks, or nothing if none. Returns `text`. */
const char *faro_part_explain_missing(const faro_part *part, char *text, size_t size);

/* ---- Storing ---- */

/* As JSON. The caller frees it with faro_free. Returns NULL if memory runs out. */
char *faro_part_save(const faro_part *part);
/* Reads what faro_part_save gave; messages call it `name`. Returns NULL, with the reason in the
 * report, if it is no part, or is damaged or cut off. The caller destroys the part. */
faro_part *faro_part_load(const char *name, const char *text, size_t size, faro_report *report);
/* Makes or replaces a file in one step, so that nobody finds half of it. */
faro_status faro_part_write(const faro_part *part, const char *path, faro_report *report);
/* Whether a part could be written there, to ask before long work. It leaves the path as it is. */
bool faro_part_can_write(const char *path, faro_report *report);
/* As faro_part_load, from a file. */
faro_part *faro_part_read(const char *path, faro_report *report);

#ifdef __cplusplus
}
#endif
#endif
