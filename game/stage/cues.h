/* What moves ask to be heard and seen, kept until the show takes it. Several moves may be made
 * between two frames, and each drops the events of the last. */
#ifndef PLAY_STAGE_CUES_H
#define PLAY_STAGE_CUES_H

#include "faro/show.h"
#include "match/match.h"

enum { MAX_WAITING_CUES = 64, MAX_HINTS = 256 };

/* Tells one move's events from those of another. */
typedef struct cue_moment {
    uint64_t identity;
    uint64_t seed;
    int moves;
} cue_moment;

typedef struct cue_inbox {
    cue_moment observed;
    bool is_new;                        /* there has been a move since the show last looked */
    faro_cue waiting[MAX_WAITING_CUES]; /* of the last move, that no view has acted out yet */
    int waiting_count;
    bool overflows; /* the last move had more */
    /* These are of any move since the show last looked. */
    faro_id hints[MAX_HINTS]; /* each once */
    int hint_count;
    faro_id music; /* 0 for no change */
} cue_inbox;

/* Takes the cues of the last move, unless it has them already. */
void cues_observe(cue_inbox *inbox, const match *played);
/* Drops what belongs to a position that the game has jumped away from. */
void cues_forget(cue_inbox *inbox);
/* Call it with a cue that a view acts out. */
void cues_strike_off(cue_inbox *inbox, const faro_cue *cue);

#endif
