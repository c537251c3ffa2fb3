/* Which of a definition's "values" anything reads, so that a description that has outlived its
 * effect can be told of. */
#ifndef FARO_CONTENT_VALUE_USES_H
#define FARO_CONTENT_VALUE_USES_H

#include "content/compiler.h"

/* Code reads a stat of the entity or definition `of`. */
void note_stat_reading(compiler *build, const expression *of, const stat_rule *stat);
/* Something has the stat itself in hand, and so may read it of anything. */
void note_stat_naming(compiler *build, faro_id stat);

/* Whether a later pack's patch wrote `value` than wrote `other`. This and the next two are for
 * while `build->pack` is the definition's. */
bool is_written_later(compiler *build, const node *value, const node *other);
/* Tells that the description `text` shows something that `cause` belies, at `cause` if a later
 * patch wrote that. */
void warn_of_description(compiler *build, const definition *of, const node *text, const node *cause,
                         const char *shown);
/* Tells that a description shows what its definition no longer does, at the patch that changed the
 * definition if there is one. */
void warn_of_stale_description(compiler *build, const definition *of, const node *spec,
                               const char *shown);
/* Once all the rules are compiled and noted. */
void warn_of_stale_descriptions(compiler *build);

#endif
