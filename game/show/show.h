/* What content asks to be heard and seen, for any view. A view that calls none of this still gets
 * its cues: they are played once it has caught up, and speech becomes a caption. */
#ifndef PLAY_SHOW_SHOW_H
#define PLAY_SHOW_SHOW_H

#include "faro/show.h"
#include "screen/view.h"

/* Call it with each event as it is acted out. It plays those that are cues, and returns how many
 * seconds the next event should wait. */
float show_event(stage *host, const faro_event *event);

typedef faro_locator show_locator;

/* Draws animations and speech. Call it after the entities, and before any tooltip. */
void show_draw(stage *host, show_locator *locate, void *self);
/* How far to the right an entity that is being shaken should be drawn. */
float show_shake(const stage *host, faro_entity entity);

/* Where the room below the hint on the screen begins; `top` if there is none. */
float show_below_hint(const stage *host, float top);

/* Makes every hint new again. */
void show_forget_hints(stage *host);

#endif
