/* What goes where just now: each widget, once for each seat that it is about. */
#ifndef PLAY_TABLE_PLAN_H
#define PLAY_TABLE_PLAN_H

#include "faro/table.h"
#include "faro/ui.h"
#include "match/match.h"

#define MAX_PLOTS 320
#define PLOT_TEXT_SIZE 512
#define PLOT_TITLE_SIZE 128

typedef struct plot {
    faro_widget widget;
    const faro_widget *source; /* in the content; NULL if the table made it up */
    int seat;                  /* FARO_NO_SEAT for the game */
    faro_ui_rect rect;
    faro_entity holder; /* the seat's player, or the game */
    faro_zone zone;
    faro_sight sight;
    bool is_available; /* a button's move */
    char text[PLOT_TEXT_SIZE];
    char title[PLOT_TITLE_SIZE]; /* with its seat or its picks; empty for the widget's own */
    /* Of a zone, once its pieces are spread: their run in the order of drawing, and their size. */
    int first;
    int count;
    float card_width;
    bool overflows;
    bool has_options; /* some of its cards can be picked, so the others are dimmed */
} plot;

typedef struct plan {
    faro_id scene;
    faro_id layout;
    int mover;
    bool is_automatic;
    plot plots[MAX_PLOTS];
    int count;
} plan;

void plan_make(plan *made, const match *played, int watched);
/* Returns NULL if the plan is full. */
plot *plan_add(plan *to, const match *played, faro_widget widget, int seat, faro_ui_rect rect);
/* The first plot of a type with that id and holder; 0 stands for any. NULL if there is none. */
const plot *plan_find(const plan *in, faro_widget_type type, faro_id id, faro_entity holder);
const plot *plan_find_zone(const plan *in, faro_zone zone);
/* The name or the seat panel of a player or the game, or NULL. */
const plot *plan_find_plate(const plan *in, faro_entity holder);
/* Whether it shows cards that the viewer holds: their zone "hand", or one of theirs as a fan. */
bool plot_is_hand(const plot *of, const match *played);
/* Around all such plots; empty if there are none. */
faro_ui_rect plan_hand_area(const plan *in, const match *played);
/* The value of a button's region. Its low half is the move. */
faro_value plot_button_value(const plan *in, const plot *button);
/* The first button whose region has that value, or NULL. */
const plot *plan_find_button(const plan *in, faro_value value);
/* Whether the move is a button's, and begins with the picks that the button gives. */
bool plot_begins(const plot *button, const faro_move *move);
const char *plot_title(const plot *of, const match *played);

#endif
