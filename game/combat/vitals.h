/* What lies below a fighter: its health bar, its block and its statuses. */
#ifndef PLAY_COMBAT_VITALS_H
#define PLAY_COMBAT_VITALS_H

#include "combat/fighters.h"

#define VITALS_BOTTOM 492.0F
/* From a fighter's feet to the bottom of its statuses, in a crowd. */
#define SMALL_VITALS_HEIGHT 42.0F

float vitals_bar_bottom(const fighter *shown);
/* Its statuses get regions if it `answers`. */
void vitals_draw(const fighter *shown, stage *host, const faro_ui_look *look, bool answers);
/* Returns false unless it shows that status. */
bool vitals_locate(const fighter *shown, faro_entity status, faro_ui_rect *rect);
/* How many of its statuses have a place. The rest stand behind a count. */
int vitals_status_count(const fighter *shown);

#endif
