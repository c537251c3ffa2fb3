/* The tooltip of whatever the pointer or the focus is on. */
#ifndef PLAY_COMBAT_EXPLANATION_H
#define PLAY_COMBAT_EXPLANATION_H

#include "combat/board.h"

/* It is written again only for another region, or once `of` has been zeroed. */
typedef struct explanation {
    region of;
    tooltip tip;
    region hushed; /* it has no tooltip until the pointer has left it */
} explanation;

void explanation_draw(explanation *told, board *shown, const stage *host);

#endif
