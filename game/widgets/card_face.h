/* The picture of a card. */
#ifndef PLAY_WIDGETS_CARD_FACE_H
#define PLAY_WIDGETS_CARD_FACE_H

#include "faro/show.h"
#include "widgets/tooltip.h"

/* At a scale of 1. */
#define CARD_WIDTH 200.0F
#define CARD_HEIGHT 280.0F
#define CARD_MAX_ENCHANTMENTS 3

typedef enum card_glow { CARD_UNLIT, CARD_PLAYABLE, CARD_CHOSEN } card_glow;

/* The picture of something that a card shows in small. */
typedef struct card_emblem {
    const char *title; /* NULL for none */
    const char *art;
} card_emblem;

typedef struct card_cost {
    char amount[FARO_NUMBER_TEXT_SIZE]; /* empty for none */
    int change;                         /* below 0 if it is less than usual, above if more */
} card_cost;

/* All that the picture depends on, so it can still be drawn once the card is gone. A zeroed face
 * is the back of a card. */
typedef struct card_face {
    const char *title;
    const char *art;
    const char *type_name;
    const char *type_title;
    faro_frame frame;
    faro_id definition;
    faro_entity entity; /* 0 for a definition */
    int level;
    faro_id rarity;
    int gems; /* for its rarity: none for the most common */
    card_cost cost;
    card_cost second_cost;
    card_emblem resource; /* that the second cost is paid in */
    card_emblem enchantments[CARD_MAX_ENCHANTMENTS];
    unsigned traits; /* a bit for each stat, such as "exhausts", that its description left out */
    faro_text description;
    /* The caller's to set. */
    card_glow glow;
    bool shines; /* its condition for glowing holds */
} card_face;

/* These preview the card's numbers, so call them when the game changes and not for each frame. */

/* With its numbers as they would land on `target`, which may be 0. */
void card_face_of_entity(card_face *face, const match *played, faro_entity card,
                         faro_entity target);
/* As it would be one level higher, with what would change marked. Returns false, and gives the card
 * as it is, if it has no level left. */
bool card_face_of_upgrade(card_face *face, const match *played, faro_entity card);
void card_face_of_definition(card_face *face, const match *played, faro_id definition);
void card_face_of_level(card_face *face, const match *played, faro_id definition, int level);
/* The stat that a card pays its second cost in, or 0. */
faro_id card_resource(const match *played, faro_id definition);
/* Adds its keywords, its enchantments and the reasons for a changed cost to a tooltip. */
void card_face_explain(const card_face *face, const match *played, tooltip *tip);

faro_ui_rect card_face_rect(faro_ui_point centre, float scale);
/* Each scale is rendered anew, so animate with the zoom of `look`, which may be NULL. */
void card_face_draw(const card_face *face, faro_ui *ui, faro_ui_point centre, float scale,
                    const faro_ui_look *look);

#endif
