#include "support/recycling_host.h"

#include <stdatomic.h>
#include <string.h>

#include "base/fences.h"
#include "support/testing.h"

/* The latest RESTING blocks are not handed out, so that a use after their release is seen. */
enum { LARGE_SIZE = 1 << 20, KEPT = 48, RESTING = 16 };

typedef struct kept_block {
    void *start;
    size_t size;
} kept_block;

static atomic_flag in_use = ATOMIC_FLAG_INIT;
static kept_block kept[KEPT]; /* the oldest first */
static size_t kept_count;

static void wait_for_turn(void) {
    while (atomic_flag_test_and_set(&in_use)) {
    }
}

static void *take(size_t index) {
    kept_block taken = kept[index];
    memmove(&kept[index], &kept[index + 1], (--kept_count - index) * sizeof *kept);
    FENCE_REMOVE(taken.start, taken.size);
    return taken.start;
}

static void *allocate(void *user, size_t size) {
    (void)user;
    void *block = NULL;
    if (size >= LARGE_SIZE) {
        wait_for_turn();
        for (size_t i = 0; !block && i + RESTING < kept_count; i++) {
            block = kept[i].size == size ? take(i) : NULL;
        }
        atomic_flag_clear(&in_use);
    }
    return block ? block : malloc(size);
}

static void release(void *user, void *block, size_t size) {
    (void)user;
    if (size < LARGE_SIZE) {
        free(block);
        return;
    }
    FENCE_OFF(block, size);
    wait_for_turn();
    if (kept_count == KEPT) {
        free(take(0));
    }
    kept[kept_count++] = (kept_block){block, size};
    atomic_flag_clear(&in_use);
}

const faro_host *recycling_host(void) {
    static const faro_host HOST = {.allocate = allocate, .release = release};
    return SANITIZED ? &HOST : NULL;
}
