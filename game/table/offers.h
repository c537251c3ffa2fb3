/* The moves of the scene, as the table asks about them. */
#ifndef PLAY_TABLE_OFFERS_H
#define PLAY_TABLE_OFFERS_H

#include "table/tabletop.h"

/* None unless they are the viewer's to make. */
const faro_move *offered_moves(const tabletop *table, int *count);
bool offer_begins_with(const tabletop *table, const faro_move *move, faro_entity entity);
bool offer_is_command(const tabletop *table, faro_id move);
faro_type offer_pick_type(const tabletop *table, faro_id move, int index);
const char *offer_pick_name(const tabletop *table, faro_id move, int index);
const faro_gesture *offer_gesture(const tabletop *table, faro_id move);

#endif
