/* A pack's changes to what other packs declare. They are made to the JSON, before it is declared.
 */
#ifndef FARO_CONTENT_PATCHES_H
#define FARO_CONTENT_PATCHES_H

#include "content/gather.h"

/* `by_pack` holds a vector of gathered_item for each pack, sorted by category and name. */
void apply_patches(compiler *build, vector *by_pack);

/* 0 if there is none. */
int last_patching_pack(const compiler *build);

/* Reports a name that is missing because a patch deleted it, and returns whether it did. */
bool report_deleted(compiler *build, faro_category category, const char *name, location where);

/* The names in a patch mean what they do in its own pack, wherever they end up. Between these two,
 * names are looked up for the pack that wrote what stands at `where`. */
authorship begin_authorship(compiler *build, location where);
void end_authorship(compiler *build, authorship outer);
/* The pack for which names are looked up now. */
int author_of_names(const compiler *build);

#endif
