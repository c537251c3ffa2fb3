#include "ui/keys.h"

#include "ui/window.h"

#include <stdio.h>

static const struct {
    SDL_Keycode code;
    int key;
    const char *name;
    bool repeats;
} named_keys[] = {
    {SDLK_RETURN, FARO_UI_KEY_ENTER, "Enter"},
    {SDLK_KP_ENTER, FARO_UI_KEY_ENTER, "Enter"},
    {SDLK_ESCAPE, FARO_UI_KEY_ESCAPE, "Esc"},
    {SDLK_SPACE, FARO_UI_KEY_SPACE, "Space"},
    {SDLK_HOME, FARO_UI_KEY_HOME, "Home"},
    {SDLK_END, FARO_UI_KEY_END, "End"},
    {SDLK_TAB, FARO_UI_KEY_TAB, "Tab", true},
    {SDLK_BACKSPACE, FARO_UI_KEY_BACKSPACE, "Backspace", true},
    {SDLK_DELETE, FARO_UI_KEY_DELETE, "Del", true},
    {SDLK_LEFT, FARO_UI_KEY_LEFT, "←", true},
    {SDLK_RIGHT, FARO_UI_KEY_RIGHT, "→", true},
    {SDLK_UP, FARO_UI_KEY_UP, "↑", true},
    {SDLK_DOWN, FARO_UI_KEY_DOWN, "↓", true},
    {SDLK_PAGEUP, FARO_UI_KEY_PAGE_UP, "PgUp", true},
    {SDLK_PAGEDOWN, FARO_UI_KEY_PAGE_DOWN, "PgDn", true},
};

static bool is_character(int key) {
    return key >= ' ' && key <= '~';
}

/* Digits go by position, because some layouts need Shift for them, and so do the letters of a
 * layout that has no Latin ones. Returns 0 for other keys. */
static int key_of(const SDL_Keysym *symbol) {
    static const char digits[] = "1234567890";
    int place = (int)symbol->scancode;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) {
        return digits[place - SDL_SCANCODE_1];
    }
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_0) {
        return digits[place - SDL_SCANCODE_KP_1];
    }
    if (place == SDL_SCANCODE_GRAVE) {
        return '`';
    }
    if (symbol->sym >= SDLK_F1 && symbol->sym <= SDLK_F12) {
        return FARO_UI_KEY_F1 + (symbol->sym - SDLK_F1);
    }
    for (size_t i = 0; i < SDL_arraysize(named_keys); i++) {
        if (named_keys[i].code == symbol->sym) {
            return named_keys[i].key;
        }
    }
    if (is_character(symbol->sym)) {
        return symbol->sym;
    }
    return place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z ? 'a' + (place - SDL_SCANCODE_A) : 0;
}

bool faro_ui_key_repeats(int key) {
    for (size_t i = 0; i < SDL_arraysize(named_keys); i++) {
        if (named_keys[i].key == key) {
            return named_keys[i].repeats;
        }
    }
    return false;
}

bool faro_ui_keyboard_holds(int key) {
    int count = 0;
    const Uint8 *down = SDL_GetKeyboardState(&count);
    for (int i = 0; i < count; i++) {
        SDL_Scancode place = (SDL_Scancode)i;
        if (down[i] != 0 &&
            key_of(&(SDL_Keysym){.scancode = place, .sym = SDL_GetKeyFromScancode(place)}) == key) {
            return true;
        }
    }
    return false;
}

static unsigned modifiers_of(unsigned held) {
    return ((held & KMOD_SHIFT) != 0 ? FARO_UI_SHIFT : 0U) |
           ((held & (KMOD_CTRL | KMOD_GUI)) != 0 ? FARO_UI_CONTROL : 0U) |
           ((held & KMOD_ALT) != 0 ? FARO_UI_ALT : 0U);
}

bool faro_ui_key_translate(const SDL_KeyboardEvent *source, bool typing, faro_ui_event *event) {
    event->key = key_of(&source->keysym);
    event->modifiers = modifiers_of(source->keysym.mod);
    event->repeated = source->repeat != 0;
    bool is_shortcut = (event->modifiers & (FARO_UI_CONTROL | FARO_UI_ALT)) != 0;
    event->type = is_shortcut ? FARO_UI_SHORTCUT : FARO_UI_KEY_PRESSED;
    if (typing && !is_shortcut && is_character(event->key)) {
        return false;
    }
    return event->key != 0 && (!event->repeated || faro_ui_key_repeats(event->key));
}

const char *faro_ui_key_name(faro_ui *ui, int key) {
    if (ui->last_device == FARO_UI_GAMEPAD) {
        return faro_ui_gamepads_key_name(&ui->gamepads, key);
    }
    for (size_t i = 0; i < SDL_arraysize(named_keys); i++) {
        if (named_keys[i].key == key) {
            return named_keys[i].name;
        }
    }
    ui->key_name[0] = '\0';
    if (is_character(key)) {
        (void)snprintf(ui->key_name, sizeof ui->key_name, "%c", SDL_toupper(key));
    } else if (key >= FARO_UI_KEY_F1 && key <= FARO_UI_KEY_F12) {
        (void)snprintf(ui->key_name, sizeof ui->key_name, "F%u",
                       (uint8_t)(key - FARO_UI_KEY_F1 + 1));
    }
    return ui->key_name;
}
