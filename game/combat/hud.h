/* What frames the hand: energy and the other gauges, the piles and End Turn. */
#ifndef PLAY_COMBAT_HUD_H
#define PLAY_COMBAT_HUD_H

#include "combat/gauges.h"

enum { PILE_COUNT = 3 };

/* The numbers as they are shown. */
typedef struct hud {
    faro_number energy;
    faro_number max_energy;
    faro_number turn;
    int pile_counts[PILE_COUNT];
    faro_ui_tween pile_pulses[PILE_COUNT];
    faro_ui_tween energy_pulse;
    gauge_list gauges;
    bool between_turns; /* so that a double click on End Turn does not end two */
} hud;

/* Makes it what it was before the coming events. */
void hud_read(hud *shown, const match *played, const backlog *coming);
/* Does nothing unless that stat is shown. */
void hud_change(hud *shown, const match *played, faro_entity entity, faro_id stat,
                faro_value value);
/* Does nothing for a zone that is not one of the piles. */
void hud_count_cards(hud *shown, const match *played, faro_zone zone, int change);
bool hud_update(hud *shown, float seconds);
/* Whether the input asks to end the turn. */
bool hud_is_end_turn(const input *given);
/* Opens a pile or ends the turn. Returns whether the input was for the hud. */
bool hud_handle(hud *shown, stage *host, const input *given);
void hud_draw(const hud *shown, stage *host);
void hud_draw_end_turn(const hud *shown, stage *host);

#endif
