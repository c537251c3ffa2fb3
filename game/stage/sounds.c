/* Playing the theme's sounds. */
#include "stage/stage.h"

void stage_sound_by_id(const stage *host, faro_id sound) {
    /* The clock picks the take, which is as good as dice for this. */
    unsigned take = (unsigned)(uint64_t)(faro_ui_time(host->ui) * 1000);
    faro_sound found = faro_theme_sound(host->match->content, sound, take);
    if (found.path[0] != '\0') {
        faro_ui_sound played = {.path = found.path,
                                .volume = (float)faro_number_to_double(found.volume)};
        faro_ui_play_sound(host->ui, &played);
    }
}

void stage_sound(const stage *host, const char *name) {
    stage_sound_by_id(host, faro_find(host->match->content, FARO_SOUND, name));
}
