#include "ui/virtual_gamepad.h"

#include "system/disk.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool faro_ui_virtual_gamepad_open(virtual_gamepad *pad, const faro_ui_options *options) {
    pad->options = options;
    pad->descriptor = disk_open_to_read(options->virtual_gamepad);
    pad->open = pad->descriptor >= 0;
    if (!pad->open) {
        SDL_SetError("cannot read %s: %s", options->virtual_gamepad, faro_errno_text(errno));
    }
    return pad->open;
}

static bool attach(virtual_gamepad *pad) {
    if (pad->joystick != NULL) {
        return true;
    }
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    pad->joystick = device < 0 ? NULL : SDL_JoystickOpen(device);
    if (pad->joystick == NULL) {
        return false;
    }
    /* A trigger rests at the low end of its axis. */
    SDL_JoystickSetVirtualAxis(pad->joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(pad->joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    return true;
}

static bool detach(virtual_gamepad *pad) {
    if (pad->joystick == NULL) {
        return false;
    }
    SDL_JoystickID id = SDL_JoystickInstanceID(pad->joystick);
    SDL_JoystickClose(pad->joystick);
    pad->joystick = NULL;
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == id) {
            return SDL_JoystickDetachVirtual(device) == 0;
        }
    }
    return false;
}

void faro_ui_virtual_gamepad_close(virtual_gamepad *pad) {
    if (pad->open) {
        detach(pad);
        (void)disk_close(pad->descriptor);
    }
}

static bool set_button(const virtual_gamepad *pad, const char *name, Uint8 state) {
    SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
    return button != SDL_CONTROLLER_BUTTON_INVALID &&
           SDL_JoystickSetVirtualButton(pad->joystick, button, state) == 0;
}

static bool set_axis(const virtual_gamepad *pad, const char *name, const char *number) {
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name);
    char *end = NULL;
    long value = strtol(number, &end, 10);
    return axis != SDL_CONTROLLER_AXIS_INVALID && end != number && *end == '\0' &&
           value >= INT16_MIN && value <= INT16_MAX &&
           SDL_JoystickSetVirtualAxis(pad->joystick, axis, (Sint16)value) == 0;
}

static bool obey(virtual_gamepad *pad) {
    char verb[16] = "";
    char name[16] = "";
    char number[16] = "";
    if (sscanf(pad->line, "%15s %15s %15s", verb, name, number) < 1) {
        return true;
    }
    if (strcmp(verb, "attach") == 0) {
        return attach(pad);
    }
    if (strcmp(verb, "detach") == 0) {
        return detach(pad);
    }
    if (strcmp(verb, "axis") == 0) {
        return set_axis(pad, name, number);
    }
    if (strcmp(verb, "release") == 0) {
        return set_button(pad, name, SDL_RELEASED);
    }
    bool is_tap = strcmp(verb, "tap") == 0;
    if ((!is_tap && strcmp(verb, "press") != 0) || !set_button(pad, name, SDL_PRESSED)) {
        return false;
    }
    SDL_GameControllerUpdate();
    return !is_tap || set_button(pad, name, SDL_RELEASED);
}

/* What has come of an unfinished line is kept for the next call. */
static bool read_line(virtual_gamepad *pad) {
    char byte = 0;
    size_t size = 0;
    while (disk_read(pad->descriptor, &byte, 1, &size) && size == 1) {
        if (byte == '\n') {
            pad->line[pad->length] = '\0';
            pad->length = 0;
            return true;
        }
        if (pad->length + 1 < sizeof pad->line) {
            pad->line[pad->length++] = (char)(byte >= ' ' && byte <= '~' ? byte : ' ');
        }
    }
    return false;
}

bool faro_ui_virtual_gamepad_step(virtual_gamepad *pad) {
    if (!pad->open || !read_line(pad)) {
        return false;
    }
    if (!obey(pad) && pad->options->warn != NULL) {
        char message[128];
        (void)snprintf(message, sizeof message, "the virtual gamepad cannot \"%s\"%s", pad->line,
                       pad->joystick == NULL ? ": it is not attached" : "");
        pad->options->warn(message, pad->options->user);
    }
    return true;
}
