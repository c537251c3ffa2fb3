/* What the engine's other parts need of a recorder beyond faro/record.h. */
#ifndef FARO_RECORD_RECORDER_H
#define FARO_RECORD_RECORDER_H

#include "faro/record.h"

/* As faro_recorder_create, for the replay of a failure: unless `check` is empty, the heading names
 * it as the check that failed. */
faro_recorder *recorder_create_for_check(faro_game *game, const char *path, const char *check,
                                         faro_report *report);

#endif
