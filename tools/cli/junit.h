/* The results of tests as JUnit XML, which CI servers read. */
#ifndef FARO_CLI_JUNIT_H
#define FARO_CLI_JUNIT_H

#include "faro/suite.h"
#include "text.h"

typedef struct junit_counts {
    int tests;
    int failures;
    int errors;
    int skipped;
    double seconds;
} junit_counts;

/* Zeroed, it is empty. */
typedef struct junit {
    text cases;
    junit_counts counts;
} junit;

/* `report` holds the misses of a test that failed. */
void junit_add_test(junit *results, const faro_test_info *test, const char *pack, bool passed,
                    const faro_report *report, double seconds);
/* For what went wrong outside any test, such as content that does not load. */
void junit_add_error(junit *results, const char *name, const char *message);
/* Sets errno if it fails. */
bool junit_write(const junit *results, const char *name, const char *path);

#endif
