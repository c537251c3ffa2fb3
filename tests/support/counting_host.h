/* A host that counts its memory, can fail an allocation, and keeps its log. A block that comes back
 * to the wrong host, or with the wrong size, ends the test. */
#ifndef FARO_TESTS_COUNTING_HOST_H
#define FARO_TESTS_COUNTING_HOST_H

#include <stdatomic.h>

#include "faro/host.h"

typedef struct counting_host {
    faro_host host;
    atomic_long asked;       /* allocations so far, failed ones too */
    atomic_long outstanding; /* blocks */
    long first_failure;      /* those that `asked` numbers from this one to the next fail */
    long last_failure;
    int logged[FARO_LOG_FAULT + 1]; /* by topic */
    char log[4096];                 /* a line for each entry, as far as they fit */
} counting_host;

void counting_host_begin(counting_host *counter);

#endif
