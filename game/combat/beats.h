/* What each signal looks like. */
#ifndef PLAY_COMBAT_BEATS_H
#define PLAY_COMBAT_BEATS_H

#include "combat/board.h"

/* Changes the board as the next event says, and returns how many seconds it needs to be seen. One
 * that is `skipped` makes no sound. */
float beat_play_next(board *shown, stage *host, backlog *coming, bool skipped);

/* ---- For the files that hold the beats ---- */

typedef struct beat {
    board *shown;
    stage *host;
    const match *played;
    const backlog *coming;
    const faro_event *event;
    fighter *subject; /* NULL unless the event is about a fighter */
    bool skipped;
} beat;

/* A field of the event; 0 if its signal has none of that name. */
faro_value beat_field(const beat *now, const char *name);
void beat_sound(const beat *now, const char *name);
/* Whether a fighter attacks before the next event of a signal. */
bool beat_foresees_attack(const beat *now, faro_entity attacker, const char *until);

/* card_beats.c */
float beat_card_created(const beat *now);
float beat_card_destroyed(const beat *now);
float beat_card_moved(const beat *now);
float beat_card_playing(const beat *now);
float beat_card_touched(const beat *now);
float beat_shuffled(const beat *now);

/* fighter_beats.c */
float beat_creature_created(const beat *now);
float beat_creature_destroyed(const beat *now);
float beat_status_created(const beat *now);
float beat_acting(const beat *now);
float beat_attacked(const beat *now);
float beat_damaged(const beat *now);
float beat_block_gained(const beat *now);
float beat_healed(const beat *now);
float beat_status_applied(const beat *now);
float beat_died(const beat *now);
float beat_fled(const beat *now);
float beat_revived(const beat *now);
float beat_phase_changed(const beat *now);

#endif
