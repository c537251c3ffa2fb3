/* What a replay keeps of a step only to explain a difference: the fields that it changed, and its
 * events. */
#ifndef FARO_RECORD_STEP_DETAILS_H
#define FARO_RECORD_STEP_DETAILS_H

#include "record/state_fields.h"
#include "json/json_writer.h"

/* Of one step. The rest are counted. */
enum { DETAILED_EVENT_LIMIT = 200 };

typedef struct step_details {
    stored_list changes; /* of named_text */
    stored_list events;  /* of named_text: the signal, and its fields */
} step_details;

/* Sees a step from both sides. It plays the move in a copy, so the game need keep no events. */
typedef struct witness {
    faro_game *before;
    faro_game *copy;
    bool has_events;
} witness;

/* Returns false if memory runs out. It is to be freed either way. */
bool witness_create(witness *made, const faro_content *content);
void witness_free(witness *freed);
/* Call these just before and just after the game gets the move. */
void witness_begin(witness *by, const faro_game *game, const faro_move *move);
step_details witness_end(const witness *by, text_store *store, const faro_game *game);

step_details details_of_set_up(text_store *store, const faro_game *game);

/* Adds the members "changes" and "events" to an open object, where there are any. */
void write_details(json_writer *writer, text_store *store, const step_details *details);
/* What is malformed is skipped. */
step_details read_details(text_store *store, const node *line);

#endif
