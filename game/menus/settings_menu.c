#include "faro/tr.h"
#include "menus/language_row.h"
#include "menus/menu_parts.h"
#include "menus/menus.h"
#include "screen/theme.h"
#include "show/show.h"
#include "widgets/controls.h"
#include "widgets/inputs.h"

#include <math.h>

#define ROW_PITCH 50.0F

/* One with no range is a switch. */
static const struct setting_row {
    const char *name;
    const char *label;
    size_t field;
    slider_range range;
} setting_rows[] = {
    {"master_volume", TR_NOOP("Volume"), offsetof(window_settings, master_volume), {0, 1, 0.05F}},
    {"music_volume", TR_NOOP("Music"), offsetof(window_settings, music_volume), {0, 1, 0.05F}},
    {"effects_volume",
     TR_NOOP("Sound effects"),
     offsetof(window_settings, effects_volume),
     {0, 1, 0.05F}},
    {"text_scale",
     TR_NOOP("Text size"),
     offsetof(window_settings, text_scale),
     {1, LARGEST_TEXT_SCALE, 0.1F}},
    {"speed",
     TR_NOOP("Animation speed"),
     offsetof(window_settings, speed),
     {LOWEST_SPEED, HIGHEST_SPEED, 0.25F}},
    {"reduced_motion", TR_NOOP("Reduced motion"), offsetof(window_settings, reduced_motion)},
    {"full_screen", TR_NOOP("Full screen"), offsetof(window_settings, full_screen)},
    {"hints", TR_NOOP("Hints"), offsetof(window_settings, hints)},
};

static const char *const key_help[][3] = {
    {"", TR_NOOP("Keyboard"), TR_NOOP("Gamepad")},
    {TR_NOOP("Move the focus, aim"), TR_NOOP("Arrows"), TR_NOOP("D-pad, left stick")},
    {TR_NOOP("Choose, play"), TR_NOOP("Enter, Space"), "A"},
    {TR_NOOP("Go back"), TR_NOOP("Escape"), "B"},
    {TR_NOOP("Pause"), TR_NOOP("Escape"), TR_NOOP("Start")},
    {TR_NOOP("Pick a card"), TR_NOOP("1 to 9, 0"), TR_NOOP("Left, right")},
    {TR_NOOP("End the turn"), "E", "Y"},
    {TR_NOOP("Invoke a card"), "I", "X"},
    {TR_NOOP("Ask for a hint"), "H, F1", "RS"},
    {TR_NOOP("Draw, discard pile"), "A, S", "LB, RB"},
    {TR_NOOP("Map, deck"), "M, D", TR_NOOP("Top bar, Back")},
    {TR_NOOP("Next tab"), TR_NOOP("Tab"), "LB, RB"},
    {TR_NOOP("Scroll"), TR_NOOP("Page Up, Page Down"), TR_NOOP("Triggers, right stick")},
    {TR_NOOP("Full screen"), "F11", ""},
};

enum {
    ROW_COUNT = sizeof setting_rows / sizeof *setting_rows,
    HELP_COUNT = sizeof key_help / sizeof *key_help,
    TAB_COUNT = 2
};

typedef struct settings_screen {
    int tab;
} settings_screen;

static void *field_of(stage *host, const struct setting_row *row) {
    return (char *)&host->settings + row->field;
}

static bool handle_row(stage *host, const input *given, const struct setting_row *row) {
    if (row->range.step > 0) {
        return slider_handle(host, given, row->name, row->range, field_of(host, row));
    }
    bool *on = field_of(host, row);
    bool is_flipped = region_is(&given->activated, row->name);
    *on = *on != is_flipped;
    return is_flipped;
}

