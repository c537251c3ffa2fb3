/* Where things are in the combat scene. */
#ifndef PLAY_COMBAT_PLACES_H
#define PLAY_COMBAT_PLACES_H

#include "theme.h"

#define TOP_BAR_HEIGHT 48.0F
/* Where fighters stand. */
#define GROUND 428.0F
#define HERO_X 220.0F
#define ENEMIES_LEFT 560.0F
#define ENEMIES_RIGHT 1260.0F
/* A card that is dropped above this line is played. */
#define HAND_LINE 490.0F

/* Between the hero and the enemies, where a card hides neither. */
#define PLAY_POINT ((faro_ui_point){452, 290})
#define AIM_POINT ((faro_ui_point){452, 440})
#define ENERGY_POINT ((faro_ui_point){104, 578})
#define DRAW_POINT ((faro_ui_point){56, 668})
#define DISCARD_POINT ((faro_ui_point){1224, 668})
#define EXHAUST_POINT ((faro_ui_point){1146, 668})
#define END_TURN_RECT ((faro_ui_rect){1112, 552, 152, 52})

#endif
