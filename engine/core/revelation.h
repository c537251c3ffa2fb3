/* What the last moves gave away. Play notes none of it: it is found when it is asked for, by making
 * those moves again in the game's spare, under an observer of the history's own. */
#ifndef FARO_CORE_REVELATION_H
#define FARO_CORE_REVELATION_H

#include "core/state.h"

/* Of several, the last in this list is the one given. */
typedef enum revelation {
    REVEALED_NOTHING,
    REVEALED_UNKNOWN,  /* there were more events than the limit */
    REVEALED_KEEPSAKE, /* a variable that a profile never gives back has changed */
    REVEALED_LUCK,
    REVEALED_CARD,
    REVEALED_OTHERS_CARD,
    REVEALED_DRAW
} revelation;

/* Of the moves from that index of the log to the present. What the seat that made the first of them
 * knew already is no revelation. Without `minds_secrets`, only a keepsake is one. */
revelation revelation_since(faro_game *game, int index, bool minds_secrets);

#endif
