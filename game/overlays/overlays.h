/* The views that can stand in front of any scene. The stage opens the one that is called for. */
#ifndef PLAY_OVERLAYS_OVERLAYS_H
#define PLAY_OVERLAYS_OVERLAYS_H

#include "match/match.h"
#include "screen/view.h"

/* A choice in the middle of an effect. */
extern const view picker_overlay;
/* Open it with a zone. */
extern const view pile_overlay;
extern const view fault_overlay;
extern const view ending_overlay;

/* Whether every move has faulted, so that recovering is the only one left. */
bool fault_needs_recovery(match *played);

#endif
