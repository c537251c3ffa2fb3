/* Compares what one step did on two sides. */
#ifndef FARO_RECORD_DIFFERENCES_H
#define FARO_RECORD_DIFFERENCES_H

#include "faro/divergence.h"
#include "record/step_details.h"

typedef struct step_account {
    step_details details;
    stored_list before; /* the fields before the step, as far as they are known */
} step_account;

/* Both give lists of faro_difference. */
stored_list differing_fields(text_store *store, const step_account sides[2]);
stored_list differing_events(text_store *store, const step_account sides[2]);

/* About how many bytes details_mention looks through. */
size_t details_size(const step_details *details);
/* Whether the text names something in full or as an entity, and not just as a part of a name. */
bool details_mention(const step_details *details, const char *name);

#endif
