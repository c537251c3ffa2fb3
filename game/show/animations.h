/* Animations that cues have started: sprite sheets, and the effects that need no file. */
#ifndef PLAY_SHOW_ANIMATIONS_H
#define PLAY_SHOW_ANIMATIONS_H

#include "show/whereabouts.h"

enum { MAX_ANIMATIONS = 24 };

typedef struct running_animation {
    faro_animation what;
    cue_anchor place;
    faro_ui_tween life;
} running_animation;

typedef struct animation_list {
    running_animation items[MAX_ANIMATIONS];
    int count;
} animation_list;

/* Returns how long the next event should wait. */
float animations_start(animation_list *list, const stage *host, const faro_cue *cue);
bool animations_update(animation_list *list, float seconds);
void animations_draw(animation_list *list, const whereabouts *places);
float animations_shake(const animation_list *list, faro_entity entity);

#endif
