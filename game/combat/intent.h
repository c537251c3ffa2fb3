/* What an enemy or an ally means to do. */
#ifndef PLAY_COMBAT_INTENT_H
#define PLAY_COMBAT_INTENT_H

#include "faro/battler.h"
#include "widgets/icons.h"
#include "widgets/tooltip.h"

#define INTENT_MAX_STEPS 24
#define INTENT_MAX_SIGNS 4
#define INTENT_AMOUNT_SIZE 96
#define INTENT_HEIGHT 44.0F
#define SMALL_INTENT_HEIGHT 24.0F

typedef struct intent_sign {
    icon picture;
    char amount[INTENT_AMOUNT_SIZE];
    bool cancelled;
    faro_ui_colour colour; /* of the amount, for a blow at the creature's own side; else 0 */
} intent_sign;

/* A zeroed intent is none. */
typedef struct intent {
    faro_id move;
    faro_preview steps[INTENT_MAX_STEPS];
    int step_count;
    intent_sign signs[INTENT_MAX_SIGNS];
    int sign_count;
    int steps_left_out;
    int signs_left_out;
} intent;

/* `previewed` has had room for INTENT_MAX_STEPS. */
intent intent_of(const match *played, const faro_intent *previewed);
/* Draws its icons and numbers in a row, no wider than `room` if they can be. Returns that row. */
faro_ui_rect intent_draw(const intent *plan, faro_ui *ui, faro_ui_point centre, float room,
                         const faro_ui_look *look);
/* The same in a crowd: small, and without the icons that do not fit. An attack comes first. */
faro_ui_rect intent_draw_small(const intent *plan, faro_ui *ui, faro_ui_point centre, float room,
                               const faro_ui_look *look);
/* Its title, its own text and what it would do, but not its keywords. */
void intent_explain(const intent *plan, const match *played, faro_entity creature, tooltip *tip);

#endif
