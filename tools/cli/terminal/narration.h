/* Tells what a move did, from its events. */
#ifndef FARO_CLI_NARRATION_H
#define FARO_CLI_NARRATION_H

#include "viewpoint.h"

/* Adds the story of the move that led from view->earlier to view->game. */
void add_narration(text *page, const viewpoint *view, const faro_move *move);
/* The speech and hints of the set-up, of which nothing else is told. */
void add_opening_cues(text *page, const viewpoint *view);

#endif
