/* A battler's fight, drawn in text. */
#ifndef FARO_CLI_FIGHT_VIEW_H
#define FARO_CLI_FIGHT_VIEW_H

#include "menu.h"

/* The fighters, their intents, the energy and the sizes of the piles. */
void add_fight(text *page, const viewpoint *view);
/* The hand, in which each playable card has its number, and the end of the turn. */
void list_hand(sheet *rows, const viewpoint *view, menu *choices);
/* "[######....] 36/60 hp", and the block. */
void add_health(text *line, const viewpoint *view, faro_entity fighter);
/* The description of the move that each intends, with its numbers as they would land. Free it. */
faro_text *describe_intents(const viewpoint *view, const faro_entity *creatures, int count);

#endif
