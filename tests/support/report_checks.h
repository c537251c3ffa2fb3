/* Checks on a report that show all of it when they fail. */
#ifndef FARO_TESTS_REPORT_CHECKS_H
#define FARO_TESTS_REPORT_CHECKS_H

#include "faro/base.h"

/* Some diagnostic's text has `words` in it. */
#define assert_reported(report, words) check_reported(report, words, -1, __FILE__, __LINE__)
/* The same, and it is the only one. */
#define assert_only_reported(report, words) check_reported(report, words, 1, __FILE__, __LINE__)
#define assert_nothing_reported(report) check_reported(report, NULL, 0, __FILE__, __LINE__)

/* `words` may be NULL, and `count` may be -1 for any number of diagnostics. */
void check_reported(const faro_report *report, const char *words, int count, const char *file,
                    int line);

#endif
