/* The order in which a seat is told of a move's events. An effect that goes through a pile does so
 * from the top down. If that order is hidden, its events trade places until they are in the order
 * of their subjects' serials. */
#ifndef FARO_CORE_EVENT_ORDER_H
#define FARO_CORE_EVENT_ORDER_H

#include "core/state.h"

/* Worked out when a seat first asks, so that play pays nothing. */
typedef struct event_order {
    int *told;   /* indices into the log, for `told_seat` */
    int *places; /* scratch: the positions that trade */
    int told_seat;
    uint8_t known;  /* a bit for each seat that has asked since the log changed */
    uint8_t traded; /* of those, the seats whose order is not the log's */
} event_order;

/* The index in the log of the event that the viewer is told of at `index`, which is in range. */
int event_told_at(const faro_game *game, int index, int viewer);

#endif
