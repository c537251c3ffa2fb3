/* What the engine's other parts need of a recorder beyond faro/record.h. */
#ifndef FARO_RECORD_RECORDER_H
#define FARO_RECORD_RECORDER_H

#include "faro/record.h"
#include "system/output_file.h"

/* As faro_recorder_create, for the replay of a failure: unless `check` is empty, the heading names
 * it as the check that failed. */
faro_recorder *recorder_create_for_check(faro_game *game, const char *path, const char *check,
                                         faro_report *report);
/* Call it before the first move. The replay also goes to `copy`, which the caller closes after
 * faro_recorder_finish. */
void recorder_copy_to(faro_recorder *recorder, output_file *copy);

#endif
