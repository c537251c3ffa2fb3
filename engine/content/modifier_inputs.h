/* Finds what modifiers read, so that the recompute pass need run only when one
 * of those things changes. */
#ifndef FARO_CONTENT_MODIFIER_INPUTS_H
#define FARO_CONTENT_MODIFIER_INPUTS_H

#include "content/compiler.h"

/* Marks the stats, zones and kinds that stir the pass, and gives the observer its inputs. A
 * modifier that reads anything else stays restless. It needs all abilities compiled, and comes
 * before places and stats are finished. */
void mark_modifier_inputs(compiler *build);

#endif
