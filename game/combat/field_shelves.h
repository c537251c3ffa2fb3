/* Where the places of a fight are, at which content can put widgets. */
#ifndef PLAY_COMBAT_FIELD_SHELVES_H
#define PLAY_COMBAT_FIELD_SHELVES_H

#include "combat/board.h"
#include "combat/grip.h"

void field_shelves_draw(const board *shown, stage *host, const grip *held);

#endif
