/* Changing the content under a running window. */
#ifndef PLAY_FLOW_RELOAD_H
#define PLAY_FLOW_RELOAD_H

#include "screen/view.h"

/* Between two looks at the files. */
#define WATCH_SECONDS 0.2

/* Reloads if that is wanted or a watched file was saved, and returns whether it tried. No view may
 * be running, and no frame begun. */
bool reload_update(stage *host);
/* Tells the player of each mod that was left out. */
void reload_announce_left_out(stage *host);
void reload_draw_mistake(const stage *host);

#endif
