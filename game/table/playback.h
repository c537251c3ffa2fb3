/* Acts out the events of a move, one after another. */
#ifndef PLAY_TABLE_PLAYBACK_H
#define PLAY_TABLE_PLAYBACK_H

#include "stage/stage.h"

enum { MAX_BEATS = 512 };

struct tabletop;

typedef struct beat {
    faro_event event;
    faro_zone zone; /* that a new entity first lay in */
} beat;

typedef struct playback {
    beat beats[MAX_BEATS];
    int count;
    int next;
    float wait;
    float pace; /* seconds from one card's flight to the next */
    bool is_behind;
    bool is_skipping; /* the events that are left go by at once */
} playback;

/* Takes the events of the last move, after acting out at once any that are left of the one before.
 */
void playback_take(struct tabletop *table, stage *host);
void playback_skip(struct tabletop *table, stage *host);
/* Returns whether anything moved. */
bool playback_advance(struct tabletop *table, stage *host, float seconds);
/* Where an entity is shown. Returns false if it is not. */
bool playback_locate(void *table, const stage *host, faro_entity entity, faro_ui_rect *rect);

#endif
