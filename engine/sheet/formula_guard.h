/* Apostrophes that keep a spreadsheet from taking text for a formula, a number or a date. */
#ifndef FARO_SHEET_FORMULA_GUARD_H
#define FARO_SHEET_FORMULA_GUARD_H

#include "content/compiler.h"

const char *guard_add(compiler *build, const char *text);
/* The exact inverse. Any other apostrophe stays. */
const char *guard_remove(compiler *build, const char *text);

#endif
