/* Where a panel can lie on the table and hide the least. */
#ifndef PLAY_TABLE_CLEARING_H
#define PLAY_TABLE_CLEARING_H

#include "table/plan.h"

/* Above all it spares the viewer's hand, and then their other cards. Of equal places it takes the
 * nearest to the middle. */
faro_ui_rect clearing_find(const plan *over, const match *played, float width, float height);
bool clearing_spares_hand(const plan *over, const match *played, faro_ui_rect rect);

#endif
