/* All the tests of a game and its mods: rule tests and golden replays. It is what `faro test` runs,
 * for programs with native packs of their own. docs/testing.md says what is run, and with what.
 */
#ifndef FARO_SUITE_H
#define FARO_SUITE_H

#include "faro/sim.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One thread at a time may use it. */
typedef struct faro_suite faro_suite;

typedef struct faro_suite_options {
    /* Also run the tests of the packs that the mods build on, with the mods loaded. */
    bool all;
} faro_suite_options;

/* Loads the game, its mods and their tests; `load->tests` is implied. What `load` points to must
 * outlive the suite, but for its list of mods. `options` may be NULL. Returns NULL, with the reason
 * in the report, on failure. The caller destroys the suite. */
faro_suite *faro_suite_open(const faro_load_options *load, const faro_suite_options *options,
                            faro_report *report);
/* Frees the suite, which may be NULL, and its content. */
void faro_suite_destroy(faro_suite *suite);
/* The suite owns it, and all else that these functions return. */
faro_content *faro_suite_content(const faro_suite *suite);
/* Whether the pack of that index is one of those under test. */
bool faro_suite_tests_pack(const faro_suite *suite, int pack);

typedef enum faro_test_kind {
    FARO_RULE_TEST,
    FARO_GOLDEN_REPLAY,
    FARO_UNREAD_TESTS /* a folder tests/with/ID whose pack is not loaded; always skipped */
} faro_test_kind;

typedef struct faro_test_info {
    faro_test_kind kind;
    const char *name; /* of a replay or a folder, its path within tests/ */
    const char *file;
    int line;            /* 0 for a whole file */
    int pack;            /* as for faro_pack_get */
    const char *skipped; /* why it is not run, or NULL */
} faro_test_info;

/* From 0: the rule tests of every pack, and then the rest. Returns NULL past the last one. */
const faro_test_info *faro_suite_get(const faro_suite *suite, int index);

/* Returns whether the test passed, which a skipped one never does. Each miss goes to the report,
 * with its file and line. */
bool faro_suite_run(faro_suite *suite, int index, faro_report *report);

typedef enum faro_golden_change {
    FARO_GOLDEN_SAME,    /* the file is as it was */
    FARO_GOLDEN_RENEWED, /* the game is the same, but the packs or the format are newer */
    FARO_GOLDEN_CHANGED,
    FARO_GOLDEN_NEW
} faro_golden_change;

typedef struct faro_golden_update {
    faro_golden_change change;
    int old_steps;
    int steps;
    int kept_steps;      /* the first so many have their old moves, and bots made the rest */
    const char *refusal; /* why the next old move was not kept; empty if none was left */
    faro_result old_result;
    faro_result result;
    const faro_report *differences; /* what faro_suite_run said of the old file */
} faro_golden_update;

/* Records a golden replay again, with its old moves for as long as they are legal. The result is
 * valid until the next call. Returns NULL, with the reason in the report, if the file cannot be
 * read or written or a move faults that did not before; the file is then as it was. */
const faro_golden_update *faro_suite_update(faro_suite *suite, int index, faro_report *report);

/* What the tests that were run have reached. NULL unless `load->coverage` was set. */
faro_coverage *faro_suite_coverage(faro_suite *suite);

#ifdef __cplusplus
}
#endif
#endif
