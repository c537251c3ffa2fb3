/* What the table shows of the thing under the pointer: a card enlarged, and a tooltip. */
#ifndef PLAY_TABLE_INSPECTION_H
#define PLAY_TABLE_INSPECTION_H

#include "table/tabletop.h"

void inspection_draw(tabletop *table, stage *host);

#endif
