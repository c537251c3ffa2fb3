#include "stage/toasts.h"

#include "faro/tr.h"

#include <string.h>

void toasts_add(toast_queue *queue, const toast_item *item) {
    if (queue->count < MAX_TOASTS) {
        queue->items[queue->count++] = *item;
        return;
    }
    toast_item *last = &queue->items[MAX_TOASTS - 1];
    *last = (toast_item){.stands_for = last->stands_for == 0 ? 2 : last->stands_for + 1};
    faro_format(last->title, sizeof last->title, TR("+%d more"), last->stands_for);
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
