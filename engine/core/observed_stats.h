/* The observer's pass, which logs the changes of the stats that no rule watches. It works out again
 * only what may have changed: content/modifier_inputs.c finds what each modifier reads, and the
 * functions here are told of every change to that. All need a game with an observer. */
#ifndef FARO_CORE_OBSERVED_STATS_H
#define FARO_CORE_OBSERVED_STATS_H

#include "core/state.h"

/* With more, their stats are in doubt for every entity. */
enum { MOST_DOUBTED = 32 };

/* What may have changed since the last pass. A set of stats has the `bit` of each. */
typedef struct doubts {
    input_set inputs;
    input_set whole_stats; /* of any entity */
    int count;
    uint16_t entities[MOST_DOUBTED];
    input_set stats[MOST_DOUBTED]; /* of each of those */
    /* These outlast a pass. The sets may have more than they need, until a pass finds that out. */
    input_set live_inputs; /* that the modifiers in play read */
    input_set aura_stats;  /* that have a modifier in play which is about more than one entity */
    faro_id scene;
} doubts;

/* For a change that is too rare to follow. */
void observed_note_anything(faro_game *game);
void observed_note_input(faro_game *game, input_set changed);
/* For a modifier or a borrower that has just left play. */
void observed_note_departure(faro_game *game, const entity *bearer, const ability *modifier);
/* For an entity whose abilities may have come into play, or have changed their order. */
void observed_note_bearer(faro_game *game, const entity *bearer);
void observed_note_place(faro_game *game, const entity *of);
/* For a new base of a stat that stirs the observer. */
void observed_note_base(faro_game *game, const entity *of, const stat_rule *stat);

/* Logs a new base at once, or leaves it to the next pass if modifiers have a say. */
void observed_log_write(faro_game *game, const entity *of, const stat_rule *stat,
                        faro_value before);
void observed_log_changes(faro_game *game);

/* As recompute_adopt and recompute_forget. */
void observed_adopt(faro_game *game);
void observed_forget(faro_game *game, uint16_t also);

#endif
