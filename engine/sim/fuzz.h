/* What playing, shrinking and writing out failures share. */
#ifndef FARO_SIM_FUZZ_H
#define FARO_SIM_FUZZ_H

#include "faro/fuzz.h"
#include "faro/sim.h"
#include "sim/trail.h"

/* How games are played. Threads share it, and none changes it. */
typedef struct fuzz_plan {
    const faro_content *content;
    faro_fuzz_options options; /* with its defaults filled in */
    faro_bot **bots;           /* those that were asked for, or else all that there are */
    int bot_count;
    faro_id *scenarios; /* that the seed chooses among */
    int scenario_count;
    faro_id rescue; /* the console move, or 0 */
} fuzz_plan;

/* What one thread plays with. */
typedef struct fuzzer {
    faro_game *game;
    faro_game *ahead; /* to see what a move would do */
    faro_checker *checker;
} fuzzer;

typedef struct outing {
    trail path;
    faro_violation violation;
    uint64_t hash;
    int rescues;
    bool has_failed;
    bool is_over;
    bool out_of_memory;
} outing;

/* Returns false if memory runs out. Either way, the caller destroys it. */
bool fuzzer_create(fuzzer *made, const faro_content *content, const faro_checker_options *checks);
void fuzzer_destroy(fuzzer *used);
void fuzz_start(const fuzz_plan *plan, faro_game *game, const trail *path);
/* Plays the game of the scenario and seed in `out->path`, and fills in the rest. */
void fuzzer_play(fuzzer *player, const fuzz_plan *plan, int max_moves, outing *out);

typedef struct failure {
    faro_failure info;
    trail path;
    faro_game *start; /* before the first move */
    char *save;       /* that `start` was loaded from, or NULL */
    char (*texts)[FARO_MOVE_TEXT_SIZE];
} failure;

static inline bool is_same_failure(const faro_violation *left, const faro_violation *right) {
    return left->check == right->check && left->invariant == right->invariant &&
           left->culprit == right->culprit;
}

/* Makes the trail as short as it can, and sets `start`. Returns false if memory runs out. */
bool failure_shrink(failure *found, const fuzz_plan *plan);

struct faro_fuzz {
    faro_fuzz_summary summary;
    failure failures[FARO_MAX_FAILURES];
};

#endif
