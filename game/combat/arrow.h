/* The arrow from a held card to where it is aimed. */
#ifndef PLAY_COMBAT_ARROW_H
#define PLAY_COMBAT_ARROW_H

#include "faro/ui.h"

void arrow_draw(faro_ui *ui, faro_ui_point from, faro_ui_point to, bool on_target);

#endif
