/* The address sanitizer maps each game's megabytes afresh, which takes longer than most tests play.
 * This host keeps the latest large blocks for reuse, fenced off while they wait. */
#ifndef FARO_TESTS_RECYCLING_HOST_H
#define FARO_TESTS_RECYCLING_HOST_H

#include "faro/host.h"

/* NULL without the address sanitizer. */
const faro_host *recycling_host(void);

#endif
