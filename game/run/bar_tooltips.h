/* What the top bar says about its parts. */
#ifndef PLAY_RUN_BAR_TOOLTIPS_H
#define PLAY_RUN_BAR_TOOLTIPS_H

#include "screen/regions.h"
#include "widgets/tooltip.h"

/* Adds nothing for a region that is not the bar's. */
void bar_tooltips_add(tooltip *tip, const match *played, const region *part);

#endif
