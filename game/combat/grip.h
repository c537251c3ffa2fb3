/* Taking a card from the hand and playing it, by click, by drag or by keys. What may be played,
 * and at what, is only ever read from the list of legal moves. */
#ifndef PLAY_COMBAT_GRIP_H
#define PLAY_COMBAT_GRIP_H

#include "stage.h"

typedef struct grip {
    faro_entity card;   /* that is held; 0 for none */
    bool needs_target;  /* for the held card */
    faro_entity target; /* a legal one, under the pointer or chosen by keys */
    bool by_keys;
    bool button_down; /* since the card was taken */
    bool dragged;
    faro_ui_point start;
    faro_entity focus;   /* the card that the arrow keys have reached */
    faro_entity refused; /* for the hand to shake, which then clears it */
} grip;

void grip_handle(grip *held, stage *host, const input *given);
bool grip_is_aiming(const grip *held);
bool grip_can_target(const grip *held, const match *played, faro_entity target);
bool card_is_playable(const match *played, faro_entity card);
bool any_card_is_playable(const match *played);

#endif
