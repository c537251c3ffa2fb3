/* Any game, drawn in text from its zones and stats. */
#ifndef FARO_CLI_TABLE_VIEW_H
#define FARO_CLI_TABLE_VIEW_H

#include "viewpoint.h"

/* The shared zones, and each seat with its stats and zones. */
void add_table(text *page, const viewpoint *view);
/* Every zone that is not empty, in full. */
void add_piles(text *page, const viewpoint *view);
/* The zones, or else the card, enemy or status, of that name. Returns false if there is none. */
bool add_close_look(text *page, const viewpoint *view, const char *name);

#endif
