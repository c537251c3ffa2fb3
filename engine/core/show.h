/* Cues and bar layers. They are worked out in a read, and cues only in a game that keeps events, so
 * they can neither change a result nor fault. */
#ifndef FARO_CORE_SHOW_H
#define FARO_CORE_SHOW_H

#include "core/expression.h"
#include "faro/show.h"

/* The fields of the core's signal "cue". */
enum { CUE_TARGET, CUE_OWNER, CUE_NUMBER };

/* What a definition gives as cues when a signal is about it. */
typedef struct signal_cues {
    const signal_rule *signal;
    const statement *lines; /* of DO_CUE */
    int count;
} signal_cues;

typedef struct music_swap {
    faro_id usual; /* 0 for any */
    faro_id played;
} music_swap;

typedef struct layer_rule {
    const stat_rule *bar; /* NULL for the holder's first */
    const expression *amount;
    faro_layer look;
} layer_rule;

/* What one definition says about the show. */
typedef struct presentation {
    const signal_cues *cues;
    int cue_count;
    const music_swap *swaps;
    int swap_count;
    const layer_rule *layers;
    int layer_count;
    bool hidden;
} presentation;

/* Logs a DO_CUE statement, whose `value` is its condition and whose `subject` is a list of targets.
 * It gives one of its `cues`. */
void cue_give(const statement *line, const scope *in);
/* Logs the cues that definitions have for a signal that has just been logged. */
void cues_answer(faro_game *game, const signal_rule *signal, const faro_value *fields);

#endif
