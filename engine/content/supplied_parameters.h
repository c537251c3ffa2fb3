/* A script field's "supplied_by": the formulas without which its parameters have no value. */
#ifndef FARO_CONTENT_SUPPLIED_PARAMETERS_H
#define FARO_CONTENT_SUPPLIED_PARAMETERS_H

#include "content/compiler.h"

/* Checks the key in a field's declaration. Every field must have its shape. */
void check_suppliers(compiler *build, const field *part, const node *spec);
/* Warns of each parameter that a definition's script reads, though it leaves out the supplier.
 * Its fields must be compiled. */
void warn_of_unsupplied(compiler *build, const definition *of, const field *part, location where);

#endif
