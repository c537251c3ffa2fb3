/* Moves that are made by dragging a card onto an entity, a slot or a zone. */
#ifndef PLAY_TABLE_DRAG_H
#define PLAY_TABLE_DRAG_H

#include "table/tabletop.h"

/* Returns false, and shows why, if no move can begin with the entity. */
bool drag_begin(tabletop *table, stage *host, faro_entity entity);
/* Whether dropping what is dragged on the zone would begin a move, and if so which. */
faro_id drag_move_for_zone(const tabletop *table, faro_id zone);
/* `target` is the entity under the pointer, or 0. */
void drag_end(tabletop *table, stage *host, faro_entity target, faro_ui_point point);

#endif
