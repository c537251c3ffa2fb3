/* Arrays that grow in a host's memory. */
#ifndef FARO_BASE_ARRAY_H
#define FARO_BASE_ARRAY_H

#include "base/memory.h"

/* Gives `items`, or where they have moved to, with room for `count` of them, which is above 0. If
 * memory runs out it gives NULL, and `items` and `*capacity` stay as they were. */
void *array_reserve(const faro_host *host, void *items, int *capacity, int count, size_t item_size);

#endif
