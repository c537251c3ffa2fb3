#include "ui/gamepad.h"

#include "ui/keys.h"
#include "ui/window.h"

#define REPEAT_DELAY 0.4
#define REPEAT_INTERVAL 0.11
#define POLL_INTERVAL 0.016
#define HOTPLUG_INTERVAL 1.0
/* Two thresholds, so that a stick that rests near one does not chatter. */
#define AXIS_PRESSED 18000
#define AXIS_RELEASED 11000

typedef enum pad_family { XBOX, PLAYSTATION, NINTENDO, FAMILY_COUNT } pad_family;

static const struct {
    int key;
    SDL_GameControllerButton button;
    const char *names[FAMILY_COUNT];
} buttons[] = {
    {FARO_UI_KEY_ENTER, SDL_CONTROLLER_BUTTON_A, {"A", "✕", "A"}},
    {FARO_UI_KEY_ESCAPE, SDL_CONTROLLER_BUTTON_B, {"B", "○", "B"}},
    {FARO_UI_KEY_PAD_X, SDL_CONTROLLER_BUTTON_X, {"X", "□", "X"}},
    {FARO_UI_KEY_PAD_Y, SDL_CONTROLLER_BUTTON_Y, {"Y", "△", "Y"}},
    {FARO_UI_KEY_PAD_LEFT_SHOULDER, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, {"LB", "L1", "L"}},
    {FARO_UI_KEY_PAD_RIGHT_SHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, {"RB", "R1", "R"}},
    {FARO_UI_KEY_PAD_START, SDL_CONTROLLER_BUTTON_START, {"Start", "Options", "+"}},
    {FARO_UI_KEY_PAD_BACK, SDL_CONTROLLER_BUTTON_BACK, {"Back", "Share", "−"}},
    {FARO_UI_KEY_PAD_LEFT_STICK, SDL_CONTROLLER_BUTTON_LEFTSTICK, {"LS", "L3", "LS"}},
    {FARO_UI_KEY_PAD_RIGHT_STICK, SDL_CONTROLLER_BUTTON_RIGHTSTICK, {"RS", "R3", "RS"}},
    {FARO_UI_KEY_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, {"←", "←", "←"}},
    {FARO_UI_KEY_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, {"→", "→", "→"}},
    {FARO_UI_KEY_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, {"↑", "↑", "↑"}},
    {FARO_UI_KEY_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, {"↓", "↓", "↓"}},
    {FARO_UI_KEY_PAGE_UP, SDL_CONTROLLER_BUTTON_INVALID, {"LT", "L2", "ZL"}},
    {FARO_UI_KEY_PAGE_DOWN, SDL_CONTROLLER_BUTTON_INVALID, {"RT", "R2", "ZR"}},
};

/* For the negative and the positive end. */
static const int axis_keys[SDL_CONTROLLER_AXIS_MAX][2] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = {FARO_UI_KEY_LEFT, FARO_UI_KEY_RIGHT},
    [SDL_CONTROLLER_AXIS_LEFTY] = {FARO_UI_KEY_UP, FARO_UI_KEY_DOWN},
    [SDL_CONTROLLER_AXIS_RIGHTY] = {FARO_UI_KEY_PAGE_UP, FARO_UI_KEY_PAGE_DOWN},
    [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {0, FARO_UI_KEY_PAGE_UP},
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {0, FARO_UI_KEY_PAGE_DOWN},
};

bool faro_ui_gamepads_open(gamepads *pads, const faro_ui_options *options) {
    /* Left to itself, SDL would wake a thousand times a second while a gamepad is attached. */
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    if (options->virtual_gamepad != NULL) {
        /* With no window manager, the window may never have the focus. */
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    }
    pads->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    return options->virtual_gamepad == NULL ||
           (pads->started && faro_ui_virtual_gamepad_open(&pads->script, options));
}

void faro_ui_gamepads_close(gamepads *pads) {
    if (!pads->started) {
        return;
    }
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        if (pads->attached[i].controller != NULL) {
            SDL_GameControllerClose(pads->attached[i].controller);
        }
    }
    faro_ui_virtual_gamepad_close(&pads->script);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

double faro_ui_gamepads_poll(gamepads *pads) {
    if (!pads->started) {
        return HOTPLUG_INTERVAL;
    }
    bool stepped = faro_ui_virtual_gamepad_step(&pads->script);
    SDL_GameControllerUpdate();
    bool in_use = pads->script.open;
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        in_use |= pads->attached[i].controller != NULL;
    }
    if (stepped) {
        return 0;
    }
    return in_use ? POLL_INTERVAL : HOTPLUG_INTERVAL;
}

/* NULL finds a free place. */
static gamepad *place_of(gamepads *pads, const SDL_GameController *controller) {
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        if (pads->attached[i].controller == controller) {
            return &pads->attached[i];
        }
    }
    return NULL;
}

static gamepad *find_gamepad(gamepads *pads, SDL_JoystickID id) {
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    return controller == NULL ? NULL : place_of(pads, controller);
}

static void attach(gamepads *pads, int device) {
    gamepad *pad = place_of(pads, NULL);
    if (pad != NULL && find_gamepad(pads, SDL_JoystickGetDeviceInstanceID(device)) == NULL) {
        *pad = (gamepad){.controller = SDL_GameControllerOpen(device)};
    }
}

