/* Compiling the actions that give cues, and hints. */
#ifndef FARO_CONTENT_CUE_COMPILER_H
#define FARO_CONTENT_CUE_COMPILER_H

#include "content/script_compiler.h"

void declare_cue_forms(compiler *build);
/* Such a form compiles its own "if", which only a game that keeps events then asks. */
bool is_cue_form(const form *asked);
/* Whether the context's statements from `first` on are. */
bool are_all_cues(const context *in, int first);
/* Appends a signal_cues to `found` for each member of a "cues", which may be NULL. The context must
 * be new. */
void compile_cues(context in, const node *cues, vector *found);
void compile_hint(compiler *build, void *record, const node *spec);

#endif
