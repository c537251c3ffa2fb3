/* Where the fighters stand, and how large they are drawn. */
#ifndef PLAY_COMBAT_FORMATION_H
#define PLAY_COMBAT_FORMATION_H

#include "combat/fighters.h"

/* Gives everyone who stands a place, and shrinks them all alike until they fit. A crowd stands in
 * ranks. A death does not call for it, so that a target never slips from under the pointer. */
void formation_arrange(fighter_row *row);
/* Between the two sides, where a card hides the least. */
faro_ui_point formation_gap(const fighter_row *row);
float formation_bar_length(const fighter *shown);

#endif