static bool detach(faro_ui *ui, gamepad *pad, faro_ui_event *event) {
    SDL_GameControllerClose(pad->controller);
    *pad = (gamepad){0};
    ui->gamepads.held_key = 0;
    if (ui->last_device == FARO_UI_GAMEPAD) {
        ui->last_device = FARO_UI_KEYBOARD;
    }
    event->type = FARO_UI_REDRAW;
    return true;
}

static bool press(faro_ui *ui, const gamepad *pad, int key, faro_ui_event *event) {
    if (key == 0) {
        return false;
    }
    ui->last_device = FARO_UI_GAMEPAD;
    ui->gamepads.last_type = SDL_GameControllerGetType(pad->controller);
    ui->gamepads.held_key = faro_ui_key_repeats(key) ? key : 0;
    ui->gamepads.repeat_time = faro_ui_time(ui) + REPEAT_DELAY;
    event->type = FARO_UI_KEY_PRESSED;
    event->key = key;
    return true;
}

static void release(gamepads *pads, int key) {
    if (pads->held_key == key) {
        pads->held_key = 0;
    }
}

static int key_of_button(int button) {
    for (size_t i = 0; i < SDL_arraysize(buttons); i++) {
        if (buttons[i].button == button) {
            return buttons[i].key;
        }
    }
    return 0;
}

static bool move_axis(faro_ui *ui, gamepad *pad, const SDL_ControllerAxisEvent *source,
                      faro_ui_event *event) {
    if (source->axis >= SDL_CONTROLLER_AXIS_MAX) {
        return false;
    }
    int *held = &pad->axis_keys[source->axis];
    int key = axis_keys[source->axis][source->value > 0];
    if (abs(source->value) < (key == *held ? AXIS_RELEASED : AXIS_PRESSED)) {
        key = 0;
    }
    if (key == *held) {
        return false;
    }
    release(&ui->gamepads, *held);
    *held = key;
    /* A stick pushed on a slant goes one way only: the way that it reached first. */
    bool slanted = pad->axis_keys[SDL_CONTROLLER_AXIS_LEFTX] != 0 &&
                   pad->axis_keys[SDL_CONTROLLER_AXIS_LEFTY] != 0;
    if (slanted && source->axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        *held = 0;
    }
    return press(ui, pad, *held, event);
}

bool faro_ui_gamepads_translate(faro_ui *ui, const SDL_Event *source, faro_ui_event *event) {
    gamepads *pads = &ui->gamepads;
    gamepad *pad = NULL;
    switch (source->type) {
    case SDL_CONTROLLERDEVICEADDED:
        attach(pads, source->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        pad = find_gamepad(pads, source->cdevice.which);
        return pad != NULL && detach(ui, pad, event);
    case SDL_CONTROLLERBUTTONDOWN:
        pad = find_gamepad(pads, source->cbutton.which);
        return pad != NULL && press(ui, pad, key_of_button(source->cbutton.button), event);
    case SDL_CONTROLLERBUTTONUP:
        release(pads, key_of_button(source->cbutton.button));
        return false;
    case SDL_CONTROLLERAXISMOTION:
        pad = find_gamepad(pads, source->caxis.which);
        return pad != NULL && move_axis(ui, pad, &source->caxis, event);
    default:
        return false;
    }
}

bool faro_ui_gamepads_repeat(faro_ui *ui, faro_ui_event *event) {
    gamepads *pads = &ui->gamepads;
    if (pads->held_key == 0 || faro_ui_time(ui) < pads->repeat_time) {
        return false;
    }
    pads->repeat_time = faro_ui_time(ui) + REPEAT_INTERVAL;
    *event = (faro_ui_event){.type = FARO_UI_KEY_PRESSED, .key = pads->held_key, .repeated = true};
    return true;
}

/* Unlike a press, which moves a focus, a stick on a slant holds both of its keys. */
static bool pad_holds(const gamepad *pad, int key) {
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
        int value = SDL_GameControllerGetAxis(pad->controller, (SDL_GameControllerAxis)axis);
        if (abs(value) >= AXIS_RELEASED && axis_keys[axis][value > 0] == key) {
            return true;
        }
    }
    for (size_t i = 0; i < SDL_arraysize(buttons); i++) {
        if (buttons[i].key == key) {
            return SDL_GameControllerGetButton(pad->controller, buttons[i].button) != 0;
        }
    }
    return false;
}

bool faro_ui_gamepads_hold(const gamepads *pads, int key) {
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        if (pads->attached[i].controller != NULL && pad_holds(&pads->attached[i], key)) {
            return true;
        }
    }
    return false;
}

static pad_family family_of(SDL_GameControllerType type) {
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
        type == SDL_CONTROLLER_TYPE_PS5) {
        return PLAYSTATION;
    }
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? NINTENDO : XBOX;
}

const char *faro_ui_gamepads_key_name(const gamepads *pads, int key) {
    for (size_t i = 0; i < SDL_arraysize(buttons); i++) {
        if (buttons[i].key == key) {
            return buttons[i].names[family_of(pads->last_type)];
        }
    }
    return "";
}
