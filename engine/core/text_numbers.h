/* The numbers of a description that stand for a statement, as rehearsals find them. */
#ifndef FARO_CORE_TEXT_NUMBERS_H
#define FARO_CORE_TEXT_NUMBERS_H

#include "core/glimpses.h"

enum { MAX_TEXT_NUMBERS = 32 };

/* The numbers of the text that a definition has as `self`. */
typedef struct number_request {
    const entity *self;
    const definition *of;
    faro_entity target;
    text_number *numbers;
    int count;
} number_request;

/* Resolves the definition's main script, and then whatever else the numbers stand for. */
void preview_numbers(const faro_game *game, const number_request *request);

/* ---- For shared_numbers.c ---- */

/* What all trials have seen of a number. One that lands in any is shown as it is in those. */
typedef struct finding {
    int trials;
    bool lands;
    faro_preview preview;
} finding;

typedef struct inquiry {
    rehearsal rehearsal;
    const watcher *watching;
    lookout post;
    glimpse glimpses[MAX_TEXT_NUMBERS];
    finding findings[MAX_TEXT_NUMBERS];
} inquiry;

/* Of the main script. Returns false if there is none, or no number to look for. */
bool inquiry_cue(const faro_game *game, const number_request *request, cue *made);
/* As preview_numbers. The watcher must pass all that it sees on to the next four. */
void inquiry_make(inquiry *asked, const faro_game *game, const number_request *request,
                  const watcher *watching);
void inquiry_begin_trial(rehearsal *of, faro_game *copy);
bool inquiry_watch_statement(rehearsal *of, scope *in, const frame *running, const statement *line);
void inquiry_watch_action(rehearsal *of, const sighting *seen);
void inquiry_end_trial(rehearsal *of);

#endif
