/* Speech: a bubble by its speaker, or a caption if the view has no place for them. */
#ifndef PLAY_SHOW_SPEECH_H
#define PLAY_SHOW_SPEECH_H

#include "show/whereabouts.h"

enum { MAX_SPEECHES = 8 };

typedef struct speech_line {
    const char *text;
    cue_anchor place;
    bool was_drawn;
    faro_ui_tween life;
} speech_line;

/* In order. Each waits for the same speaker's earlier ones. */
typedef struct speech_list {
    speech_line items[MAX_SPEECHES];
    int count;
} speech_list;

/* Returns how long the next event should wait. */
float speech_start(speech_list *list, const stage *host, const faro_cue *cue);
/* Drops what the last scene has shown, and starts the rest afresh. */
void speech_change_scene(speech_list *list);
bool speech_update(speech_list *list, float seconds);
void speech_draw(speech_list *list, const whereabouts *places);

#endif
