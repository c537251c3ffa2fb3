/* A battler's fight, drawn in text. */
#ifndef FARO_CLI_FIGHT_VIEW_H
#define FARO_CLI_FIGHT_VIEW_H

#include "menu.h"

/* The fighters, their intents, the energy and the sizes of the piles. */
void add_fight(text *page, const viewpoint *view);
/* The hand, in which each playable card has its number, and then the other moves. */
void add_fight_moves(text *page, const viewpoint *view, const menu *choices);

#endif
