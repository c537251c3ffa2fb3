/* Any value as the player is shown it: a card, a relic, a creature, a word or a number. It is
 * described once, and can still be drawn when the game has moved on. */
#ifndef PLAY_WIDGETS_EXHIBIT_H
#define PLAY_WIDGETS_EXHIBIT_H

#include "stage/stage.h"
#include "widgets/tile.h"

typedef enum exhibit_form {
    EXHIBIT_CARD,
    EXHIBIT_BADGE,
    EXHIBIT_FIGURE,
    EXHIBIT_WORDS
} exhibit_form;

typedef struct exhibit {
    exhibit_form form;
    faro_id definition;
    char title[128];
    card_face face;                /* of any other than a card, only the description */
    badge badges[FARO_MAX_BADGES]; /* of a card, as on the table */
} exhibit;

/* The entity 0 is the back of a card. */
void exhibit_of_entity(exhibit *shown, const match *played, faro_entity entity);
void exhibit_of_definition(exhibit *shown, const match *played, faro_id definition);
void exhibit_of_value(exhibit *shown, const match *played, faro_type type, faro_value value);
/* The entity one level higher, or as it is if it has no level left. */
void exhibit_of_upgrade(exhibit *shown, const match *played, faro_entity entity);

/* All of it, in a rectangle of a card's shape unless it is words. */
void exhibit_draw(const exhibit *shown, stage *host, faro_ui_rect rect, bool chosen);
/* Its small picture. `look` may be NULL. */
void exhibit_draw_badge(const exhibit *shown, stage *host, faro_ui_rect rect,
                        const faro_ui_look *look);
/* Explains its keywords beside `anchor`. With `whole`, for something that is on the screen only by
 * its name or picture, it shows the thing itself too. */
void exhibit_draw_tooltip(const exhibit *shown, stage *host, faro_ui_rect anchor, bool whole);

#endif
