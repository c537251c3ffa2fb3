/* Compiling what a definition says about the show: its cues, music and bar layers. */
#ifndef FARO_CONTENT_PRESENTATION_COMPILER_H
#define FARO_CONTENT_PRESENTATION_COMPILER_H

#include "content/context.h"

#define PRESENTATION_KEYS "cues music bar_layer hidden"

/* The member of a spec with one of those keys, unless the kind has a stat or field of that name,
 * which then keeps it. Else NULL. */
const node *presentation_member(compiler *build, const definition *of, const node *spec,
                                const char *key);
void compile_presentation(compiler *build, definition *of, const node *spec);

#endif
