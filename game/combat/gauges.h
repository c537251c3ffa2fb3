/* The stats that a game gives its hero beyond the kit's, such as a second resource. */
#ifndef PLAY_COMBAT_GAUGES_H
#define PLAY_COMBAT_GAUGES_H

#include "match/backlog.h"
#include "stage/stage.h"

#define MAX_GAUGES 6

typedef struct gauge {
    faro_id stat;
    faro_value value;
    faro_ui_tween pulse;
} gauge;

/* In the order in which they came into use. */
typedef struct gauge_list {
    gauge items[MAX_GAUGES];
    int count;
    int left_out; /* for want of room */
} gauge_list;

/* Whether the game or a mod declares it, for players' eyes, and it can be written in a word. */
bool stat_is_own(const match *played, faro_id stat);
/* Whether it says anything. Every character has every other's stats, so most are at rest. */
bool stat_is_in_use(const match *played, faro_id definition, faro_id stat, faro_value value);
const char *stat_format(const match *played, faro_id stat, faro_value value,
                        char text[FARO_NUMBER_TEXT_SIZE]);

/* Whether a stat of the hero would have a gauge, if there were room. */
bool gauges_lack(const gauge_list *list, const match *played, faro_id stat);
void gauges_read(gauge_list *list, const match *played, const backlog *coming);
void gauges_change(gauge_list *list, const match *played, faro_id stat, faro_value value);
bool gauges_update(gauge_list *list, float seconds);
void gauges_draw(const gauge_list *list, stage *host);

#endif
