/* The words that spring from a card, which swells, when a signal of the table's is acted out. */
#ifndef PLAY_TABLE_CALLOUTS_H
#define PLAY_TABLE_CALLOUTS_H

#include "faro/table.h"
#include "table/playback.h"

enum { MAX_SHOUTS = 8 };

/* A callout that is on the screen. */
typedef struct shout {
    const faro_callout *sort;
    char text[128];
    faro_entity subject; /* 0 if it has an area of its own */
    faro_ui_point centre;
    faro_ui_tween life;
} shout;

typedef struct callouts {
    shout shouts[MAX_SHOUTS];
    int next;
} callouts;

/* Acts out the event if the table has a callout for it. Returns how long the next should wait. */
float callouts_act(struct tabletop *table, stage *host, const faro_event *event);
/* How far a card has swollen, from 0 to 1. */
float callouts_swell(const callouts *shown, const stage *host, faro_entity entity);
void callouts_draw(const callouts *shown, const stage *host);
/* Returns whether anything moved. */
bool callouts_advance(callouts *shown, float seconds);

#endif
