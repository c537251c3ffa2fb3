/* Where the arrow keys lead among regions. All of these give no region if there is none. */
#ifndef PLAY_SCREEN_FOCUS_H
#define PLAY_SCREEN_FOCUS_H

#include "screen/regions.h"

/* The listed region that `focus` names. If it has gone, the nearest to where it was; and if there
 * was none, the one to start from. */
region focus_find(const region_list *list, const region *focus);
/* The next region in the direction of an arrow key, or `from` at the edge. */
region focus_step(const region_list *list, const region *from, int key);

#endif
