/* The views that are about the program, and not about a scene of the game. */
#ifndef PLAY_MENUS_MENUS_H
#define PLAY_MENUS_MENUS_H

#include "screen/view.h"

extern const view title_menu;
extern const view pause_menu;
extern const view settings_menu;
extern const view mods_menu;
extern const view load_menu;
extern const view save_menu;
/* Who takes which seat. */
extern const view seats_menu;
/* Hides the table while the screen passes from one person to the next. */
extern const view hand_over_menu;

#endif
