/* Who may see what. Each answer is a bit for each seat. */
#ifndef FARO_CORE_VISIBILITY_H
#define FARO_CORE_VISIBILITY_H

#include "core/entities.h"

uint8_t place_seen_by(faro_game *game, uint16_t place_index);
uint8_t place_order_seen_by(faro_game *game, uint16_t place_index);
uint8_t entity_seen_by(faro_game *game, const entity *of);

/* Puts handles in an order that tells nothing of where they lie: by name, then by serial. */
void sort_by_name(const faro_game *game, faro_entity *handles, int count);

/* Whether the viewer sees the entity, but not where in its pile it lies. */
bool entity_lies_unordered(const faro_game *game, faro_entity handle, int viewer);
/* The same entities, with those that lie so at the end and sorted. It may be on the stack. */
faro_value list_without_secret_order(faro_game *game, faro_value list, int viewer);

/* Whether a seat could ever see the zone's contents and not their order. */
HOT_INLINE bool zone_may_hide_order(const zone *of) {
    return of->order.audience != SEEN_BY_ALL && (of->order.audience != of->contents.audience ||
                                                 of->order.condition != of->contents.condition);
}

HOT_INLINE bool seat_is_among(int viewer, uint8_t seats) {
    return viewer == FARO_REFEREE ||
           (viewer >= 0 && viewer < FARO_MAX_SEATS && seats >> viewer & 1);
}

#endif
