/* The preview that a rule gets: a dry walk through a script, which runs the pure part of every
 * interceptor. It is cheap, and can be asked for in the middle of anything, but each action is seen
 * as if it came first, all dice come up low, and no weighted branch is taken. */
#ifndef FARO_CORE_ESTIMATE_H
#define FARO_CORE_ESTIMATE_H

#include "core/rehearsal.h"

/* Fills at most `capacity`, and returns how many it filled. Within another estimate, it is 0. */
int estimate_script(const cue *wanted, faro_preview *previews, int capacity);

#endif
