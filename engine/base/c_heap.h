/* The only calls to the C library's allocator. They have a file to themselves so that a test can
 * link its own, and see that nothing which has a host comes here. */
#ifndef FARO_BASE_C_HEAP_H
#define FARO_BASE_C_HEAP_H

#include <stddef.h>

/* Zeroed. */
void *c_heap_allocate(size_t size);
void *c_heap_resize(void *block, size_t size);
void c_heap_release(void *block);

#endif
