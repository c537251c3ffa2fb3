/* Draws fighters: their figures, marks, intents and all that lies below them. */
#ifndef PLAY_COMBAT_FIGHTER_DRAWING_H
#define PLAY_COMBAT_FIGHTER_DRAWING_H

#include "combat/fighters.h"
#include "combat/grip.h"

void fighters_draw(const fighter_row *row, stage *host, const grip *held);

#endif
