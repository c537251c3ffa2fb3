#include "base/array.h"

#include <limits.h>
#include <stdint.h>

enum { SPARE_ITEMS = 64 };

void *array_reserve(const faro_host *host, void *items, int *capacity, int count,
                    size_t item_size) {
    if (count <= *capacity) {
        return items;
    }
    size_t room = 2 * (size_t)count + SPARE_ITEMS;
    if (count > INT_MAX / 2 - SPARE_ITEMS || room > SIZE_MAX / item_size) {
        return NULL;
    }
    void *moved = memory_resize(host, items, room * item_size);
    if (moved) {
        *capacity = (int)room;
    }
    return moved;
}
