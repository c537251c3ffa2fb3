/* Sound effects and music, on SDL_mixer. */
#ifndef FARO_UI_SOUND_H
#define FARO_UI_SOUND_H

#include "faro/ui.h"

#include <SDL_mixer.h>

#define CHANNEL_COUNT 24
#define VOLUME_COUNT (FARO_UI_EFFECTS + 1)

typedef struct mixer {
    bool tried; /* to open the device */
    bool open;
    float levels[VOLUME_COUNT];
    struct effect *effects; /* the last played comes first */
    float channel_volumes[CHANNEL_COUNT];
    Mix_Music *music;
    char *wanted_music;   /* its path */
    uint64_t music_stamp; /* of that file, when it was opened */
    bool changing;        /* `music` is not the one wanted, and is on its way out */
    int fade_in_milliseconds;
} mixer;

/* Starts the music that is wanted, once the last has faded out. */
void faro_ui_mixer_update(faro_ui *ui);
/* Drops the effects, and begins the music again if its file has changed. */
void faro_ui_mixer_refresh(faro_ui *ui);
void faro_ui_mixer_close(mixer *sound);

#endif
