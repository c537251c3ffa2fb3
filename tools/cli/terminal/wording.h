/* Which events are told, and in what words. */
#ifndef FARO_CLI_WORDING_H
#define FARO_CLI_WORDING_H

#include "viewpoint.h"

/* One event of a move, and how far the game had got by then. */
typedef struct moment {
    const viewpoint *view;
    int index;
    faro_event event;
    bool fighting;
    bool tidying; /* a fight has ended in this move */
} moment;

/* Returns the pattern of a sentence, NULL to say nothing, or "" if the signal has no wording.
 *
 * In a pattern, {N} is field N, {'} is whose field 0 is, {*} is field 0 as the item, {z} is its
 * zone, {p} its slot, {o} its owner, {k} the keeper of the zone in field 2, {d} the difference
 * between fields 2 and 3, and {c} the cause if it is a status or a relic. A part in square brackets
 * is left out if its field is 0. */
const char *wording_for(const moment *now);

/* Whether the event that many places on is of this signal. */
bool comes_later(const moment *now, int places, const char *signal, faro_event *later);
/* Whether a status or a relic brought it about, which a player might not expect. */
bool has_a_standing_cause(const moment *now);
/* Where the subject was at this event: where it next moves from, or else where it is now. */
faro_zone zone_at_the_time(const moment *now);

#endif
