/* Turns SDL's events into the toolkit's. */
#include "ui/window.h"

#include "ui/keys.h"

static void move_pointer(faro_ui *ui, int x, int y) {
    ui->pointer.x = ((float)x * ui->density - ui->canvas.origin.x) / ui->canvas.scale;
    ui->pointer.y = ((float)y * ui->density - ui->canvas.origin.y) / ui->canvas.scale;
}

static bool translate_button(faro_ui *ui, const SDL_MouseButtonEvent *source,
                             faro_ui_event *event) {
    move_pointer(ui, source->x, source->y);
    ui->last_device = FARO_UI_MOUSE;
    event->type = source->state == SDL_PRESSED ? FARO_UI_POINTER_PRESSED : FARO_UI_POINTER_RELEASED;
    event->button = source->button == SDL_BUTTON_LEFT ? FARO_UI_PRIMARY : FARO_UI_SECONDARY;
    return source->button == SDL_BUTTON_LEFT || source->button == SDL_BUTTON_RIGHT;
}

static bool translate_window(faro_ui *ui, const SDL_WindowEvent *source, faro_ui_event *event) {
    if (source->event == SDL_WINDOWEVENT_LEAVE) {
        ui->pointer = NOWHERE;
        event->type = FARO_UI_POINTER_MOVED;
        return true;
    }
    event->type = FARO_UI_REDRAW;
    return source->event == SDL_WINDOWEVENT_EXPOSED ||
           source->event == SDL_WINDOWEVENT_SIZE_CHANGED;
}

/* Returns false for an event that programs have no use for. */
static bool translate(faro_ui *ui, const SDL_Event *source, faro_ui_event *event) {
    switch (source->type) {
    case SDL_QUIT:
        event->type = FARO_UI_QUIT;
        return true;
    case SDL_RENDER_DEVICE_RESET:
        faro_ui_cache_clear(&ui->cache);
        event->type = FARO_UI_REDRAW;
        return true;
    case SDL_USEREVENT:
        event->type = FARO_UI_REDRAW;
        return faro_ui_image_worker_collect(&ui->worker, &ui->cache);
    case SDL_WINDOWEVENT:
        return translate_window(ui, &source->window, event);
    case SDL_MOUSEMOTION:
        move_pointer(ui, source->motion.x, source->motion.y);
        /* SDL also reports a pointer that the window has come under. */
        if (source->motion.xrel != 0 || source->motion.yrel != 0) {
            ui->last_device = FARO_UI_MOUSE;
        }
        event->type = FARO_UI_POINTER_MOVED;
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return translate_button(ui, &source->button, event);
    case SDL_MOUSEWHEEL:
        ui->last_device = FARO_UI_MOUSE;
        event->type = FARO_UI_WHEEL;
        event->steps = -source->wheel.y;
        return event->steps != 0;
    case SDL_KEYDOWN:
        ui->last_device = FARO_UI_KEYBOARD;
        return faro_ui_key_translate(&source->key, ui->typing, event);
    case SDL_TEXTINPUT:
        event->type = FARO_UI_TYPED;
        SDL_utf8strlcpy(event->text, source->text.text, sizeof event->text);
        return ui->typing;
    default:
        return faro_ui_gamepads_translate(ui, source, event);
    }
}

void faro_ui_wake(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

/* Waits no longer than `seconds` for the first event. */
static bool take_event(faro_ui *ui, double seconds, faro_ui_event *event) {
    SDL_Event source;
    int milliseconds = (int)ceil(seconds * 1000);
    while (SDL_WaitEventTimeout(&source, milliseconds) != 0) {
        *event = (faro_ui_event){0};
        if (translate(ui, &source, event)) {
            return true;
        }
        milliseconds = 0;
    }
    return false;
}

bool faro_ui_next_event(faro_ui *ui, double seconds, faro_ui_event *event) {
    if (ui->window == NULL) {
        return false;
    }
    double deadline = seconds < 0 ? HUGE_VAL : faro_ui_time(ui) + seconds;
    /* What is queued comes first, as it may be the arrival of the gamepad to be read. */
    bool found = take_event(ui, 0, event);
    for (bool more = true; !found && more; more = faro_ui_time(ui) < deadline) {
        faro_ui_mixer_update(ui);
        double wait = fmin(faro_ui_gamepads_poll(&ui->gamepads), deadline - faro_ui_time(ui));
        found = take_event(ui, 0, event) || faro_ui_gamepads_repeat(ui, event) ||
                take_event(ui, fmax(0, wait), event);
    }
    event->point = ui->pointer;
    return found;
}

bool faro_ui_is_key_down(const faro_ui *ui, int key) {
    return ui->window != NULL && key != 0 &&
           (faro_ui_keyboard_holds(key) || faro_ui_gamepads_hold(&ui->gamepads, key));
}

bool faro_ui_is_button_down(const faro_ui *ui, faro_ui_button button) {
    Uint32 mask = button == FARO_UI_PRIMARY ? SDL_BUTTON_LMASK : SDL_BUTTON_RMASK;
    return ui->window != NULL && (SDL_GetMouseState(NULL, NULL) & mask) != 0;
}

bool faro_ui_has_focus(const faro_ui *ui) {
    return ui->window != NULL && SDL_GetKeyboardFocus() == ui->window;
}

faro_ui_device faro_ui_last_device(const faro_ui *ui) {
    return ui->last_device;
}
