/* Bots, batches of games and rule tests. */
#ifndef FARO_SIM_H
#define FARO_SIM_H

#include "faro/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Bots ---- */

typedef struct faro_bot faro_bot;

#define FARO_DEFAULT_PLAYOUTS 1000
#define FARO_MAX_PLAYOUTS 1000000

/* `name` is "random", "eager", "greedy", "search", "search:N" for N playouts a move, or a bot of
 * the content. Returns NULL, with the reason in the report, for any other. The caller destroys the
 * bot. One thread at a time may use it. */
faro_bot *faro_bot_create(const faro_content *content, const char *name, faro_report *report);
/* Frees the bot, which may be NULL. */
void faro_bot_destroy(faro_bot *bot);
/* Call it before each game: a bot's dice follow from the game's seed and its own seat. */
void faro_bot_reset(faro_bot *bot, uint64_t seed, int seat);
/* One of faro_game_moves, or NULL if none is listed. Only "random" takes a free move unasked, so
 * any other bot also gives NULL if all are free. */
const faro_move *faro_bot_choose(faro_bot *bot, faro_game *game);

/* Whether it is "greedy" or a "search", whose choice may take long. */
bool faro_bot_looks_ahead(const faro_bot *bot);
/* Returns whether to stop. It is called on the thread that is choosing. */
typedef bool faro_bot_stop(void *context);
/* From now on a search asks `stop`, which may be NULL, before each playout. Told to stop, it gives
 * the best move so far. While `stop` says no, it changes no choice. */
void faro_bot_set_stop(faro_bot *bot, faro_bot_stop *stop, void *context);
/* For a bot that looks ahead: puts its dice back to before its last choice, so that a choice which
 * was stopped or never made leaves its later ones as they would have been. */
void faro_bot_take_back(faro_bot *bot);

/* ---- Coverage: which definitions play reaches. docs/coverage.md says what counts. ---- */

/* One thread at a time may use it, with the games that it watches. */
typedef struct faro_coverage faro_coverage;

/* The content must have been loaded with `coverage`. Returns NULL, with the reason in the report,
 * on failure. The caller destroys it, once no game that it watches is played any more. */
faro_coverage *faro_coverage_create(const faro_content *content, faro_report *report);
/* Frees `coverage`, which may be NULL. */
void faro_coverage_destroy(faro_coverage *coverage);
/* Notes what the game reaches from now on, or stops if `coverage` is NULL. Its forks do not count.
 * Refused for a game without `events`, or of other content. */
faro_status faro_coverage_watch(faro_coverage *coverage, faro_game *game);
/* Adds what `other` has noted. Refused if that is of other content. */
faro_status faro_coverage_merge(faro_coverage *coverage, const faro_coverage *other);

typedef struct faro_coverage_item {
    faro_id definition;
    /* NULL for the definition itself, which its scripts and abilities follow: "on turn_started". */
    const char *code;
    const char *file;
    int line;
    int column;
    bool reached;
} faro_coverage_item;

/* Judges what has been noted so far, and returns the number of items. */
int faro_coverage_list(faro_coverage *coverage);
/* From 0, as of the last faro_coverage_list. Returns NULL past the last one. */
const faro_coverage_item *faro_coverage_get(const faro_coverage *coverage, int index);

/* ---- Batches ---- */

#define FARO_MAX_METRICS 32
#define FARO_MAX_THREADS 256

typedef struct faro_batch_options {
    faro_id scenario;
    const char *const *bots; /* one for each seat, or one for all */
    int bot_count;
    uint64_t seed; /* game i has the seed `seed + i` */
    int64_t games;
    int threads;                /* 1 by default */
    const faro_option *options; /* for every game */
    int option_count;
    faro_coverage *coverage; /* gains what the games reach; may be NULL */
    /* May be NULL. Called on the caller's thread, about every 10 ms, with the number of games that
     * a stop would keep. Returning false stops the batch. The result is then exactly that of its
     * first games, of which there may be none. */
    bool (*progress)(int64_t played, void *user);
    void *user;
} faro_batch_options;

typedef struct faro_metric_summary {
    const char *name;
    double mean;
    double sd;
} faro_metric_summary;

/* No field depends on the number of threads. */
typedef struct faro_batch_result {
    int64_t games;
    int seat_count;
    int64_t wins[FARO_MAX_SEATS]; /* as the only winner */
    int64_t ties;
    int64_t faults;
    int metric_count; /* over the games that did not fault */
    faro_metric_summary metrics[FARO_MAX_METRICS];
    uint64_t digest;
    uint64_t fault_seed; /* of the first game that faulted */
    char fault[512];     /* and what it said */
} faro_batch_result;

/* Plays whole games. Gives FARO_REFUSED, with the reason in the report, for wrong options. */
faro_status faro_batch_run(const faro_content *content, const faro_batch_options *options,
                           faro_batch_result *result, faro_report *report);

/* ---- Rule tests. The content must have been loaded with `tests`. ---- */

/* How many rule tests the loaded packs have. They are numbered from 0. */
int faro_test_count(const faro_content *content);
/* The behaviour that the test pins, as its author named it. */
const char *faro_test_name(const faro_content *content, int index);
/* The file that the test is in. */
const char *faro_test_file(const faro_content *content, int index);
/* Returns whether the test passed. Each miss goes to the report, with its file and line. */
bool faro_test_run(const faro_content *content, int index, faro_report *report);
/* The same, and `coverage` gains what the test reaches. */
bool faro_test_run_covered(const faro_content *content, int index, faro_coverage *coverage,
                           faro_report *report);

#ifdef __cplusplus
}
#endif
#endif
