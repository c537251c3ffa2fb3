/* Apostrophes that keep a spreadsheet from taking text for a formula, a number or a date. */
#ifndef FARO_SHEET_FORMULA_GUARD_H
#define FARO_SHEET_FORMULA_GUARD_H

#include "content/compiler.h"

/* Whether one goes before the byte `at` of the text. */
bool guard_is_needed(const char *text, const char *at);
/* Takes exactly those away. Any other apostrophe stays. */
const char *guard_remove(compiler *build, const char *text);

#endif
