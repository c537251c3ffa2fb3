/* The declarations that differ between two sides, and the part that each has played. */
#ifndef FARO_RECORD_RULE_CHANGES_H
#define FARO_RECORD_RULE_CHANGES_H

#include "faro/divergence.h"
#include "faro/trace.h"
#include "record/step_details.h"

/* A replay as it was recorded, or as its content plays it. */
typedef struct rule_side {
    const faro_replay *replay;
    bool is_played;
} rule_side;

/* Gives a list for the functions below. It is empty if a heading lists no rules. */
stored_list rule_changes_find(text_store *store, const rule_side sides[2]);

/* Notes those that a move has used. The trace is of the content of side 1's replay. */
void rule_changes_note_trace(stored_list changes, faro_trace *trace, faro_involvement as);
/* Notes those that the step which differs names. */
void rule_changes_note_details(stored_list changes, const step_details *details);

/* Fills in the rules of `info`, and its count of the unused. */
void rule_changes_rank(text_store *store, stored_list changes, faro_divergence_info *info);

#endif
