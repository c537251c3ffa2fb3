#include "stage/settings.h"

#include "faro/record.h"

#include <math.h>

/* One with no range is a switch. */
static const struct stored_setting {
    const char *name;
    size_t field;
    float minimum;
    float maximum;
} stored_settings[] = {
    {"text_scale", offsetof(window_settings, text_scale), 1, LARGEST_TEXT_SCALE},
    {"master_volume", offsetof(window_settings, master_volume), 0, 1},
    {"music_volume", offsetof(window_settings, music_volume), 0, 1},
    {"effects_volume", offsetof(window_settings, effects_volume), 0, 1},
    {"speed", offsetof(window_settings, speed), LOWEST_SPEED, HIGHEST_SPEED},
    {"reduced_motion", offsetof(window_settings, reduced_motion)},
    {"full_screen", offsetof(window_settings, full_screen)},
    {"hints", offsetof(window_settings, hints)},
};

enum { SETTING_COUNT = sizeof stored_settings / sizeof *stored_settings };

window_settings settings_usual(void) {
    return (window_settings){.text_scale = 1,
                             .master_volume = 0.8F,
                             .music_volume = 0.6F,
                             .effects_volume = 1,
                             .speed = 1,
                             .hints = true};
}

static faro_number to_hundredths(float value) {
    return lroundf(value * 100) * (FARO_ONE / 100);
}

/* The language comes last. */
static void list_values(window_settings *chosen, faro_setting list[SETTING_COUNT + 1]) {
    list[SETTING_COUNT] = (faro_setting){.name = FARO_LANGUAGE_SETTING,
                                         .type = FARO_TYPE_WORD,
                                         .text = chosen->language,
                                         .text_size = sizeof chosen->language};
    for (int i = 0; i < SETTING_COUNT; i++) {
        const struct stored_setting *row = &stored_settings[i];
        const void *field = (const char *)chosen + row->field;
        if (row->maximum > 0) {
            list[i] =
                (faro_setting){row->name, FARO_TYPE_NUMBER, to_hundredths(*(const float *)field),
                               to_hundredths(row->minimum), to_hundredths(row->maximum)};
        } else {
            list[i] = (faro_setting){row->name, FARO_TYPE_BOOLEAN, *(const bool *)field};
        }
    }
}

bool settings_read(window_settings *chosen, const faro_content *content, faro_report *report) {
    faro_setting list[SETTING_COUNT + 1];
    list_values(chosen, list);
    if (faro_settings_read(content, NULL, list, SETTING_COUNT + 1, report) != FARO_OK) {
        return false;
    }
    for (int i = 0; i < SETTING_COUNT; i++) {
        void *field = (char *)chosen + stored_settings[i].field;
        if (list[i].type == FARO_TYPE_NUMBER) {
            *(float *)field = (float)faro_number_to_double(list[i].value);
        } else {
            *(bool *)field = list[i].value != 0;
        }
    }
    return true;
}

bool settings_write(const window_settings *chosen, const faro_content *content,
                    faro_report *report) {
    faro_setting list[SETTING_COUNT + 1];
    window_settings written = *chosen;
    list_values(&written, list);
    return faro_settings_write(content, NULL, list, SETTING_COUNT + 1, report) == FARO_OK;
}

void settings_apply(const window_settings *chosen, faro_ui *ui) {
    faro_ui_set_text_scale(ui, chosen->text_scale);
    faro_ui_set_volume(ui, FARO_UI_MASTER, chosen->master_volume);
    faro_ui_set_volume(ui, FARO_UI_MUSIC, chosen->music_volume);
    faro_ui_set_volume(ui, FARO_UI_EFFECTS, chosen->effects_volume);
    if (chosen->full_screen != faro_ui_is_full_screen(ui)) {
        faro_ui_set_full_screen(ui, chosen->full_screen);
    }
}
