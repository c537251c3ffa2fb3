/* Lays the hand out as a fan, with one card raised, and draws it. */
#ifndef PLAY_COMBAT_HAND_H
#define PLAY_COMBAT_HAND_H

#include "combat/cards.h"
#include "combat/grip.h"

/* Gives each card in the hand its goal and its current face. */
void hand_arrange(card_spread *spread, const stage *host, grip *held);
/* Draws every card. Fills the tooltip if one is raised to be read. */
void hand_draw(const card_spread *spread, stage *host, const grip *held, tooltip *tip);

#endif
