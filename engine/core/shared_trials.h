/* Rehearsals of several scripts that the same actions lead to, as one round leads to the move of
 * every enemy. A trial depends only on its dice and its secrets, so what it shows of the scripts
 * that come earlier is kept, and their searches need not play it again.
 *
 * The scripts are rehearsed from the last to the first. The one whose turn it is leads. */
#ifndef FARO_CORE_SHARED_TRIALS_H
#define FARO_CORE_SHARED_TRIALS_H

#include "base/arena.h"
#include "core/rehearsal.h"

/* Past this, further trials are played and not kept. */
enum { MOST_KEPT_TRIALS = 128 };

/* How far a trial had got with its dice. The last is rolled again once there is no room for more.
 */
typedef struct dice_mark {
    int used;
    uint8_t last_face;
    uint8_t last_sides;
} dice_mark;

/* What one script has of a trial. */
typedef struct share {
    const cue *wanted;
    void *seen; /* the watcher's own notes, in the company's memory; NULL at first */
    bool is_reached;
    bool is_spoilt;              /* the script's own trial would go otherwise */
    int64_t extra_work;          /* that only its own would have done */
    const struct trial_end *end; /* NULL if the trial has not gone that far */
} share;

typedef struct kept_trial {
    /* What it depends on. */
    const void *variant;
    uint8_t faces[MAX_DICE];
    bool was_partial;
    const struct kept_secrets *hidden;

    dice_path path; /* as it ended */
    share *shares;  /* for the scripts before the one that it was played for */
} kept_trial;

/* What evaluating an expression in the copy can change, besides the secrets. */
typedef struct aside {
    state state;
    dice_path path;
    bool is_partial;
    bool is_waiting;
    int culprit_count;
} aside;

/* It starts zeroed. Free its memory when done. */
typedef struct company {
    rehearsal *of;
    arena memory;
    bool out_of_memory;
    cue *cues;            /* of the members */
    int *members;         /* by an entity's index: 1 more than its number, if it shares */
    const entity *player; /* who runs the actions that lead to them */
    int leader;
    kept_trial *open;  /* NULL unless the trial under way is being kept */
    bool has_diverged; /* that has gone a way of the leader's own, and the rest get no more of it */
    kept_trial trials[MOST_KEPT_TRIALS];
    int trial_count;
    int earlier_count; /* of those, the ones that have a share for the leader */
    secrets draft;
    aside aside;
} company;

/* Makes room for the scripts of a field. Returns false if each has to be rehearsed alone. */
bool company_gather(company *all, rehearsal *of, const faro_game *game, const field *part,
                    int count);
void company_admit(company *all, int member, cue wanted);
/* Comes before the rehearsals of each member. */
void company_follow(company *all, int leader);
/* Zeroed. Returns NULL if memory runs out, and no more trials are then kept. */
void *company_allocate(company *all, size_t size);

/* ---- Keeping a trial ---- */

/* Whether the leader can share the trials of the rehearsal that is under way. */
bool company_is_sharing(const company *all);
/* Keeps the trial that is about to be played, if there is room. Trials that differ in more than
 * dice and secrets have different variants. */
void company_open_trial(company *all, const void *variant);
/* The share of the entity that a frame runs as, or NULL unless that is still under way. */
share *company_share_of(const company *all, const frame *running);
/* The same, and it notes a statement of that frame. */
share *company_meet_statement(const company *all, const frame *running);
/* These bracket what a watcher evaluates in the copy for one script alone. The second puts all
 * back, and spoils the share if it has rolled dice, faulted or found a secret to matter. */
void company_step_aside(company *all);
void company_step_back(company *all, share *own);
/* The script's own trial would end here. */
void company_end_share(company *all, share *own);
void company_close_trial(company *all, bool is_kept);

/* ---- Recalling one ---- */

/* The first kept trial after `last` that the leader's next would be the same as, or NULL. `last`
 * is NULL at first. */
const kept_trial *company_find_trial(const company *all, const void *variant,
                                     const kept_trial *last);
dice_mark dice_mark_now(const dice_path *path);
/* Sets the dice of the search as they were at some point of a trial. */
void company_roll_up_to(company *all, const kept_trial *trial, dice_mark mark);
/* Leaves the search, the secrets and the tally as the leader's share of the trial would. */
void company_repeat_end(company *all, const kept_trial *trial);

#endif
