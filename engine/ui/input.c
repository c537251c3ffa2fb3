#include "ui/window.h"

static const struct {
    SDL_Keycode code;
    int key;
} named_keys[] = {
    {SDLK_RETURN, FARO_UI_KEY_ENTER},  {SDLK_KP_ENTER, FARO_UI_KEY_ENTER},
    {SDLK_ESCAPE, FARO_UI_KEY_ESCAPE}, {SDLK_SPACE, FARO_UI_KEY_SPACE},
    {SDLK_LEFT, FARO_UI_KEY_LEFT},     {SDLK_RIGHT, FARO_UI_KEY_RIGHT},
    {SDLK_UP, FARO_UI_KEY_UP},         {SDLK_DOWN, FARO_UI_KEY_DOWN},
};

/* Digits go by position, because some layouts need Shift for them. Returns 0 for other keys. */
static int key_of(const SDL_Keysym *symbol) {
    static const char digits[] = "1234567890";
    if (symbol->scancode >= SDL_SCANCODE_1 && symbol->scancode <= SDL_SCANCODE_0) {
        return digits[symbol->scancode - SDL_SCANCODE_1];
    }
    if (symbol->scancode >= SDL_SCANCODE_KP_1 && symbol->scancode <= SDL_SCANCODE_KP_0) {
        return digits[symbol->scancode - SDL_SCANCODE_KP_1];
    }
    if (symbol->sym >= SDLK_a && symbol->sym <= SDLK_z) {
        return symbol->sym;
    }
    for (size_t i = 0; i < SDL_arraysize(named_keys); i++) {
        if (named_keys[i].code == symbol->sym) {
            return named_keys[i].key;
        }
    }
    return 0;
}

static bool translate_key(const SDL_KeyboardEvent *source, faro_ui_event *event) {
    event->type = FARO_UI_KEY_PRESSED;
    event->key = key_of(&source->keysym);
    bool is_shortcut = (source->keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0;
    bool is_arrow = event->key >= FARO_UI_KEY_LEFT;
    return event->key != 0 && !is_shortcut && (source->repeat == 0 || is_arrow);
}

static void move_pointer(faro_ui *ui, int x, int y) {
    ui->pointer.x = ((float)x * ui->density - ui->canvas.origin.x) / ui->canvas.scale;
    ui->pointer.y = ((float)y * ui->density - ui->canvas.origin.y) / ui->canvas.scale;
}

static bool translate_button(faro_ui *ui, const SDL_MouseButtonEvent *source,
                             faro_ui_event *event) {
    move_pointer(ui, source->x, source->y);
    event->type = source->state == SDL_PRESSED ? FARO_UI_POINTER_PRESSED : FARO_UI_POINTER_RELEASED;
    event->button = source->button == SDL_BUTTON_LEFT ? FARO_UI_PRIMARY : FARO_UI_SECONDARY;
    return source->button == SDL_BUTTON_LEFT || source->button == SDL_BUTTON_RIGHT;
}

static bool translate_window(faro_ui *ui, const SDL_WindowEvent *source, faro_ui_event *event) {
    if (source->event == SDL_WINDOWEVENT_LEAVE) {
        ui->pointer = (faro_ui_point){-1, -1};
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
    case SDL_WINDOWEVENT:
        return translate_window(ui, &source->window, event);
    case SDL_MOUSEMOTION:
        move_pointer(ui, source->motion.x, source->motion.y);
        event->type = FARO_UI_POINTER_MOVED;
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return translate_button(ui, &source->button, event);
    case SDL_MOUSEWHEEL:
        event->type = FARO_UI_WHEEL;
        event->steps = -source->wheel.y;
        return event->steps != 0;
    case SDL_KEYDOWN:
        return translate_key(&source->key, event);
    default:
        return false;
    }
}

bool faro_ui_next_event(faro_ui *ui, double seconds, faro_ui_event *event) {
    if (ui->window == NULL) {
        return false;
    }
    double deadline = faro_ui_time(ui) + seconds;
    for (;;) {
        int milliseconds = seconds < 0 ? -1 : (int)(fmax(0, deadline - faro_ui_time(ui)) * 1000);
        SDL_Event source;
        if (SDL_WaitEventTimeout(&source, milliseconds) == 0) {
            return false;
        }
        *event = (faro_ui_event){0};
        if (translate(ui, &source, event)) {
            event->point = ui->pointer;
            return true;
        }
    }
}
