/* Draws fighters: their figures, bars, statuses and intents. */
#ifndef PLAY_COMBAT_FIGHTER_DRAWING_H
#define PLAY_COMBAT_FIGHTER_DRAWING_H

#include "combat/fighters.h"
#include "combat/grip.h"

/* Fills the tooltip if the pointer is on one of their parts. */
void fighters_draw(const fighter_row *row, stage *host, const grip *held, tooltip *tip);
/* The middle of its figure. */
faro_ui_point fighter_heart(const fighter *shown, const stage *host);

#endif
