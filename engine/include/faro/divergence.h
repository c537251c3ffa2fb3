/* Where two games part, and why: the step, the fields and events that differ there, and the
 * declarations that are not the same. docs/divergence.md has examples. */
#ifndef FARO_DIVERGENCE_H
#define FARO_DIVERGENCE_H

#include "faro/replay.h"

#ifdef __cplusplus
extern "C" {
#endif

/* It owns all that it gives, but must be destroyed before its replays. */
typedef struct faro_divergence faro_divergence;

/* Each of these three returns NULL if memory runs out. Only the sound part of a replay counts. */

/* Side 0 is what was recorded, and side 1 what the replay's content does today. */
faro_divergence *faro_replay_explain(faro_replay *replay);
/* The sides are two replays as they were recorded, whether or not they still verify. */
faro_divergence *faro_replay_compare(faro_replay *first, faro_replay *second);
/* The sides are two replays as their contents play them, whatever was recorded: open one file with
 * two contents to see what a change of content does. */
faro_divergence *faro_replay_compare_play(faro_replay *first, faro_replay *second);

/* Frees the result, which may be NULL, and all that was read from it. */
void faro_divergence_destroy(faro_divergence *divergence);

/* One side's part in the step where they part. */
typedef struct faro_side {
    int line; /* in its file; 0 if it has no such step */
    /* The move, or "set-up". NULL if the replay ends before the step. */
    const char *move;
    const char *problem; /* why the move was refused or faulted; else NULL */
    uint64_t hash;       /* of the state after it; 0 if it was not played */
} faro_side;

/* A field, or an event, that is not the same on both sides. */
typedef struct faro_difference {
    const char *name;   /* "maw#3.hp", "hand", or a signal's */
    const char *before; /* a field's value before the step; NULL if that is not known */
    /* By side. For a list, how the step changed it. For an event, its fields, or NULL on the side
     * that lacks it. */
    const char *values[2];
} faro_difference;

typedef enum faro_change { FARO_CHANGED, FARO_ADDED, FARO_REMOVED } faro_change;

typedef enum faro_involvement {
    FARO_INVOLVED_IN_STEP,
    FARO_INVOLVED_EARLIER,
    FARO_NOT_SEEN_INVOLVED /* a function, say, or a card that was only among those to draw from */
} faro_involvement;

/* A declaration whose rules are not the same on both sides. Its words and looks do not count. */
typedef struct faro_changed_rule {
    const char *sort;   /* "card", "action" */
    const char *name;   /* in full */
    faro_change change; /* from side 0 to side 1 */
    faro_involvement involvement;
    const char *file; /* where side 1's content has it; else empty */
    int line;
} faro_changed_rule;

typedef struct faro_divergence_info {
    bool parts;
    int step; /* the first that differs, or else the last */
    faro_side sides[2];
    /* Whether it is known what the step did on both sides, so that the next two lists tell. */
    bool has_details;
    int field_count;
    const faro_difference *fields;
    int event_count;
    const faro_difference *events;
    /* The most involved come first. They are listed even if the games do not part. */
    int rule_count;
    const faro_changed_rule *rules;
    /* How many more a mod has added, removed or patched, which no step so far has used. */
    int unused_count;
} faro_divergence_info;

/* What the comparison found. `divergence` owns the result. */
const faro_divergence_info *faro_divergence_get_info(const faro_divergence *divergence);

#ifdef __cplusplus
}
#endif
#endif
