/* Which of the regions on the screen a hint points to. */
#ifndef PLAY_STAGE_ADVICE_MARKS_H
#define PLAY_STAGE_ADVICE_MARKS_H

#include "faro/advice.h"
#include "screen/view.h"

enum { MAX_MARKS = FARO_MAX_ADVICE + FARO_MAX_PICKS };

typedef struct advice_marks {
    const region *items[MAX_MARKS]; /* in the stage's list, in the order in which to use them */
    int count;
    const region *subject; /* of a move with a target, if both are there; else NULL */
    const region *target;
} advice_marks;

/* Whether there is a hint, and nothing is being acted out or paused. */
bool advice_is_shown(const stage *host);
/* Whether the hint that is shown picks this, for a view that does not list all that it holds. */
bool advice_picks(const stage *host, faro_type type, faro_value value);
/* Among the regions listed so far. */
advice_marks advice_find_marks(const stage *host);

#endif
