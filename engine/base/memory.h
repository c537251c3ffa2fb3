/* All of the engine's memory comes from a host, or from malloc for a NULL one. A block remembers
 * where it came from, so faro_free takes any of them. Each function returns NULL if memory runs
 * out. */
#ifndef FARO_BASE_MEMORY_H
#define FARO_BASE_MEMORY_H

#include "faro/host.h"

/* Zeroed. */
void *memory_allocate(const faro_host *host, size_t count, size_t item_size);
/* Not zeroed. */
void *memory_reserve(const faro_host *host, size_t size);
/* As realloc: `block` may be NULL, and is kept on failure. */
void *memory_resize(const faro_host *host, void *block, size_t size);
char *memory_copy_text(const faro_host *host, const char *text);

#endif
