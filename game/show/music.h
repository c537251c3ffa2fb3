/* The music follows the scene, unless a cue asks for other. */
#ifndef PLAY_SHOW_MUSIC_H
#define PLAY_SHOW_MUSIC_H

#include "show/show.h"

typedef struct music_choice {
    bool has_begun;
    faro_id scene;
    faro_id usual;  /* for that scene */
    faro_id cued;   /* it plays until a scene has another `usual` */
    faro_id coming; /* cued by a move that is still being acted out */
    faro_id playing;
} music_choice;

void music_update(music_choice *music, const stage *host, bool has_caught_up);

#endif
