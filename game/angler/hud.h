/* The day, the purse, the line's health and the prompts. */
#ifndef ANGLER_HUD_H
#define ANGLER_HUD_H

#include "effects.h"

void hud_paint(const painter *art);
/* What there is to read while the clock runs. */
void hud_paint_notices(const painter *art, const effects *heard);

#endif
