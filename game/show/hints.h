/* Hints, one at a time. One stays until it is clicked, or until a move is made after there has been
 * time to read it. */
#ifndef PLAY_SHOW_HINTS_H
#define PLAY_SHOW_HINTS_H

#include "show/show.h"
#include "stage/cues.h"

typedef struct hint_queue {
    faro_id asked[MAX_HINTS]; /* since the window opened, each once */
    int count;
    int next;
    faro_id shown;
    double shown_at;
    faro_ui_rect plate; /* where it was last drawn */
    faro_ui_tween entrance;
} hint_queue;

void hints_add(hint_queue *queue, faro_id hint);
void hints_note_move(hint_queue *queue, const stage *host);
/* Brings the next one up only if `may_show`. */
bool hints_update(hint_queue *queue, stage *host, bool may_show, float seconds);
void hints_draw(hint_queue *queue, stage *host);
bool hints_handle(hint_queue *queue, const stage *host, const input *given);
void hints_forget(hint_queue *queue, const stage *host);

#endif
