/* A move that the player is putting together, pick by pick. */
#ifndef PLAY_TABLE_GESTURE_H
#define PLAY_TABLE_GESTURE_H

#include "stage/stage.h"

#define MAX_OPTIONS 8192

struct plot;
struct tabletop;

typedef struct gesture {
    faro_move move; /* with the picks so far. Its id is 0 until one is begun */
    int pick_count;
    faro_entity dragged;
    /* What the next pick can be. With no move begun: what a click or the drop can begin one with.
     */
    faro_value options[MAX_OPTIONS];
    int option_count;
    bool needs_list; /* some move cannot be made by the buttons and cards that show */
} gesture;

/* Drops any move that was begun. */
void gesture_reset(struct tabletop *table);
bool gesture_offers(const gesture *of, faro_value value);
bool gesture_has_picked(const gesture *in, faro_entity entity);
/* Lists the options afresh, unless the move is a command. */
void gesture_list_options(struct tabletop *table);
/* Marks the pieces that can be picked. */
void gesture_light(struct tabletop *table);
/* Begins a move, with its first pick unless that is 0. Like those below, it makes the move once
 * that is whole, or shows why it cannot be made. */
void gesture_begin(struct tabletop *table, stage *host, faro_id move, faro_entity first);
/* The same for a button's move, with the picks that the button gives. */
void gesture_press(struct tabletop *table, stage *host, const struct plot *button);
void gesture_pick(struct tabletop *table, stage *host, faro_value value);
void gesture_click(struct tabletop *table, stage *host, faro_entity entity);
/* A card in a slot stands for the slot too. */
faro_entity gesture_meant_by(const struct tabletop *table, faro_entity entity);
/* Offers the next pick, or with no move begun the moves, as a list. */
void gesture_list(struct tabletop *table);
/* Writes what is being asked for. */
void gesture_prompt(const struct tabletop *table, char *text, size_t size);

#endif
