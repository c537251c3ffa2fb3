/* Taking a card or a tool and aiming it, by click, by drag or by keys. */
#ifndef PLAY_COMBAT_GRIP_H
#define PLAY_COMBAT_GRIP_H

#include "overlays/overlays.h"
#include "stage/stage.h"

typedef struct grip {
    faro_entity item;   /* the card or tool that is held; 0 for none */
    faro_id move;       /* that it is held for */
    bool needs_target;  /* for the held item */
    bool aims_at_rooms; /* alone: it is played as if it had no target, which opens the map */
    faro_entity target; /* a legal one, under the pointer or chosen by keys */
    bool by_keys;
    bool button_down; /* since the card was taken */
    bool dragged;
    faro_ui_point start;

    /* These outlast a hold. */
    faro_entity refused;     /* for the hand to shake, which then clears it */
    faro_entity last_target; /* where the keys start to aim */
} grip;

void grip_handle(grip *held, stage *host, const input *given);
/* Starts to aim a consumable or a relic. */
void grip_take_tool(grip *held, stage *host, faro_entity tool);
/* Plays a card of the hand or starts to aim it, as a click does; or else invokes it. */
void grip_take_card(grip *held, stage *host, faro_entity card, bool to_invoke);
void grip_release(grip *held);
bool grip_is_aiming(const grip *held);
bool grip_can_target(const grip *held, const match *played, faro_entity target);
bool region_is_fighter(const region *part);

#endif
