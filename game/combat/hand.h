/* Lays the hand out as a fan, with one card raised, and draws it. */
#ifndef PLAY_COMBAT_HAND_H
#define PLAY_COMBAT_HAND_H

#include "combat/cards.h"
#include "combat/grip.h"

/* Gives each card in the hand its goal and its current face. */
void hand_arrange(card_spread *spread, const stage *host, grip *held);
void hand_list_regions(const card_spread *spread, stage *host, const grip *held);
void hand_draw(const card_spread *spread, stage *host, const grip *held);
/* Whether it shows every card that the game has in the hand. */
bool hand_is_dealt(card_spread *spread, const match *played);

#endif
