/* The cards on the screen: in the hand, being played, or on their way to a pile. */
#ifndef PLAY_COMBAT_CARDS_H
#define PLAY_COMBAT_CARDS_H

#include "widgets/card_face.h"

#define MAX_SHOWN_CARDS 128
#define HAND_SCALE 0.74F

typedef struct pose {
    faro_ui_point centre;
    float angle;
    float scale;
    float fade;
} pose;

typedef enum card_place { CARD_IN_HAND, CARD_IN_PLAY, CARD_LEAVING } card_place;

typedef struct shown_card {
    faro_entity entity; /* 0 once it is leaving */
    card_face face;
    card_place place;
    pose now;
    pose goal;
    pose rest;           /* its place in the hand, or where it waits before it leaves */
    faro_ui_tween wait;  /* so that it can be read first */
    faro_ui_tween shake; /* when it is refused */
} shown_card;

/* Those in the hand come in its order. */
typedef struct card_spread {
    shown_card items[MAX_SHOWN_CARDS];
    int count;
} card_spread;

/* Returns NULL if it is not shown. */
shown_card *cards_find(card_spread *spread, faro_entity entity);
/* Flies a card between two zones, either of which may be 0. A hidden card is 0. */
void cards_move(card_spread *spread, const match *played, faro_entity card, faro_id definition,
                faro_zone from, faro_zone to);
/* Flies a few backs from the discard pile to the draw pile. */
void cards_shuffle(card_spread *spread);
/* Makes the hand, and what is being played, those of the game. */
void cards_catch_up(card_spread *spread, const match *played);
bool cards_update(card_spread *spread, float seconds);
void card_draw(const shown_card *card, faro_ui *ui, faro_ui_colour tint);

#endif
