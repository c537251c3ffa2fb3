/* The answer to "hint". */
#ifndef FARO_CLI_ADVICE_VIEW_H
#define FARO_CLI_ADVICE_VIEW_H

#include "menu.h"

/* Thinks, for FARO_ADVICE_SECONDS at most. `choices` must have been listed on the screen. */
void add_advice(text *page, const viewpoint *view, const menu *choices);

#endif
