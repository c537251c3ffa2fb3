/* News that takes no input, such as an achievement. One shows at a time. */
#ifndef PLAY_STAGE_TOASTS_H
#define PLAY_STAGE_TOASTS_H

#include <stdbool.h>

#define MAX_TOASTS 16
#define TOAST_SECONDS 4.0F

typedef struct toast_item {
    char title[256];
    char text[256];
    const char *picture; /* a path that outlives it; empty for a star, and NULL for none */
    const char *sound;   /* of the theme, or NULL */
    int stands_for;      /* how many, if it only counts those that had no room */
} toast_item;

typedef struct toast_queue {
    toast_item items[MAX_TOASTS];
    int count;
    float age; /* of the first, which shows once this is above 0 */
} toast_queue;

/* The last place of a full queue counts the rest. */
void toasts_add(toast_queue *queue, const toast_item *item);
/* Returns whether one shows. */
bool toasts_update(toast_queue *queue, float seconds);

#endif
