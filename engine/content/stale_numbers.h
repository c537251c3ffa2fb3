/* Tells of a number that is typed into a description, where the effect has another. */
#ifndef FARO_CONTENT_STALE_NUMBERS_H
#define FARO_CONTENT_STALE_NUMBERS_H

#include "content/compiler.h"

/* Once all the rules are compiled. */
void warn_of_stale_numbers(compiler *build);

#endif
