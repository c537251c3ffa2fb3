/* Memory that is handed out piece by piece and freed all at once. */
#ifndef FARO_BASE_ARENA_H
#define FARO_BASE_ARENA_H

#include "base/memory.h"

/* With its host set, and the rest zero, it is empty and ready. So it is after arena_free. */
typedef struct arena {
    const faro_host *host;
    struct arena_block *blocks;
    size_t left;
} arena;

/* Zeroed memory, aligned for any of the engine's types. Returns NULL if memory runs out. */
void *arena_allocate(arena *memory, size_t size);
/* A terminated copy of `length` bytes. Returns NULL if memory runs out. */
char *arena_copy_text(arena *memory, const char *text, size_t length);
void arena_free(arena *memory);

#endif
