/* What one trial of a rehearsal shows of the numbers in a description. */
#ifndef FARO_CORE_GLIMPSES_H
#define FARO_CORE_GLIMPSES_H

#include "core/rehearsal.h"

enum { MAX_SPREAD = 16 };

typedef struct text_number {
    const text_piece *piece;
    faro_entity speaker; /* whose description it is in */
    bool found;
    faro_preview preview;
} text_number;

typedef struct glimpse {
    const text_site *site; /* NULL until it is reached */
    bool is_settled;
    bool misses;
    faro_preview preview; /* its `times` counts `targets` */
    faro_entity targets[MAX_SPREAD];
} glimpse;

typedef struct lookout {
    const cue *wanted;
    text_number *numbers;
    glimpse *glimpses; /* one for each */
    int count;
    bool has_read; /* it has evaluated something in the copy, which may have left a trace */
} lookout;

bool number_can_be_seen(const cue *wanted, const text_piece *piece);

void lookout_begin(lookout *post);
/* Whether the rest of the trial can still show it anything. */
bool lookout_goes_on(const lookout *post);
/* Neither does anything for what runs as another entity than the speakers and the cue's. */
void lookout_watch_statement(lookout *post, scope *in, const frame *running, const statement *line);
void lookout_watch_action(lookout *post, const sighting *seen);

#endif
