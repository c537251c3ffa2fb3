/* A rehearsal resolves a script in the game's spare copy, once for each way that dice, choices and
 * hidden cards could go, and shows each statement and each action to a watcher. */
#ifndef FARO_CORE_REHEARSAL_H
#define FARO_CORE_REHEARSAL_H

#include "core/action_preview.h"
#include "core/expression.h"
#include "core/secrets.h"
#include "core/text.h"

/* An action of a statement, as its interceptors leave it. */
typedef struct sighting {
    const frame *caller;
    const statement *line;
    faro_preview preview;
    bool misses; /* an entity that it needs is none or gone, so it does nothing */
} sighting;

struct rehearsal;

/* Any of these may be NULL. */
typedef struct watcher {
    void (*begin)(struct rehearsal *of, faro_game *copy);
    /* Comes before the statement. Returns false if the trial has shown all that is wanted. */
    bool (*statement)(struct rehearsal *of, scope *in, const frame *running, const statement *line);
    void (*action)(struct rehearsal *of, const sighting *seen);
    void (*end)(struct rehearsal *of);
    /* Comes first. If it knows how the trial would go, it does to the search and the secrets what
     * that would, fills in `trial` and returns true. The others are then not called. */
    bool (*recall)(struct rehearsal *of);
} watcher;

/* What is to be rehearsed. */
typedef struct cue {
    const faro_game *game;
    const entity *self;
    const script *script; /* NULL if the watcher only reads the copy */
    const field *field;   /* that the script is in; NULL for an ability's */
    faro_entity target;
    bool is_direct;          /* run the script itself, not the field's "preview" that leads to it */
    const text_site *forced; /* conditions and counts that would skip it are overruled */
    /* The seats that it keeps secrets from; NULL for its own, the mover and all who see `self`. */
    const uint8_t *audience;
} cue;

/* How one trial has gone. */
typedef struct trial_tally {
    int64_t cost; /* in steps */
    bool has_acted;
    bool reaches_script;
    bool ends_game;
    bool faults;
} trial_tally;

/* A watcher keeps its own data in a struct that begins with this. */
typedef struct rehearsal {
    dice_search search; /* first, so that the copy's pointer to it leads here */
    cue cue;
    const watcher *watcher;
    secrets hidden;
    int64_t steps_left;
    int trial_count;
    trial_tally trial;
    bool has_stopped;    /* this trial, by the watcher's wish */
    bool has_acted;      /* some trial has run an action */
    bool reaches_script; /* some trial has got to the script */
    bool ends_game;
    bool faults;
} rehearsal;

void rehearse(rehearsal *of, cue wanted, const watcher *watching);

/* Whether it is the frame of a script that runs as an entity. */
bool frame_runs(const faro_game *game, const frame *running, const script *code, faro_entity self);
/* The frame whose statement has led, through the actions of packs, to this one. */
const frame *frame_outermost(const faro_game *game, const frame *running);
faro_certainty rehearsal_certainty(const rehearsal *of);
/* Of the trial that is under way, were it to end now. */
trial_tally rehearsal_tally(const rehearsal *of);

/* ---- For the engine, while it runs a copy ---- */

/* Comes before each statement. Returns false if it has dealt with it, or has ended the trial. */
bool rehearsal_attend(faro_game *copy, frame *running);
void rehearsal_note_reading(faro_game *copy, faro_value place_index);

#endif
