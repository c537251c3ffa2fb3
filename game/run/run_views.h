/* The views of the scenes of a run, and those that its top bar opens. */
#ifndef PLAY_RUN_RUN_VIEWS_H
#define PLAY_RUN_RUN_VIEWS_H

#include "match/match.h"
#include "screen/view.h"

extern const view new_run_view;
/* The starting bonus, a rest site, an event, and any other scene that has only options. */
extern const view options_view;
extern const view map_view;
extern const view rewards_view;
extern const view shop_view;
/* For a scene that is only passed through, and shows if a choice holds the game up there. */
extern const view passage_view;

/* The map, to look at from another scene. */
extern const view map_overlay;
/* What can be done with a consumable or a relic. Open it with that. */
extern const view tool_menu;
extern const view summary_view;

bool options_view_suits(match *played);

#endif
