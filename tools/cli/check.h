/* What `faro check` does, for the commands that begin with it. */
#ifndef FARO_CLI_CHECK_H
#define FARO_CLI_CHECK_H

#include "invocation.h"

/* Loads the game with its tests, without them, and in each of its languages. Returns whether it
 * loads. What the library has to say stays in the report. */
bool check_content(invocation *call);

#endif
