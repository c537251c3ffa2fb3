/* The picture of a card. */
#ifndef PLAY_WIDGETS_CARD_FACE_H
#define PLAY_WIDGETS_CARD_FACE_H

#include "widgets/tooltip.h"

/* At a scale of 1. */
#define CARD_WIDTH 200.0F
#define CARD_HEIGHT 280.0F

typedef enum card_glow { CARD_UNLIT, CARD_PLAYABLE, CARD_CHOSEN } card_glow;

/* All that the picture depends on, so it can still be drawn once the card is gone. A zeroed face
 * is the back of a card. */
typedef struct card_face {
    const char *title;
    const char *art;
    const char *type_name;
    const char *type_title;
    char cost[FARO_NUMBER_TEXT_SIZE]; /* empty for a card that cannot be played at all */
    faro_ui_colour cost_colour;
    card_glow glow;
    unsigned traits; /* a bit for each of the stats, such as "exhausts", that it has */
    faro_text description;
} card_face;

/* With its numbers as they would land on `target`, which may be 0. */
void card_face_of_entity(card_face *face, const match *played, faro_entity card,
                         faro_entity target);
void card_face_of_definition(card_face *face, const match *played, faro_id definition);

faro_ui_rect card_face_rect(faro_ui_point centre, float scale);
/* Each scale is rendered anew, so animate with the zoom of `look`, which may be NULL. */
void card_face_draw(const card_face *face, faro_ui *ui, faro_ui_point centre, float scale,
                    const faro_ui_look *look);
/* Adds its keywords to a tooltip. */
void card_face_explain(const card_face *face, const match *played, tooltip *tip);

#endif
