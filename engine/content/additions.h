/* The names that a pack gained in a later version. A pack that was written before that version does
 * not see them, so they cannot clash with its own or change what its bare names mean. */
#ifndef FARO_CONTENT_ADDITIONS_H
#define FARO_CONTENT_ADDITIONS_H

#include "content/gather.h"

/* Reads one version's names. It comes after the pack's kinds, whose keys it may use. */
void declare_additions(compiler *build, const named_spec *named);
/* Once all of the current pack's have been read. */
void sort_additions(compiler *build);

/* The version in which a pack added this name, unless the current pack requires that version or a
 * later one; else NULL. `in` gives the category and kind of the name. */
const char *version_hiding(const compiler *build, int pack_index, section in, const char *name);
const char *version_hiding_entry(const compiler *build, const entry *named);
/* Says how to get at such a name. `noun` is as in "stat". */
void report_hidden(compiler *build, location where, const char *noun, const char *name,
                   int pack_index, const char *version);

/* Once everything is declared: marks each one's entry, and reports those that name nothing. */
void link_additions(compiler *build);

#endif
