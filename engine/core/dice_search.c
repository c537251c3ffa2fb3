#include "core/dice_search.h"

#include <string.h>

#include "core/rng.h"

enum {
    MAX_SIDES = 64,
    MAX_EXHAUSTIVE = 64,
    SAMPLE_COUNT = 8,
    SWEEP_TRIALS = 32,
    CLIMB_ROUNDS = 2,
    MAX_TRIALS = 600
};

/* A die with more sides shows its first, its last, and some between. */
uint64_t steer_below(dice_search *search, uint64_t bound) {
    dice_path *path = &search->path;
    if (bound < 2) {
        return 0;
    }
    uint64_t sides = bound < MAX_SIDES ? bound : MAX_SIDES;
    search->is_partial |= sides < bound || path->used == MAX_DICE;
    /* Any more dice follow the last, so that all can be low or high. */
    int die = path->used < MAX_DICE ? path->used++ : MAX_DICE - 1;
    uint64_t face = path->faces[die] < sides ? path->faces[die] : sides - 1;
    path->sides[die] = (uint8_t)sides;
    return face == sides - 1 ? bound - 1 : face * ((bound - 1) / (sides - 1));
}

/* Counting through every way needs the faces as they were set. */
void steer_amend(dice_search *search, int face) {
    if (search->is_partial) {
        search->path.faces[search->path.used - 1] = (uint8_t)face;
    }
}

int steer_weighted(dice_search *search, const faro_number *weights, int count) {
    uint64_t candidates = 0;
    for (int i = 0; i < count; i++) {
        candidates += weights[i] > 0;
    }
    uint64_t skipped = steer_below(search, candidates);
    for (int i = 0; i < count; i++) {
        if (weights[i] > 0 && !skipped--) {
            return i;
        }
    }
    return -1;
}

/* A tie takes the newer path, so that a climb can cross level ground. */
void search_measure(dice_search *search, int index, faro_number value) {
    if (index >= MAX_MEASURES) {
        return;
    }
    measure *of = &search->measures[index];
    for (int end = 0; end < 2; end++) {
        if (!of->taken || (end ? value >= of->extremes[1] : value <= of->extremes[0])) {
            of->extremes[end] = value;
            of->paths[end] = search->path;
        }
    }
    of->taken = true;
}

void search_begin(dice_search *search, bool (*trial)(dice_search *search)) {
    search->trial = trial;
    search->is_partial = false;
    search->trials_left = MAX_TRIALS;
}

static bool try_path(dice_search *search) {
    search->path.used = 0;
    search->has_ended = search->has_ended || search->trials_left-- <= 0 || !search->trial(search);
    return !search->has_ended;
}

static bool has_few_ways(const dice_path *path) {
    int ways = 1;
    for (int i = 0; i < path->used && ways <= MAX_EXHAUSTIVE; i++) {
        ways *= path->sides[i];
    }
    return ways <= MAX_EXHAUSTIVE;
}

/* Counts like an odometer. Returns false after the last way. */
static bool advance(dice_path *path) {
    int die = path->used - 1;
    for (; die >= 0 && path->faces[die] + 1 >= path->sides[die]; die--) {
        path->faces[die] = 0;
    }
    if (die >= 0) {
        path->faces[die]++;
    }
    return die >= 0;
}

static bool try_every_way(dice_search *search) {
    for (int i = 0; i < MAX_EXHAUSTIVE && try_path(search); i++) {
        if (i == 0 && !has_few_ways(&search->path)) {
            return false;
        }
        if (!advance(&search->path)) {
            return true;
        }
    }
    return false;
}

static void try_samples(dice_search *search, const dice_path *first) {
    faro_rng rng = rng_stream(0, 0);
    memset(search->path.faces, MAX_SIDES, sizeof search->path.faces);
    for (int i = 0; try_path(search) && i < SAMPLE_COUNT; i++) {
        for (int die = 0; die < MAX_DICE; die++) {
            search->path.faces[die] =
                (uint8_t)rng_below(&rng, die < first->used ? first->sides[die] : 2);
        }
    }
}

/* Turns one die at a time. `from` may be replaced by a better path meanwhile. */
static void try_neighbours(dice_search *search, const dice_path *from, int most) {
    for (int die = 0; die < from->used; die++) {
        for (int face = 0; face < from->sides[die]; face++) {
            if (face == from->faces[die]) {
                continue;
            }
            search->path = *from;
            search->path.faces[die] = (uint8_t)face;
            if (most-- <= 0 || !try_path(search)) {
                return;
            }
        }
    }
}

static bool varies(const measure *of) {
    return of->taken && of->extremes[0] != of->extremes[1];
}

static void climb(dice_search *search, int climbs_left) {
    for (int i = 0; i < MAX_MEASURES; i++) {
        for (int end = 0; varies(&search->measures[i]) && end < 2 && climbs_left; end++) {
            try_neighbours(search, &search->measures[i].paths[end],
                           search->trials_left / climbs_left--);
        }
    }
}

void search_run(dice_search *search) {
    search->path = (dice_path){0};
    search->has_ended = false;
    /* The paths of an earlier run were for other dice, and are no place to climb from. */
    for (int i = 0; i < MAX_MEASURES; i++) {
        search->measures[i].taken = false;
    }
    if (try_every_way(search) || search->has_ended) {
        return;
    }
    search->is_partial = true;
    dice_path first = search->path;
    try_samples(search, &first);
    try_neighbours(search, &first, SWEEP_TRIALS);
    for (int round = 0; round < CLIMB_ROUNDS; round++) {
        int climbs = 0;
        for (int i = 0; i < MAX_MEASURES; i++) {
            climbs += 2 * varies(&search->measures[i]);
        }
        climb(search, climbs);
    }
}
