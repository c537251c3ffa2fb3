/* A zone of slots, where the place of a card matters. Slots are numbered from 1, along the rows. */
#ifndef FARO_CLI_SLOT_VIEW_H
#define FARO_CLI_SLOT_VIEW_H

#include "viewpoint.h"

/* Whether it has slots, and the viewer sees what is in which. */
bool shows_slots(const viewpoint *view, faro_zone zone);
/* A grid that fits the page is drawn as one. Otherwise each slot has a line. */
void add_slots(text *page, const viewpoint *view, faro_zone zone);
/* "slot 3", or in a grid "row 2, column 1". `position` is from 0. */
void add_slot_place(text *line, const viewpoint *view, faro_zone zone, int position);

#endif
