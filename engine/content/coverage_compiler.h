/* What counts as reaching a definition, and the probes that note when its code runs. */
#ifndef FARO_CONTENT_COVERAGE_COMPILER_H
#define FARO_CONTENT_COVERAGE_COMPILER_H

#include "content/compiler.h"

/* These do nothing unless the compiler is `probing`. Statements move, so nothing may point at one
 * yet. */
void probe_field(compiler *build, const definition *of, const field *part, location where);
void probe_ability(compiler *build, const definition *of, ability *probed, location where);

/* Checks what kinds, signals and zones say of coverage, and keeps it if the compiler is probing. */
void compile_coverage(compiler *build);

#endif
