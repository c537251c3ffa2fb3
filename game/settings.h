/* What the player has chosen about the window. */
#ifndef PLAY_SETTINGS_H
#define PLAY_SETTINGS_H

#include <stdbool.h>

typedef struct window_settings {
    float text_scale;    /* from 1 to 1.3 */
    float master_volume; /* the volumes are from 0 to 1 */
    float music_volume;
    float effects_volume;
    float speed;         /* of animation. The stage has already applied it to `seconds` */
    bool reduced_motion; /* no shake, flash or flight */
    bool full_screen;
    bool hints;
} window_settings;

window_settings settings_usual(void);

#endif
