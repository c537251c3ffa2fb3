/* What the game's events look and sound like. No rule knows of any of it. */
#ifndef ANGLER_EFFECTS_H
#define ANGLER_EFFECTS_H

#include "lake.h"

enum { MAX_PARTICLES = 128 };

/* A speck, or else a picture or a text. It moves in the lake's units. */
typedef struct particle {
    faro_ui_point at;
    faro_ui_point speed;
    float gravity;
    faro_ui_tween life;
    const char *colour;
    faro_id definition;
    char text[96];
} particle;

typedef struct effects {
    const painter *art;
    lake_view *view;
    faro_rng dice; /* not the game's, so that looks change no replay */
    particle particles[MAX_PARTICLES];
    int next;
    faro_id relic; /* that was found last */
    faro_ui_tween relic_notice;
} effects;

/* From now on it hears `game`, so it must stay where it is. */
void effects_listen(effects *self, faro_game *game, const painter *art, lake_view *view);
void effects_update(effects *self, float seconds);
void effects_paint(const effects *self);

#endif
