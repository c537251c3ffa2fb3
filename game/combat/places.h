/* Where things are in the combat scene. */
#ifndef PLAY_COMBAT_PLACES_H
#define PLAY_COMBAT_PLACES_H

#include "screen/theme.h"

/* Where fighters stand. */
#define GROUND 428.0F
/* A card that is dropped above this line is played. */
#define HAND_LINE 490.0F

#define ENERGY_POINT ((faro_ui_point){66, 574})
#define DRAW_POINT ((faro_ui_point){52, 672})
#define DISCARD_POINT ((faro_ui_point){1226, 672})
#define EXHAUST_POINT ((faro_ui_point){1148, 672})
#define MORE_CARDS_RECT ((faro_ui_rect){1112, 506, 152, 40})
#define END_TURN_RECT ((faro_ui_rect){1112, 556, 152, 52})

#endif
