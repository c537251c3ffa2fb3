/* The numbers of several texts whose scripts share their trials: see shared_trials.h. */
#ifndef FARO_CORE_SHARED_NUMBERS_H
#define FARO_CORE_SHARED_NUMBERS_H

#include "core/text_numbers.h"

/* Finds what preview_numbers finds for each, even if memory runs out. Those whose main script is in
 * the field share the work, best if they are in the order in which their scripts run. */
void preview_numbers_together(const faro_game *game, const field *part,
                              const number_request *requests, int count);

#endif
