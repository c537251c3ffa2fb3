/* The sky, the shore and the water. */
#ifndef ANGLER_SCENERY_H
#define ANGLER_SCENERY_H

#include "paint.h"

/* `surface` is the height of the water on the screen, and `hour` runs from 0, dawn, to 1, dusk. */
void scenery_paint(const painter *art, float surface, float hour);
/* What lies in front of the boat. */
void scenery_paint_waves(const painter *art, float surface);

#endif