static void handle_settings(void *self, stage *host, const input *given) {
    language_row_handle(host, given);
    tabs_handle(given, "tab", TAB_COUNT, &((settings_screen *)self)->tab);
    for (int i = 0; i < ROW_COUNT; i++) {
        if (handle_row(host, given, &setting_rows[i])) {
            stage_change_settings(host);
            stage_sound(host, "click");
        }
    }
    if (region_is(&given->activated, "defaults")) {
        host->settings = settings_usual();
        stage_change_settings(host);
        language_row_apply(host);
    } else if (region_is(&given->activated, "forget_hints")) {
        show_forget_hints(host);
        stage_toast(host, TR("Every hint will show again"), "", NULL);
    } else if (region_is(&given->activated, "close")) {
        stage_close(host);
    }
}

static void draw_options(stage *host, faro_ui_rect room) {
    bool has_languages = language_row_is_shown(host);
    float pitch = ROW_PITCH * ROW_COUNT / (float)(ROW_COUNT + has_languages);
    if (has_languages) {
        language_row_draw(host, (faro_ui_rect){room.x, room.y, room.width, pitch - 6});
        room.y += pitch;
    }
    for (int i = 0; i < ROW_COUNT; i++) {
        const struct setting_row *row = &setting_rows[i];
        region part = {.name = row->name,
                       .label = TR(row->label),
                       .rect = {room.x, room.y + (float)i * pitch, room.width, pitch - 6},
                       .preferred = i == 0 && !has_languages};
        if (row->range.step <= 0) {
            toggle_draw(host, part, *(bool *)field_of(host, row));
            continue;
        }
        float value = *(float *)field_of(host, row);
        char reading[16];
        (void)snprintf(reading, sizeof reading, "%ld%%", lroundf(value * 100));
        slider_draw(host, part, row->range, value, reading);
    }
}

static void draw_key_help(faro_ui *ui, faro_ui_rect room) {
    float pitch = ROW_PITCH * ROW_COUNT / HELP_COUNT;
    for (int row = 0; row < HELP_COUNT; row++) {
        float y = room.y + (float)row * pitch;
        for (int column = 0; column < 3; column++) {
            faro_ui_text cell = {.text = TR(key_help[row][column]),
                                 .face = row == 0 ? FARO_UI_BOLD : FARO_UI_BODY,
                                 .size = 17,
                                 .minimum_size = 14,
                                 .colour = row == 0 || column == 0 ? COLOUR_QUIET : COLOUR_TEXT,
                                 .align = FARO_UI_LEFT};
            float width = room.width / 3;
            faro_ui_draw_text(
                ui, &cell,
                (faro_ui_rect){room.x + 14 + (float)column * width, y, width - 20, pitch}, NULL);
        }
        faro_ui_fill(ui, (faro_ui_rect){room.x, y + pitch - 1, room.width, 1}, COLOUR_INK);
    }
}

static void draw_settings(void *self, stage *host) {
    const settings_screen *screen = self;
    faro_ui_rect room = menu_draw_panel(host, TR("Settings"), 760, 628);
    const char *tab_labels[TAB_COUNT] = {TR("Options"), TR("Controls")};
    tabs_draw(host, "tab", tab_labels, TAB_COUNT, screen->tab,
              (faro_ui_rect){room.x, room.y, room.width, 44});
    faro_ui_rect button = {SCREEN_MIDDLE - 100, room.y + room.height - 48, 200, 48};
    room.y += 60;
    if (screen->tab == 0) {
        draw_options(host, room);
        button.x -= 220;
        button_draw(host,
                    (region){.name = "forget_hints", .label = TR("Reset hints"), .rect = button},
                    BUTTON_PLAIN);
        button.x += 220;
        button_draw(host, (region){.name = "defaults", .label = TR("Defaults"), .rect = button},
                    BUTTON_PLAIN);
        button.x += 220;
    } else {
        draw_key_help(host->ui, room);
    }
    button_draw(host, (region){.name = "close", .label = TR("Done"), .rect = button},
                BUTTON_PRIMARY);
}

const view settings_menu = {
    .size = sizeof(settings_screen), .handle = handle_settings, .draw = draw_settings};
