/* Which of a definition's "values" anything reads, so that a description that has outlived its
 * effect can be told of. */
#ifndef FARO_CONTENT_VALUE_USES_H
#define FARO_CONTENT_VALUE_USES_H

#include "content/compiler.h"

/* Code reads a stat of the entity or definition `of`. */
void note_stat_reading(compiler *build, const expression *of, const stat_rule *stat);
/* Something has the stat itself in hand, and so may read it of anything. */
void note_stat_naming(compiler *build, faro_id stat);

/* Tells that a description shows what its definition no longer does, at the patch that changed the
 * definition if there is one. Call it while `build->pack` is the definition's. */
void warn_of_stale_description(compiler *build, const definition *of, const node *spec,
                               const char *shown);
/* Once all the rules are compiled and noted. */
void warn_of_stale_descriptions(compiler *build);

#endif
