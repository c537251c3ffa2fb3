/* All that a viewer can read of a game through the public calls, as facts that can be compared. */
#ifndef FARO_SIM_SIGHT_H
#define FARO_SIM_SIGHT_H

#include "faro/game.h"

typedef struct fact {
    const char *what;    /* such as "the stat" */
    const char *name;    /* such as "hp"; may be empty */
    faro_entity subject; /* whose it is, or 0 */
    uint64_t digest;
} fact;

/* Zeroed, it is empty. Its owner frees `facts`. */
typedef struct sight {
    fact *facts;
    int count;
    int capacity;
    bool out_of_memory;
} sight;

/* How much is read. Texts are descriptions, previews and the steps of stats, and take most of the
 * time. A definition's id stands for the texts of its instances alone. */
enum { SIGHT_OF_EVENTS = -2, SIGHT_WITH_TEXTS = -1, SIGHT_PLAIN = 0 };
typedef faro_id sight_depth;

/* Replaces the facts in `into`. If that is NULL it only reads, and allocates nothing. The referee
 * also reads events and metrics. Returns how many previews and steps of stats it saw. */
int sight_take(faro_game *game, int viewer, sight_depth depth, sight *into);
/* The first fact of `left` that `right` does not share, or else NULL. */
const fact *sight_difference(const sight *left, const sight *right);

/* Whether every call gives 0 or nothing for a handle, as it must for a stale one. */
bool reads_as_nothing(const faro_game *game, faro_entity stale);

#endif
