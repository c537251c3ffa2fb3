/* How a recorded game ended, for people and for programs. */
#ifndef FARO_CLI_OUTCOME_H
#define FARO_CLI_OUTCOME_H

#include "faro/game.h"
#include "text.h"

/* Adds a clause, such as "seat 0 won". */
void describe_outcome(text *line, faro_result result);
/* Adds the members "over" and "winners". */
void json_add_outcome(text *json, faro_result result);

#endif
