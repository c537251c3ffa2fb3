#include "base/memory.h"

#include <assert.h>
#include <string.h>

#include "base/c_heap.h"
#include "base/fences.h"

typedef struct block_header {
    _Alignas(max_align_t) const faro_host *owner; /* NULL for the C heap */
    size_t size;                                  /* with this header */
} block_header;

#define SIZE_LIMIT (SIZE_MAX / 2 - sizeof(block_header))

static const faro_host *owner_for(const faro_host *host) {
    assert(!host || !host->allocate == !host->release);
    return host && host->allocate ? host : NULL;
}

static void *label(block_header *header, const faro_host *owner, size_t size) {
    if (!header) {
        return NULL;
    }
    *header = (block_header){owner, sizeof *header + size};
    return header + 1;
}

void *memory_reserve(const faro_host *host, size_t size) {
    if (size > SIZE_LIMIT) {
        return NULL;
    }
    const faro_host *owner = owner_for(host);
    size_t whole = sizeof(block_header) + size;
    return label(owner ? owner->allocate(owner->user, whole) : c_heap_resize(NULL, whole), owner,
                 size);
}

void *memory_allocate(const faro_host *host, size_t count, size_t item_size) {
    if (item_size && count > SIZE_LIMIT / item_size) {
        return NULL;
    }
    size_t size = count * item_size;
    if (!owner_for(host)) {
        /* calloc leaves untouched the pages of a large block that are never used. */
        return label(c_heap_allocate(sizeof(block_header) + size), NULL, size);
    }
    void *block = memory_reserve(host, size);
    return block ? memset(block, 0, size) : NULL;
}

void *memory_resize(const faro_host *host, void *block, size_t size) {
    if (!block || size > SIZE_LIMIT) {
        return memory_reserve(host, size);
    }
    block_header *header = (block_header *)block - 1;
    if (!header->owner) {
        return label(c_heap_resize(header, sizeof *header + size), NULL, size);
    }
    void *moved = memory_reserve(header->owner, size);
    if (moved) {
        size_t held = header->size - sizeof *header;
        memcpy(moved, block, held < size ? held : size);
        faro_free(block);
    }
    return moved;
}

char *memory_copy_text(const faro_host *host, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = memory_reserve(host, size);
    return copy ? memcpy(copy, text, size) : NULL;
}

void faro_free(void *text) {
    if (!text) {
        return;
    }
    block_header *header = (block_header *)text - 1;
    if (header->owner) {
        FENCE_REMOVE(header, header->size);
        header->owner->release(header->owner->user, header, header->size);
    } else {
        c_heap_release(header);
    }
}
