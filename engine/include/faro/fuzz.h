/* Finding bugs by random play: checks that hold in every game, and short replays of what breaks
 * them. docs/fuzzing.md says what each check covers. */
#ifndef FARO_FUZZ_H
#define FARO_FUZZ_H

#include "faro/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Checks ---- */

typedef enum faro_check {
    FARO_CHECK_FAULTS,
    FARO_CHECK_INVARIANTS, /* those that the packs declare */
    FARO_CHECK_ZONES,
    FARO_CHECK_STATS,
    FARO_CHECK_MOVES,
    FARO_CHECK_REFUSALS,
    FARO_CHECK_WATCHING,
    FARO_CHECK_FORKS,
    FARO_CHECK_SAVES,
    FARO_CHECK_VIEWS,
    FARO_CHECK_COUNT
} faro_check;

#define FARO_CHECK_BIT(check) (UINT32_C(1) << (check))
#define FARO_ALL_CHECKS (FARO_CHECK_BIT(FARO_CHECK_COUNT) - 1)

/* Such as "saves"; empty for a value that is no check. */
const char *faro_check_name(faro_check check);
/* FARO_CHECK_COUNT if there is none of that name. */
faro_check faro_check_find(const char *name);

typedef struct faro_violation {
    faro_check check;
    faro_id invariant; /* of FARO_INVARIANT, if one is broken */
    faro_id culprit;   /* the definition that is most likely at fault, or 0 */
    /* Where the invariant, or else the culprit, is declared. Empty and 0 if there is neither. */
    const char *file;
    int line;
    int column;
    char message[1024];
} faro_violation;

/* Follows one game at a time. One thread at a time may use it. */
typedef struct faro_checker faro_checker;

typedef struct faro_checker_options {
    uint32_t checks; /* FARO_CHECK_BIT of each; all if 0 */
    bool thorough;   /* the costly checks are made at every decision, not at a sample */
} faro_checker_options;

/* Options may be NULL. Returns NULL if memory runs out. The caller destroys it. */
faro_checker *faro_checker_create(const faro_content *content, const faro_checker_options *options);
/* Frees the checker, which may be NULL, but not its game. */
void faro_checker_destroy(faro_checker *checker);

/* Checks a game where it stands, and follows it from there. Call it again whenever the game has
 * changed by other means than faro_checker_apply. The game must be of the checker's content, and
 * not disposable; its events are checked if it keeps them. Returns false if a check fails. */
bool faro_checker_begin(faro_checker *checker, faro_game *game);
/* Use it in place of faro_game_apply, whose result it returns. The game goes as it would have. */
faro_status faro_checker_apply(faro_checker *checker, const faro_move *move);
/* What the last of those two calls found, or NULL. Valid until the next. */
const faro_violation *faro_checker_violation(const faro_checker *checker);
/* How many cases a check has examined since the checker was created. */
int64_t faro_checker_cases(const faro_checker *checker, faro_check check);

/* ---- Fuzzing ---- */

typedef struct faro_fuzz_progress {
    int64_t games; /* played so far */
    int64_t moves;
    int64_t failed_games;
    int shrinking; /* from 1, the failure that is about to be shrunk; 0 while games are played */
} faro_fuzz_progress;

#define FARO_FUZZ_DEFAULT_MOVES 3000
#define FARO_MAX_FAILURES 16

typedef struct faro_fuzz_options {
    faro_id scenario; /* if 0, the seed chooses: the default one in every other game */
    /* One for each seat, or one for all. With none, the seed chooses among all that there are. */
    const char *const *bots;
    int bot_count;
    uint64_t seed; /* game i has the seed `seed + i` */
    int64_t games;
    int threads;                /* 1 by default */
    int max_moves;              /* of one game; FARO_FUZZ_DEFAULT_MOVES by default */
    const faro_option *options; /* for every game */
    int option_count;
    faro_checker_options checker;
    bool no_rescue; /* never make the console move "/rescue" in place of a move that loses */
    bool no_shrink;
    bool from_seed; /* a failure's replay never starts from a save */
    /* May be NULL. Called on the caller's thread. If it returns false, no more games are played. */
    bool (*progress)(const faro_fuzz_progress *progress, void *user);
    void *user;
} faro_fuzz_options;

/* Violations of one check, with the same invariant and culprit, are one failure. */
typedef struct faro_failure {
    faro_violation violation; /* as the replay ends with it */
    int64_t games;            /* that ran into it */
    faro_id found_scenario;   /* these three are of the first such game */
    uint64_t found_seed;
    int found_moves;
    faro_id scenario; /* these four are of the replay */
    uint64_t seed;
    int moves;
    bool from_save;
    /* If false, the same moves did not fail again: something depends on more than the state. */
    bool repeats;
} faro_failure;

/* No field depends on the number of threads. */
typedef struct faro_fuzz_summary {
    int64_t games;
    int64_t finished_games; /* that came to their end */
    int64_t failed_games;
    int64_t moves;
    int64_t rescues;
    int longest_game;
    int failure_count; /* at most FARO_MAX_FAILURES */
    uint64_t digest;   /* of the state in which each game stopped */
    int64_t cases[FARO_CHECK_COUNT];
} faro_fuzz_summary;

typedef struct faro_fuzz faro_fuzz;

/* Plays the games, each up to its first violation, and shrinks each failure. Returns NULL, with the
 * reason in the report, for wrong options or if memory runs out. The caller destroys the result,
 * before the content. */
faro_fuzz *faro_fuzz_run(const faro_content *content, const faro_fuzz_options *options,
                         faro_report *report);
/* Frees the result, which may be NULL, and all that was read from it. */
void faro_fuzz_destroy(faro_fuzz *fuzz);

/* The totals of the run. `fuzz` owns what this and the next two return. */
const faro_fuzz_summary *faro_fuzz_get_summary(const faro_fuzz *fuzz);
/* Failures are numbered from 0, in the order of their first seeds. NULL past the last one. */
const faro_failure *faro_fuzz_get_failure(const faro_fuzz *fuzz, int index);
/* The text of a failure's move, from 0. NULL past the last one. */
const char *faro_fuzz_get_move(const faro_fuzz *fuzz, int index, int move);

/* Writes a failure's replay, which names its check. Gives FARO_REFUSED if there is no such failure,
 * and FARO_BAD_INPUT if it cannot be written; the report says why. */
faro_status faro_fuzz_write_replay(const faro_fuzz *fuzz, int index, const char *path,
                                   faro_report *report);

/* Plays the moves of a replay, whatever its hashes and for as long as they are legal, and checks
 * the packs' invariants. For a replay of a failure it also makes the check that failed, thoroughly,
 * and allows no fault. Gives FARO_BAD_INPUT, with the reason and the line in the report, if one
 * fails. */
faro_status faro_replay_check(const faro_content *content, const char *path, faro_report *report);

#ifdef __cplusplus
}
#endif
#endif
