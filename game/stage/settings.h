/* What the player has chosen about the window. */
#ifndef PLAY_STAGE_SETTINGS_H
#define PLAY_STAGE_SETTINGS_H

#include "faro/content.h"
#include "faro/language.h"
#include "faro/ui.h"

#define LARGEST_TEXT_SCALE 1.3F
#define LOWEST_SPEED 0.5F
#define HIGHEST_SPEED 4.0F

typedef struct window_settings {
    float text_scale;    /* from 1 */
    float master_volume; /* the volumes are from 0 to 1 */
    float music_volume;
    float effects_volume;
    float speed;         /* of animation. The stage has already applied it to `seconds` */
    bool reduced_motion; /* no shake, flash or flight */
    bool full_screen;
    bool hints;
    char language[FARO_LANGUAGE_SIZE]; /* empty for the system's */
} window_settings;

window_settings settings_usual(void);
/* Both use the game's data folder, and on failure say why in the report and change nothing. */
bool settings_read(window_settings *chosen, const faro_content *content, faro_report *report);
bool settings_write(const window_settings *chosen, const faro_content *content,
                    faro_report *report);
/* Tells the toolkit of those that are its own. */
void settings_apply(const window_settings *chosen, faro_ui *ui);

#endif
