/* The core's own pack, which every other pack uses without saying so. */
#ifndef FARO_CONTENT_CORE_PACK_H
#define FARO_CONTENT_CORE_PACK_H

#include "content/compiler.h"

extern const faro_native_pack core_pack;

/* Fills in the content's core_names: the kinds first, since reading the rest needs them. */
void bind_core_kinds(compiler *build);
void bind_core_names(compiler *build);

#endif
