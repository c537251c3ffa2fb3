/* The state of the show, which the stage keeps and moves on. Views use show.h. */
#ifndef PLAY_SHOW_DIRECTOR_H
#define PLAY_SHOW_DIRECTOR_H

#include "show/animations.h"
#include "show/hints.h"
#include "show/music.h"
#include "show/speech.h"

enum { MAX_WAITING_CUES = 64 };

/* Tells one move's events from those of another. */
typedef struct show_moment {
    uint64_t identity;
    uint64_t seed;
    int moves;
} show_moment;

typedef struct director {
    show_moment observed;
    faro_cue waiting[MAX_WAITING_CUES]; /* that no view has acted out yet */
    int waiting_count;
    bool view_acts; /* a view has acted out some of the last move */
    bool view_drew; /* in this frame */
    bool is_still;  /* for a picture: speech stays until the next move, and no hint is used up */
    faro_id scene;  /* that the animations and speech belong to */
    animation_list animations;
    speech_list speech;
    hint_queue hints;
    music_choice music;
} director;

/* Takes the cues of the last move, unless it has them already. */
void director_observe(stage *host);
/* Drops what belongs to a position that the game has jumped away from. */
void director_forget(director *show);
/* Returns whether anything moved. */
bool director_update(stage *host, float seconds);
/* In front of every view. */
void director_draw(stage *host);
/* Returns whether the input was the show's own. */
bool director_handle(stage *host, const input *given);

#endif
