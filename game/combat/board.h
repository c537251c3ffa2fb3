/* The fight as it is shown. */
#ifndef PLAY_COMBAT_BOARD_H
#define PLAY_COMBAT_BOARD_H

#include "combat/cards.h"
#include "combat/effects.h"
#include "combat/fighters.h"
#include "combat/hud.h"

typedef struct board {
    fighter_row fighters;
    card_spread cards;
    hud frame;
    effect_list effects;
} board;

#endif
