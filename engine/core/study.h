/* What packs tell the balance lab. Play never reads it. */
#ifndef FARO_CORE_STUDY_H
#define FARO_CORE_STUDY_H

#include "core/rules.h"

/* How games are started and read. Zero is "not said", and of several studies the last to say a
 * thing counts. */
typedef struct gauges {
    metric stage; /* its name is a title, as is that of the score */
    metric score;
    const expression *encounter; /* definitions or entities, or one of them */
    const expression *damage;    /* its rises are damage */
    const expression *turn;      /* changes with each turn */
    faro_id prolong;             /* a console move that keeps the opposition standing */
} gauges;

typedef struct study {
    entry entry;
    const faro_id *scenes; /* it is about the scenarios that start in these; all if there is none */
    int scene_count;
    gauges reads;
    const metric *options; /* named for stats of the game. Games take the items of a list in turn */
    int option_count;
    const expression *things; /* the definitions whose worth it measures; NULL for none */
    const expression *when;
    const expression *label; /* its one local is such a definition */
    faro_id give;            /* console moves that pick one; with neither, it is avoided */
    faro_id withhold;
} study;

DEFINE_LOOKUP(study, study_at, FARO_STUDY)

#endif
