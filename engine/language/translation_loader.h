/* Finding the PO files in packs, and taking in those of one language. */
#ifndef FARO_LANGUAGE_TRANSLATION_LOADER_H
#define FARO_LANGUAGE_TRANSLATION_LOADER_H

#include "content/compiler.h"

/* Before anything is compiled. `wanted` is as `language` in faro_load_options. */
void read_translations(compiler *build, const char *wanted);
/* Whether a pack has translations and nothing that rules could depend on. */
bool pack_only_translates(const pack *each);

#endif
