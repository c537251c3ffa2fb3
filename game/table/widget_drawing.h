/* Draws any plot of the plan, and lists its regions. */
#ifndef PLAY_TABLE_WIDGET_DRAWING_H
#define PLAY_TABLE_WIDGET_DRAWING_H

#include "table/tabletop.h"

void widget_draw(tabletop *table, stage *host, const plot *widget);

#endif
