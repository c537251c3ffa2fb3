/* What `faro sim` and `faro merge` print of a batch. */
#ifndef FARO_CLI_BATCH_OUTPUT_H
#define FARO_CLI_BATCH_OUTPUT_H

#include "faro/parts.h"
#include "invocation.h"

/* As a table, or as members of the JSON object. Only the table has the speed, unless that is 0. */
void tell_batch_result(invocation *call, const faro_batch_result *result,
                       const faro_part_info *batch, double games_per_second);

#endif
