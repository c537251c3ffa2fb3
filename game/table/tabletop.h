/* All that the table's view keeps. */
#ifndef PLAY_TABLE_TABLETOP_H
#define PLAY_TABLE_TABLETOP_H

#include "table/callouts.h"
#include "table/chooser.h"
#include "table/gesture.h"
#include "table/move_log.h"
#include "table/numbers.h"
#include "table/pieces.h"
#include "table/plan.h"
#include "table/playback.h"

typedef struct tabletop {
    match *played;
    int viewer;
    int watched; /* the opponent whose zones show, where only one's do */
    plan plan;
    piece_set pieces;
    playback playback;
    numbers numbers;
    callouts callouts;
    gesture gesture;
    chooser chooser;
    /* What is shown of the region under the pointer, until that or the game changes. */
    region inspected;
    card_face enlarged;
    tooltip tip;
} tabletop;

/* Makes all that is shown agree with the game. */
void tabletop_catch_up(tabletop *table);
/* Whether the viewer is to make a move of the scene. */
bool tabletop_is_asked(const tabletop *table);

#endif
