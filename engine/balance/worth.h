/* The worth of things: which get how many pairs, and which stand out by more than chance. */
#ifndef FARO_BALANCE_WORTH_H
#define FARO_BALANCE_WORTH_H

#include "balance/lab.h"
#include "balance/statistics.h"

/* With fewer things in a study, none is judged an outlier. With fewer pairs, nothing is judged. */
enum { LEAST_PEERS = 5, LEAST_PAIRS = 20 };

/* What is usual among the things of one study. */
typedef struct peers {
    int count;
    double median;
    double median_error;
    double spread; /* how far from the median a worth is still usual */
} peers;

typedef struct judgement {
    estimate worth;
    int sign;    /* 1 or -1 if it helps or harms beyond doubt */
    int outlier; /* 1 or -1 if it lies above or below what is usual, beyond doubt */
    /* How far beyond the usual it lies, as a share of what it takes to be an outlier. */
    double suspicion;
} judgement;

/* Whether `only` of the options names it, or is empty. */
bool is_wanted(const lab *work, faro_id id);
/* About how many games the pairs will take, before the things are known. */
int64_t worth_guess_games(const lab *work);
/* Plays the pairs, after the plain games. */
void worth_measure(lab *work);

typedef struct judgements {
    peers *by_study;
    judgement *by_thing;
} judgements;

/* In the lab's store. Both are NULL if memory runs out. */
judgements worth_judge(lab *work);
/* The deviation of the score among the plain games of the game as it is. */
double score_deviation(const lab *work);

#endif
