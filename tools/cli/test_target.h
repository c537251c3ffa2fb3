/* What `faro test` was pointed at: a game, a mod, or a file or folder among the tests of one. */
#ifndef FARO_CLI_TEST_TARGET_H
#define FARO_CLI_TEST_TARGET_H

#include "faro/suite.h"
#include "invocation.h"

/* Zeroed, it is empty. */
typedef struct test_target {
    text folder; /* of the pack around what was named; empty if a whole pack was */
    text path;   /* of what was named, by way of that folder */
    text game;   /* the id of the game, if the pack turned out to be a mod */
    faro_load_options load;
    const char **mods;
} test_target;

/* Returns NULL, with the reason in the report, if the packs do not load. Either way the caller
 * frees the target, after the suite. */
faro_suite *test_target_open(test_target *target, invocation *call, bool with_coverage);
bool test_target_has(const test_target *target, const faro_test_info *test);
void test_target_free(test_target *target);

#endif
