/* The functions that the compiler knows itself. `called` is always one of them. */
#ifndef FARO_CONTENT_EXPRESSION_FUNCTIONS_H
#define FARO_CONTENT_EXPRESSION_FUNCTIONS_H

#include "content/expression_compiler.h"

int built_in_least_arguments(const function *called);
int built_in_most_arguments(const function *called);
/* The call has a number of arguments that is within those. */
const expression *compile_built_in(context *in, const function *called, const syntax *call,
                                   value_type hint);

#endif
