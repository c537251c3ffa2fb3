/* What faro coverage prints. */
#ifndef FARO_CLI_COVERAGE_REPORT_H
#define FARO_CLI_COVERAGE_REPORT_H

#include "faro/sim.h"
#include "invocation.h"

typedef bool pack_filter(const void *user, int pack);

/* Returns false after a usage error, if --kind names no kind. */
bool check_kinds(invocation *call);
/* Reports on the kinds that --kind names, or on all, in the packs that `wants` picks, or in all if
 * it is NULL. With --strict, it fails if one of those definitions was never reached. */
exit_status report_coverage(invocation *call, faro_coverage *coverage, pack_filter *wants,
                            const void *user);

#endif
