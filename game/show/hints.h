/* Hints, one at a time. One stays until it is clicked, or until a move is made after there has been
 * time to read it. Each belongs to a scene, and does not follow the player out of it: if it is
 * unread by then, it waits until it is asked for again. */
#ifndef PLAY_SHOW_HINTS_H
#define PLAY_SHOW_HINTS_H

#include "show/show.h"
#include "stage/cues.h"

typedef struct asked_hint {
    faro_id id;
    faro_id scene; /* in which a person first had a decision after it was asked for; 0 until then */
} asked_hint;

typedef struct hint_queue {
    asked_hint waiting[MAX_HINTS];
    int waiting_count;
    faro_id seen[MAX_HINTS]; /* the latest, of those that have come up since the window opened */
    int seen_count;
    asked_hint shown; /* its id is 0 for none */
    double shown_at;
    faro_ui_rect plate; /* where it was last drawn */
    faro_ui_tween entrance;
} hint_queue;

/* Call it after moves, with the hints that they asked for. */
void hints_note_moves(hint_queue *queue, const stage *host, const faro_id *asked, int count);
/* Brings the next one up only if `may_show`. */
bool hints_update(hint_queue *queue, stage *host, bool may_show, float seconds);
void hints_draw(hint_queue *queue, stage *host);
bool hints_handle(hint_queue *queue, const stage *host, const input *given);
void hints_forget(hint_queue *queue, const stage *host);

#endif
