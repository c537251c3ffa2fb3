/* Makes the move of a widget, and asks for whatever picks are still open. */
#ifndef PLAY_SHELVES_MOVE_PICKER_H
#define PLAY_SHELVES_MOVE_PICKER_H

#include "stage/stage.h"

/* `move` may be 0 for any that a click begins, by the table's gestures. `first` is the first pick,
 * if the move has one that is an entity; 0 leaves it open. */
bool move_picker_offers(const match *played, faro_id table, faro_id move, faro_entity first);
/* The same, and if no such move is legal, shows why. */
void move_picker_begin(stage *host, faro_id table, faro_id move, faro_entity first);

#endif
