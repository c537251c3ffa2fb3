/* A whole screen: the view for the scene, between the title and the moves. */
#ifndef FARO_CLI_SCREEN_H
#define FARO_CLI_SCREEN_H

#include "menu.h"

/* Numbers the moves as it lists them. */
void add_decision(text *page, const viewpoint *view, menu *choices);
/* The last position and the result, or the summary of a run. */
void add_ending(text *page, const viewpoint *view);
/* "The Keeper, act 2, floor 17", or else the count of moves. */
void add_progress(text *line, const viewpoint *view);

#endif
