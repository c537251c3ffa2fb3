#include "stage/toasts.h"

#include <string.h>

void toasts_add(toast_queue *queue, const toast_item *item) {
    if (queue->count < MAX_TOASTS) {
        queue->items[queue->count++] = *item;
    }
}

bool toasts_update(toast_queue *queue, float seconds) {
    if (queue->count == 0) {
        return false;
    }
    queue->age += seconds;
    if (queue->age >= TOAST_SECONDS) {
        queue->age = 0;
        queue->count--;
        memmove(queue->items, queue->items + 1, (size_t)queue->count * sizeof *queue->items);
    }
    return true;
}
