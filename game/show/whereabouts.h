/* Where the subject of a cue is on the screen. */
#ifndef PLAY_SHOW_WHEREABOUTS_H
#define PLAY_SHOW_WHEREABOUTS_H

#include "show/show.h"

typedef struct whereabouts {
    stage *host;
    show_locator *locate; /* may be NULL */
    void *self;
} whereabouts;

/* It keeps the last place that it had, so that a cue can outlast its entity. */
typedef struct cue_anchor {
    faro_entity target;
    faro_entity owner;
    bool is_placed;
    faro_ui_rect rect;
} cue_anchor;

/* Returns whether it has a place. */
bool anchor_follow(cue_anchor *place, const whereabouts *places);

#endif
