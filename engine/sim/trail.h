/* The moves of a game, kept with enough to find their like in another game. */
#ifndef FARO_SIM_TRAIL_H
#define FARO_SIM_TRAIL_H

#include "faro/game.h"
#include "faro/host.h"

typedef struct footstep {
    faro_move move;
    faro_id definitions[FARO_MAX_PICKS]; /* of the picks that are entities; else 0 */
    faro_id scene;
    bool is_answer; /* to a choice */
} footstep;

/* Zeroed, it is empty. Its owner frees `steps`. */
typedef struct trail {
    faro_id scenario;
    uint64_t seed;
    footstep *steps;
    int count;
    int capacity;
} trail;

/* Adds a move that is about to be made. Returns false if memory runs out. */
bool trail_add(trail *path, const faro_game *game, const faro_move *move);
/* Makes `to` the start and the first `count` steps of `from`. Returns false if memory runs out. */
bool trail_copy(const faro_host *host, trail *to, const trail *from, int count);
void trail_swap(trail *left, trail *right);

/* Finds the legal move that is most like a step of another game, where entities may have other
 * serial numbers. Its first pick must be of the same definition. */
bool footstep_find(const footstep *step, faro_game *game, faro_move *move);

#endif
