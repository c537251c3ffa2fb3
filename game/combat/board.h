/* The fight as it is shown. */
#ifndef PLAY_COMBAT_BOARD_H
#define PLAY_COMBAT_BOARD_H

#include "combat/cards.h"
#include "combat/effects.h"
#include "combat/fighters.h"
#include "combat/hud.h"

typedef struct board {
    faro_ui_image background;
    fighter_row fighters;
    card_spread cards;
    hud frame;
    effect_list effects;
    fighter_side acting_side;
    bool is_over; /* the game has cleared the fight away, so the board no longer follows it */
} board;

/* Starts afresh, with things as they stood before the coming events. */
void board_set_up(board *shown, stage *host, const backlog *coming);
/* Makes all of it that of the game, once no event is left to come. */
void board_catch_up(board *shown, stage *host, const backlog *coming);
bool board_update(board *shown, const stage *host, float seconds);
/* Where a fighter, a status, a card or a tool is. Returns false if it is not shown. */
bool board_locate(board *shown, const stage *host, faro_entity entity, faro_ui_rect *rect);

#endif
