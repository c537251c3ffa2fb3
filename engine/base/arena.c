#include "base/arena.h"

#include <stdint.h>
#include <string.h>

#include "base/fences.h"

/* With 8, every piece is an allocation of its own, which a test can fail and a sanitizer watch. */
#ifndef FARO_ARENA_BLOCK_SIZE
#define FARO_ARENA_BLOCK_SIZE (64 * 1024)
#endif

enum { BLOCK_SIZE = FARO_ARENA_BLOCK_SIZE };

typedef struct arena_block {
    struct arena_block *next;
    int64_t data[];
} arena_block;

/* A large piece gets a block of its own, behind the one that is being filled. */
static void *allocate_alone(arena *memory, size_t size) {
    arena_block *block = memory_allocate(memory->host, 1, sizeof *block + size);
    if (!block) {
        return NULL;
    }
    arena_block **link = memory->blocks ? &memory->blocks->next : &memory->blocks;
    block->next = *link;
    *link = block;
    return block->data;
}

/* `size` is a multiple of the alignment. */
static char *take_piece(arena *memory, size_t size) {
    if (size > BLOCK_SIZE / 4) {
        return allocate_alone(memory, size);
    }
    if (size > memory->left) {
        arena_block *block = memory_allocate(memory->host, 1, sizeof *block + BLOCK_SIZE);
        if (!block) {
            return NULL;
        }
        block->next = memory->blocks;
        memory->blocks = block;
        memory->left = BLOCK_SIZE;
    }
    char *piece = (char *)memory->blocks->data + (BLOCK_SIZE - memory->left);
    memory->left -= size;
    return piece;
}

void *arena_allocate(arena *memory, size_t size) {
    if (size > SIZE_MAX / 2) {
        return NULL;
    }
    size_t cells = size ? (size + sizeof(int64_t) - 1) / sizeof(int64_t) : 1;
    size_t taken = cells * sizeof(int64_t) + FENCE_SIZE;
    char *piece = take_piece(memory, taken);
    if (piece) {
        FENCE_OFF(piece + size, taken - size);
    }
    return piece;
}

char *arena_copy_text(arena *memory, const char *text, size_t length) {
    char *copy = arena_allocate(memory, length + 1);
    if (copy && length) {
        memcpy(copy, text, length);
    }
    return copy;
}

void arena_free(arena *memory) {
    while (memory->blocks) {
        arena_block *next = memory->blocks->next;
        faro_free(memory->blocks);
        memory->blocks = next;
    }
    memory->left = 0;
}
