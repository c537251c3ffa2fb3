/* Where each piece belongs in its zone's plot. */
#ifndef PLAY_TABLE_SPREAD_H
#define PLAY_TABLE_SPREAD_H

#include "table/pieces.h"

/* Gives every piece its goal and its leader, and every plot its run of pieces. */
void spread_pieces(piece_set *set, plan *over, const match *played);
/* The part of a zone's plot that is not its caption. */
faro_ui_rect spread_room(const plot *of);
faro_ui_rect spread_slot(const plot *of, const match *played, int slot);

#endif
