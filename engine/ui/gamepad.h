/* Gamepads, as keys. */
#ifndef FARO_UI_GAMEPAD_H
#define FARO_UI_GAMEPAD_H

#include "faro/ui.h"
#include "ui/virtual_gamepad.h"

#include <SDL.h>

#define MAX_GAMEPADS 8

typedef struct gamepad {
    SDL_GameController *controller;
    int axis_keys[SDL_CONTROLLER_AXIS_MAX]; /* the key that each is holding down, or 0 */
} gamepad;

typedef struct gamepads {
    bool started;
    gamepad attached[MAX_GAMEPADS];
    SDL_GameControllerType last_type;
    int held_key; /* that repeats */
    double repeat_time;
    virtual_gamepad script;
} gamepads;

/* Fails, with the reason in SDL_GetError, only if a virtual gamepad was asked for. */
bool faro_ui_gamepads_open(gamepads *pads, const faro_ui_options *options);
void faro_ui_gamepads_close(gamepads *pads);
/* Has SDL read the gamepads. Returns the seconds until that is due again. */
double faro_ui_gamepads_poll(gamepads *pads);
/* Each returns whether it has filled in the event. */
bool faro_ui_gamepads_translate(faro_ui *ui, const SDL_Event *source, faro_ui_event *event);
bool faro_ui_gamepads_repeat(faro_ui *ui, faro_ui_event *event);
bool faro_ui_gamepads_hold(const gamepads *pads, int key);
/* What is printed on the button for a key, or "". */
const char *faro_ui_gamepads_key_name(const gamepads *pads, int key);

#endif
