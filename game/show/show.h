/* What content asks to be heard and seen, for any view. */
#ifndef PLAY_SHOW_SHOW_H
#define PLAY_SHOW_SHOW_H

#include "view.h"

/* Plays the theme's sound of that name, if it has one. */
void show_sound(const stage *host, const char *name);

#endif
