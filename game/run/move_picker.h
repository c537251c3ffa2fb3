/* Makes the move of a widget, and asks for whatever picks are still open: rooms on the map, and
 * anything else from a list. */
#ifndef PLAY_RUN_MOVE_PICKER_H
#define PLAY_RUN_MOVE_PICKER_H

#include "shelves/move_draft.h"
#include "stage/stage.h"

/* If no such move is legal, it shows why. */
void move_picker_begin(stage *host, move_draft begun);
/* Asks for the next pick of a legal move, even if that has only one candidate. */
void move_picker_ask(stage *host, move_draft begun);

#endif
