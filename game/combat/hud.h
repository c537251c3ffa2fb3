/* What frames the fight: the top bar with the relics, energy, the piles and End Turn. */
#ifndef PLAY_COMBAT_HUD_H
#define PLAY_COMBAT_HUD_H

#include "stage.h"
#include "widgets/tooltip.h"

enum { PILE_COUNT = 3 };

/* The numbers as they are shown. */
typedef struct hud {
    faro_number energy;
    faro_number max_energy;
    faro_number turn;
    int pile_counts[PILE_COUNT];
    faro_ui_tween energy_pulse;
    bool between_turns; /* so that a double click on End Turn does not end two */
} hud;

void hud_catch_up(hud *shown, const match *played);
/* Does nothing for a zone that is not one of the piles. */
void hud_count_cards(hud *shown, const match *played, faro_zone zone, int change);
/* Opens a pile or ends the turn. Returns whether the input was for the hud. */
bool hud_handle(hud *shown, stage *host, const input *given);
/* Fills the tooltip if the pointer is on one of its parts. */
void hud_draw(const hud *shown, stage *host, tooltip *tip);

#endif
