/* The widgets that content puts at the places of views. A shelf is one such place on the screen:
 * its widgets stand in rows, and those that do not fit stand behind a count. */
#ifndef PLAY_SHELVES_SHELVES_H
#define PLAY_SHELVES_SHELVES_H

#include "match/backlog.h"
#include "shelves/move_draft.h"
#include "stage/stage.h"

typedef struct shelves shelves;

typedef struct shelf {
    const char *place;  /* its name, which must last */
    faro_entity target; /* if the place is there for each entity of a zone */
    faro_ui_rect rect;
    faro_ui_align align;
    bool stands;     /* on the bottom of `rect`, and grows upwards */
    bool is_aiming;  /* only the entities of zones answer to the pointer */
    bool is_centred; /* in the height of `rect`, which has room for one row */
} shelf;

/* Returns NULL if memory runs out. Free it with free. */
shelves *shelves_create(void);
/* Call it when the game is left for another. */
void shelves_forget(shelves *shown);
/* Follows the game, but for what the scene is yet to act out. Returns whether anything moved. */
bool shelves_update(stage *host, float seconds, bool scene_is_behind);
/* Call it with each event as it is acted out. */
void shelves_follow(stage *host, const faro_event *event, const backlog *coming);

/* Whether any widget is shown at a place that is there once. */
bool shelves_have(const stage *host, const char *place);
void shelves_draw(stage *host, const shelf *where);
/* Draw this last of all. */
void shelves_draw_tooltip(stage *host);
/* Asks for the picks that are still open, and makes the move. */
typedef void move_maker(stage *host, move_draft begun);
/* Returns whether the input was a widget's. */
bool shelves_handle(stage *host, const input *given, move_maker *make_move);
/* Where an entity of a zone was last drawn. Returns false if it is not shown. */
bool shelves_locate(const stage *host, faro_entity entity, faro_ui_rect *rect);

#endif
