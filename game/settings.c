#include "settings.h"

window_settings settings_usual(void) {
    return (window_settings){.text_scale = 1,
                             .master_volume = 0.8F,
                             .music_volume = 0.6F,
                             .effects_volume = 1,
                             .hints = true,
                             .speed = 1};
}
