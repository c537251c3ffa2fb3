/* The cards on the screen: in the hand, being played, or on their way to a pile. */
#ifndef PLAY_COMBAT_CARDS_H
#define PLAY_COMBAT_CARDS_H

#include "stage/stage.h"
#include "widgets/card_face.h"

#define MAX_SHOWN_CARDS 256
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
    faro_ui_tween pulse; /* when it is changed */
    bool is_current;     /* its face has been read since the last move */
    faro_entity aimed;   /* what its face was read for */
} shown_card;

/* Those in the hand come in its order. */
typedef struct card_spread {
    shown_card items[MAX_SHOWN_CARDS];
    int count;
    faro_ui_point play_point; /* where a card is shown as it is played or made */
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
/* Gives a card of the hand a place in the fan. If that is full, its last card gives way. */
void cards_bring_forward(card_spread *spread, const match *played, faro_entity card);
/* At the end of the fight. */
void cards_sweep_away(card_spread *spread);
/* If `still`, cards fade instead of flying. */
bool cards_update(card_spread *spread, float seconds, bool still);
/* Shrinks it to nothing at a point. */
void card_dissolve(shown_card *card, faro_ui_point point);
void card_draw(const shown_card *card, const stage *host, faro_ui_colour tint);

#endif
