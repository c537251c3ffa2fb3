#include "base/c_heap.h"

#include <stdlib.h>

void *c_heap_allocate(size_t size) {
    return calloc(1, size);
}

void *c_heap_resize(void *block, size_t size) {
    return realloc(block, size);
}

void c_heap_release(void *block) {
    free(block);
}
