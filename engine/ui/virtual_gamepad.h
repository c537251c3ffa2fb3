/* One of SDL's virtual gamepads, worked by the lines of a file or pipe. */
#ifndef FARO_UI_VIRTUAL_GAMEPAD_H
#define FARO_UI_VIRTUAL_GAMEPAD_H

#include "faro/ui.h"

#include <SDL.h>

typedef struct virtual_gamepad {
    bool open;
    int descriptor;
    char line[64];
    size_t length;
    SDL_Joystick *joystick;
    const faro_ui_options *options; /* for warnings */
} virtual_gamepad;

/* Returns false, with the reason in SDL_GetError, on failure. */
bool faro_ui_virtual_gamepad_open(virtual_gamepad *pad, const faro_ui_options *options);
void faro_ui_virtual_gamepad_close(virtual_gamepad *pad);
/* Makes at most one change, so that SDL sees each of them. Returns whether there was a line. */
bool faro_ui_virtual_gamepad_step(virtual_gamepad *pad);

#endif
