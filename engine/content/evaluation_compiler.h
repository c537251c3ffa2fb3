/* A scenario's "evaluation", for the bots that look ahead. */
#ifndef FARO_CONTENT_EVALUATION_COMPILER_H
#define FARO_CONTENT_EVALUATION_COMPILER_H

#include "content/context.h"
#include "core/evaluation.h"

/* `in` is a player's. Gives NULL if `given` is. */
const evaluation *compile_evaluation(context *in, const node *given);

#endif
