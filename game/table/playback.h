/* Acts out the events of a move, one after another. */
#ifndef PLAY_TABLE_PLAYBACK_H
#define PLAY_TABLE_PLAYBACK_H

#include "stage.h"

enum { MAX_BEATS = 512, MAX_METERS = 128, MAX_FLOATERS = 16 };

struct tabletop;

typedef struct beat {
    faro_event event;
    faro_zone zone; /* that a new entity first lay in */
} beat;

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

typedef struct playback {
    beat beats[MAX_BEATS];
    int count;
    int next;
    float wait;
    float pace; /* seconds from one card's flight to the next */
    bool is_behind;
    meter meters[MAX_METERS];
    int meter_count;
    floater floaters[MAX_FLOATERS];
    int next_floater;
} playback;

/* Takes the events of the last move, after acting out at once any that are left of the one before.
 */
void playback_take(struct tabletop *table, stage *host);
void playback_skip(struct tabletop *table, stage *host);
/* Returns whether anything moved. */
bool playback_advance(struct tabletop *table, stage *host, float seconds);
/* Sends each stat that the plan shows towards its value in the game. */
void playback_read_meters(struct tabletop *table);
/* A stat as it is to be shown now. */
faro_value playback_stat(const struct tabletop *table, faro_entity holder, faro_id stat);
/* Where an entity is shown. Returns false if it is not. */
bool playback_locate(void *table, const stage *host, faro_entity entity, faro_ui_rect *rect);
void playback_draw_floaters(const playback *shown, const stage *host);

#endif
