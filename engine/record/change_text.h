/* The changes of a step as a replay stores them. Most are one text each, "hand = ... -jab#12".
 * Entities whose same fields have changed share a row, "jab#12 jab#13: cost=0|1 upgraded=true". */
#ifndef FARO_RECORD_CHANGE_TEXT_H
#define FARO_RECORD_CHANGE_TEXT_H

#include "record/state_fields.h"

/* From a list of named_text to one of `const char *`. */
stored_list changes_to_texts(text_store *store, stored_list changes);
/* A row stands for each of its entities with each of its fields, so a short one can ask for any
 * amount of memory. The rows of one step may spell out this much. */
enum { ROWS_MEBIBYTE_LIMIT = 8, ROOM_FOR_ROWS = ROWS_MEBIBYTE_LIMIT << 20 };

/* Appends what one of those says to a list of named_text. What is malformed is skipped, as are rows
 * once they have used up `room`. */
void changes_from_text(text_store *store, const char *text, stored_list *changes, int64_t *room);

#endif
