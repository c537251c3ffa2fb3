/* Draws zones and the pieces in them, and lists their regions. */
#ifndef PLAY_TABLE_ZONE_DRAWING_H
#define PLAY_TABLE_ZONE_DRAWING_H

#include "table/tabletop.h"

/* Of a seat. If it has more, the last place counts the rest. */
enum { MOST_ATTACHMENTS = 12 };

void zone_draw(tabletop *table, stage *host, const plot *zone);
/* The pieces that are in the air, which come in front of all zones. */
void zone_draw_flights(tabletop *table, stage *host);
/* A ring around something other than a card that can be picked. */
void target_mark_draw(faro_ui *ui, faro_ui_rect rect, bool is_hovered);
/* The icons of an entity's attachments, in a row that ends at the right of `rect`. Returns its
 * width. */
float attachments_draw(const tabletop *table, stage *host, faro_entity holder, faro_ui_rect rect);

#endif
