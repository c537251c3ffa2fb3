/* The views that can stand in front of any scene. The stage opens the one that is called for. */
#ifndef PLAY_OVERLAYS_OVERLAYS_H
#define PLAY_OVERLAYS_OVERLAYS_H

#include "match/match.h"
#include "screen/view.h"

#define INVOKE_KEY 'i'
#define INVOKE_BUTTON FARO_UI_KEY_PAD_X

/* A choice in the middle of an effect. */
extern const view picker_overlay;
/* Open it with a zone. */
extern const view pile_overlay;
/* The same for the hand in a fight. A card that is chosen there becomes the run display's
 * `card_to_take`. */
extern const view hand_overlay;
extern const view fault_overlay;
extern const view ending_overlay;

/* Whether every move has faulted, so that recovering is the only one left. */
bool fault_needs_recovery(match *played);

#endif
