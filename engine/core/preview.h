/* The list of what a script would do: an enemy's intent, for one. */
#ifndef FARO_CORE_PREVIEW_H
#define FARO_CORE_PREVIEW_H

#include "core/rehearsal.h"

enum { MAX_HITS = 128 };

/* The first, second, ... time that a statement acts on one target. The last stands for the rest. */
typedef struct hit {
    const statement *line;
    faro_entity target;
    int ordinal;
    int count; /* in this trial */
    faro_preview preview;
} hit;

/* The part that the script of a cue has in one trial. */
typedef struct role {
    const cue *wanted;
    int waiting_effects; /* that the script has deferred */
} role;

/* Call it before each statement. Returns false once the script has done all that it will. */
bool role_goes_on(role *played, const faro_game *copy, const frame *running, const statement *line);
/* Whether the action belongs in the script's list. */
bool role_owns(const role *played, const faro_game *copy, const sighting *seen);

typedef struct listing {
    rehearsal rehearsal;
    role own;
    int hit_count;
    hit hits[MAX_HITS];
} listing;

/* Returns false if the script is not there, and so does nothing. */
bool preview_cue(const faro_game *game, faro_entity self, faro_id definition_id, faro_id field_id,
                 faro_entity target, cue *made);
/* As faro_game_preview. The watcher must pass all that it sees on to the next four. */
int listing_make(listing *list, cue wanted, const watcher *watching, faro_preview *previews,
                 int capacity);
void listing_begin_trial(rehearsal *of, faro_game *copy);
bool listing_watch_statement(rehearsal *of, scope *in, const frame *running, const statement *line);
void listing_watch_action(rehearsal *of, const sighting *seen);
void listing_end_trial(rehearsal *of);
/* For an action that is known to be the script's own. */
void listing_add(listing *list, const sighting *seen);

#endif
