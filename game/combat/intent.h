/* What an enemy means to do. */
#ifndef PLAY_COMBAT_INTENT_H
#define PLAY_COMBAT_INTENT_H

#include "widgets/tooltip.h"

#define INTENT_MAX_STEPS 12
#define INTENT_HEIGHT 44.0F

/* A zeroed intent is none. */
typedef struct intent {
    faro_id move;
    faro_preview steps[INTENT_MAX_STEPS];
    int step_count;
} intent;

intent intent_of(const match *played, faro_entity enemy);
/* Whether it hurts the hero. */
bool intent_is_hostile(const intent *plan, const match *played);
/* Draws its icons and numbers in a row, no wider than `room` if they can be. Returns that row. */
faro_ui_rect intent_draw(const intent *plan, faro_ui *ui, const match *played, faro_ui_point centre,
                         float room);
void intent_explain(const intent *plan, const match *played, faro_entity enemy, tooltip *tip);

#endif
