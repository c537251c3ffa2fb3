/* A zone of slots, where the place of a card matters. Slots are numbered from 1, along the rows. */
#ifndef FARO_CLI_SLOT_VIEW_H
#define FARO_CLI_SLOT_VIEW_H

#include "viewpoint.h"

/* Whether it has slots, and the viewer sees what is in which. */
bool shows_slots(const viewpoint *view, faro_zone zone);
/* A grid that fits the page is drawn as one. Otherwise each slot has a line. */
void add_slots(text *page, const viewpoint *view, faro_zone zone);

#endif
