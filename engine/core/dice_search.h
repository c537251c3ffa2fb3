/* Finding the range of numbers that depend on chance without rolling any dice: the same thing is
 * tried again and again, with each die steered to another face. */
#ifndef FARO_CORE_DICE_SEARCH_H
#define FARO_CORE_DICE_SEARCH_H

#include "faro/base.h"

enum { MAX_DICE = 64, MAX_MEASURES = 32 };

/* The faces that the dice of one trial show, in the order in which they are rolled. */
typedef struct dice_path {
    uint8_t faces[MAX_DICE];
    uint8_t sides[MAX_DICE];
    int used;
} dice_path;

typedef struct measure {
    bool taken;
    faro_number extremes[2]; /* the least and the most */
    dice_path paths[2];      /* that led to them */
} measure;

typedef struct dice_search {
    /* Returns false to end the search. */
    bool (*trial)(struct dice_search *search);
    dice_path path;
    bool is_partial; /* some ways have not been tried */
    bool has_ended;
    int trials_left;
    measure measures[MAX_MEASURES];
} dice_search;

void search_begin(dice_search *search, bool (*trial)(dice_search *search));
/* Tries every way if there are few, and otherwise climbs towards the extremes of each measure. It
 * may be run again, on what is left of the budget. */
void search_run(dice_search *search);
/* For a trial: notes a number whose extremes are sought. An index past the last is ignored. */
void search_measure(dice_search *search, int index, faro_number value);

/* These stand in for rng_below and faro_rng_weighted during a trial. */
uint64_t steer_below(dice_search *search, uint64_t bound);
int steer_weighted(dice_search *search, const faro_number *weights, int count);
/* Says that the last die has had the effect of another face. */
void steer_amend(dice_search *search, int face);

#endif
