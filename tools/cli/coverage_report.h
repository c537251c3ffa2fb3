/* What faro coverage prints. */
#ifndef FARO_CLI_COVERAGE_REPORT_H
#define FARO_CLI_COVERAGE_REPORT_H

#include "faro/sim.h"
#include "invocation.h"

/* Reports on the kinds that --kind names, or on all. Returns how many of their definitions were
 * never reached. */
int report_coverage(invocation *call, faro_coverage *coverage);

#endif
