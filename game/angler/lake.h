/* The picture of the lake. It only reads the game. */
#ifndef ANGLER_LAKE_H
#define ANGLER_LAKE_H

#include "paint.h"

/* Units of the screen to one of the lake. */
#define LAKE_SCALE 4.0F

/* What glides after the game's own values, in the lake's units. */
typedef struct lake_view {
    float camera; /* how far down it has followed the lure */
    float boat_x;
    faro_ui_point lure;
    float aim_y;
    float bend; /* of the rod, from -1, drawn back, to 1 */
    faro_ui_tween shake;
} lake_view;

void lake_update(lake_view *view, const faro_game *game, float seconds);
/* Puts the view where the game is, at once. */
void lake_settle(lake_view *view, const faro_game *game);
/* `share` is how much of the next tick has passed. */
void lake_paint(const lake_view *view, const painter *art, float share);
faro_ui_point lake_to_screen(const lake_view *view, faro_ui_point point);

#endif
