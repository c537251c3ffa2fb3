/* Stats that ease towards their values, and the changes that float up from them. */
#ifndef PLAY_TABLE_NUMBERS_H
#define PLAY_TABLE_NUMBERS_H

#include "table/playback.h"

enum { MAX_METERS = 128, MAX_FLOATERS = 16 };

/* A stat of a player or the game, on its way to what the events have made it so far. */
typedef struct meter {
    faro_entity holder;
    faro_id stat;
    faro_value from;
    faro_value to;
    faro_ui_tween change;
} meter;

typedef struct floater {
    char text[64];
    bool is_gain;
    faro_ui_point start;
    faro_ui_tween life;
} floater;

typedef struct numbers {
    meter meters[MAX_METERS];
    int meter_count;
    floater floaters[MAX_FLOATERS];
    int next_floater;
} numbers;

/* Sends each stat that the plan shows towards its value in the game. */
void numbers_read(struct tabletop *table);
/* A stat as it is to be shown now. */
faro_value numbers_stat(const struct tabletop *table, faro_entity holder, faro_id stat);
/* How far it has swollen with a change, from 0 to 1. */
float numbers_swell(const struct tabletop *table, faro_entity holder, faro_id stat);
/* Whether a change of a stat is of the sort that floats up from where the stat is shown. */
bool numbers_can_float(const struct tabletop *table, const faro_event *change);
void numbers_draw_floaters(const numbers *shown, const stage *host);
/* Acts out a change of a stat, and returns how long the next event should wait. */
float numbers_act_change(struct tabletop *table, stage *host, const beat *now);
/* Returns whether anything moved. */
bool numbers_advance(numbers *shown, float seconds);

#endif
