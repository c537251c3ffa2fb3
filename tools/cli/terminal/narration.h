/* Tells what a move did, from its events. */
#ifndef FARO_CLI_NARRATION_H
#define FARO_CLI_NARRATION_H

#include "viewpoint.h"

/* Adds the story of the move that led from view->earlier to view->game. */
void add_narration(text *page, const viewpoint *view, const faro_move *move);

#endif
