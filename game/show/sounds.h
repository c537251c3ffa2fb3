/* Playing the theme's sounds. */
#ifndef PLAY_SHOW_SOUNDS_H
#define PLAY_SHOW_SOUNDS_H

#include "show/show.h"

/* `sound` is an id of FARO_SOUND, or 0. */
void sounds_play(const stage *host, faro_id sound);

#endif
