/* The scene in which a run is set up: characters, difficulty and modifiers. */
#ifndef FARO_CLI_NEW_RUN_VIEW_H
#define FARO_CLI_NEW_RUN_VIEW_H

#include "menu.h"

void show_new_run(text *page, sheet *rows, const viewpoint *view, menu *choices);

#endif
