/* Turning the options, and the packs' studies, into what the lab will play. */
#ifndef FARO_BALANCE_PLAN_H
#define FARO_BALANCE_PLAN_H

#include "balance/lab.h"

/* Each reports what is wrong, but for a lack of memory. The first checks all that it can, and
 * writes nothing. The second is for the versions of a sweep, once they are loaded. */
faro_status plan_lab(lab *work, const faro_content *content);
faro_status plan_version(lab *work, version *of);

/* A game of the version as it is, at its first decision or faulted. NULL if memory runs out. */
faro_game *plan_sample_game(lab *work);

#endif
