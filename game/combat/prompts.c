#include "combat/prompts.h"

#include "combat/places.h"
#include "faro/tr.h"
#include "show/show.h"

#include <math.h>
#include <stdio.h>

#define CAP_SIZE 24.0F

static faro_ui_device device_of(const stage *host) {
    faro_ui_device device = faro_ui_last_device(host->ui);
    return device == FARO_UI_MOUSE && host->by_keys ? FARO_UI_KEYBOARD : device;
}

/* It moves right if it would leave the screen. */
static void draw_plate(faro_ui *ui, const char *words, faro_ui_point centre, float radius) {
    faro_ui_text text = {.text = words, .face = FARO_UI_BOLD, .size = 14, .colour = COLOUR_TEXT};
    faro_ui_rect room = {0, 0, SCREEN_WIDTH, CAP_SIZE};
    float width = fmaxf(CAP_SIZE, faro_ui_text_area(ui, &text, room).width + radius + 6);
    centre.x = fmaxf(centre.x, width / 2 + radius / 2);
    room = faro_ui_rect_around(centre, room.width, room.height);
    faro_ui_shape plate = {
        .radius = radius, .fill = COLOUR_PANEL, .border = COLOUR_QUIET, .border_width = 1.5F};
    faro_ui_draw_shape(ui, &plate, faro_ui_rect_around(centre, width, CAP_SIZE), NULL);
    faro_ui_draw_text(ui, &text, room, NULL);
}

void prompt_draw_key(const stage *host, int key, int button, faro_ui_point centre) {
    faro_ui_device device = device_of(host);
    bool on_pad = device == FARO_UI_GAMEPAD;
    if (device != FARO_UI_MOUSE && (on_pad ? button : key) != 0 && !host->is_covered) {
        draw_plate(host->ui, faro_ui_key_name(host->ui, on_pad ? button : key), centre,
                   on_pad ? CAP_SIZE / 2 : 5);
    }
}

void prompt_draw_aiming(const stage *host) {
    char words[320];
    (void)snprintf(words, sizeof words, "%s", TR("Choose a target   ·   Right click: cancel"));
    if (device_of(host) != FARO_UI_MOUSE) {
        char confirm[32];
        (void)snprintf(confirm, sizeof confirm, "%s",
                       faro_ui_key_name(host->ui, FARO_UI_KEY_ENTER));
        faro_format(words, sizeof words, TR("← → target   ·   %s: confirm   ·   %s: cancel"),
                    confirm, faro_ui_key_name(host->ui, FARO_UI_KEY_ESCAPE));
    }
    draw_plate(host->ui, words, (faro_ui_point){0, show_below_hint(host, FIELD_TOP) + 14}, 24);
}
