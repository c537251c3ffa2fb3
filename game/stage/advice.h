/* The hint that a player can ask for: what the bot "search" would do. It lies over every view, and
 * lasts until the position changes. The hints that content gives unasked are in show/. */
#ifndef PLAY_STAGE_ADVICE_H
#define PLAY_STAGE_ADVICE_H

#include "match/thinker.h"
#include "screen/view.h"

typedef struct advice_state {
    thinker *thinking; /* NULL unless it is being looked for */
    faro_advice given; /* has no moves unless it is shown */
    int asked_at;      /* the stage's `changes` then */
    bool is_new;       /* it is yet to be drawn, and to be scrolled into sight */
    char words[512];
} advice_state;

/* Whether the person at the screen may ask now, were no menu open. */
bool advice_can_be_asked(const stage *host);
/* Does nothing if it has been asked for already. */
void advice_ask(stage *host);
/* Waits for the answer, if one is being looked for. */
void advice_await(stage *host);
void advice_drop(stage *host);
/* Takes an answer that has come, and drops what is out of date. */
void advice_update(stage *host);

/* Whether the button is on the screen, if only greyed. */
bool advice_has_button(stage *host);
/* Whether a press of the right stick asks. It is for redo while there is a move to make again. */
bool advice_has_stick(const stage *host);
/* These return whether the input was for the hint. Asking a second time takes it away. */
bool advice_take_key(stage *host, const faro_ui_event *event);
bool advice_take_click(stage *host, const region *activated);

#endif
