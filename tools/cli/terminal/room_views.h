/* The scenes of a run in which the hero picks among items or options. Each writes what goes above
 * the moves to the page, and the moves to the sheet. */
#ifndef FARO_CLI_ROOM_VIEWS_H
#define FARO_CLI_ROOM_VIEWS_H

#include "menu.h"

void show_rewards(text *page, sheet *rows, const viewpoint *view, menu *choices);
void show_shop(text *page, sheet *rows, const viewpoint *view, menu *choices);
/* A rest site, the starting bonus, or a page of an event. */
void show_options(text *page, sheet *rows, const viewpoint *view, menu *choices);
/* The consumables and relics that can be used now. */
void list_tools(sheet *rows, const viewpoint *view, menu *choices);

#endif
