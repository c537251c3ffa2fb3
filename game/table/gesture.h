/* A move that the player is putting together, pick by pick. */
#ifndef PLAY_TABLE_GESTURE_H
#define PLAY_TABLE_GESTURE_H

#include "stage.h"

#define MAX_OPTIONS 8192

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
/* Marks the pieces that can be picked. */
void gesture_light(struct tabletop *table);
/* Begins a move, with its first pick unless that is 0. Like those below, it makes the move once
 * that is whole, or shows why it cannot be made. */
void gesture_begin(struct tabletop *table, stage *host, faro_id move, faro_entity first);
void gesture_pick(struct tabletop *table, stage *host, faro_value value);
void gesture_click(struct tabletop *table, stage *host, faro_entity entity);
/* Returns false, and shows why, if no move can begin with the entity. */
bool gesture_lift(struct tabletop *table, stage *host, faro_entity entity);
/* Whether dropping what is dragged on the zone would begin a move, and if so which. */
faro_id gesture_move_for_drop(const struct tabletop *table, faro_id zone);
/* `target` is the entity under the pointer, or 0. */
void gesture_drop(struct tabletop *table, stage *host, faro_entity target, faro_ui_point point);
/* Offers the next pick, or with no move begun the moves, as a list. */
void gesture_list(struct tabletop *table);
/* Writes what is being asked for. */
void gesture_prompt(const struct tabletop *table, char *text, size_t size);

#endif
