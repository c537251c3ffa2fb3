/* The keyboard's keys, as the toolkit numbers them. */
#ifndef FARO_UI_KEYS_H
#define FARO_UI_KEYS_H

#include "faro/ui.h"

#include <SDL.h>

/* Returns false for a key that programs have no use for. */
bool faro_ui_key_translate(const SDL_KeyboardEvent *source, bool typing, faro_ui_event *event);
bool faro_ui_key_repeats(int key);
bool faro_ui_keyboard_holds(int key);

#endif
