/* Shows what the hero has gained and lost. It compares the game with how it last stood, so it
 * misses nothing, whichever action or script made the change. */
#ifndef PLAY_RUN_CHANGES_H
#define PLAY_RUN_CHANGES_H

#include "widgets/exhibit.h"

typedef enum change_type {
    CHANGE_GAINED,
    CHANGE_LOST,
    CHANGE_UPGRADED,
    CHANGE_ENCHANTED,
    CHANGE_TRANSFORMED,
    CHANGE_ALTERED
} change_type;

typedef struct change {
    change_type type;
    faro_entity item;
    exhibit shown;
    faro_ui_rect origin; /* where the player took it from, if so; it then flies without a pause */
    int slot;            /* in the row that is held up to be read */
    float age;           /* in seconds; negative while it waits its turn */
} change;

typedef struct changes {
    change *items;
    int count;
    int capacity;
    int row_length;
    faro_entity
        taken; /* what the player has just taken, used or dropped, and need not be told of */
    faro_ui_rect taken_from;
} changes;

void changes_free(changes *list);
/* Adds the differences between the hero's deck, relics and belt in two positions of a game. */
void changes_find(changes *list, const match *earlier, const match *now);
bool changes_update(changes *list, stage *host, float seconds);
/* Ends the pause of the row that is showing. */
void changes_hurry(changes *list);
/* Whether the item is on its way to the bar. */
bool changes_carry(const changes *list, faro_entity item);
void changes_draw(const changes *list, stage *host);

#endif
