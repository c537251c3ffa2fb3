/* What the commands print of a batch. */
#ifndef FARO_CLI_BATCH_OUTPUT_H
#define FARO_CLI_BATCH_OUTPUT_H

#include "faro/parts.h"
#include "invocation.h"

/* As a table, or as members of the JSON object. Only the table has the speed, unless that is 0. */
void tell_batch_result(invocation *call, const faro_batch_result *result,
                       const faro_part_info *batch, double games_per_second);
/* Fails if a game faulted, and names the first. */
exit_status judge_faults(invocation *call, const faro_batch_result *result);
/* The same as a warning, for one part of a batch. A scheduler takes a failure for work to do again,
 * so the verdict is left to the merge. */
void warn_of_faults(invocation *call, const faro_batch_result *result);

#endif
