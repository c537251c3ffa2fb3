/* Any game, drawn in text from its zones and stats. */
#ifndef FARO_CLI_TABLE_VIEW_H
#define FARO_CLI_TABLE_VIEW_H

#include "sheet.h"

/* The shared zones, and each seat with its stats and zones. */
void add_table(text *page, const viewpoint *view);
/* Fills in the label, the stats and the text. */
void add_particulars(row *line, const viewpoint *view, faro_entity entity);
/* Every zone that is not empty, in full; or only those that the game adds to the kit's. */
void add_piles(text *page, const viewpoint *view, bool only_its_own);
void add_zone_in_full(text *page, const viewpoint *view, faro_zone zone);
bool is_shown_pile(const viewpoint *view, faro_id zone);

#endif
