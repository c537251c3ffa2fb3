/* The state of the show, which the program moves on with each frame. Views use show.h. */
#ifndef PLAY_SHOW_DIRECTOR_H
#define PLAY_SHOW_DIRECTOR_H

#include "show/animations.h"
#include "show/hints.h"
#include "show/music.h"
#include "show/speech.h"

typedef struct director {
    bool view_acts; /* a view has acted out some of the last move */
    bool view_drew; /* in this frame */
    faro_id scene;  /* that the animations and speech belong to */
    animation_list animations;
    speech_list speech;
    hint_queue hints;
    music_choice music;
} director;

/* Drops what belongs to a position that the game has jumped away from. */
void director_forget(director *show);
/* Returns whether anything moved. */
bool director_update(stage *host, float seconds);
/* In front of every view. */
void director_draw(stage *host);
/* Returns whether the input was the show's own. */
bool director_handle(stage *host, const input *given);

#endif
