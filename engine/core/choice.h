/* A choice in the middle of an effect. Its frame waits while the seat picks one by one. */
#ifndef FARO_CORE_CHOICE_H
#define FARO_CORE_CHOICE_H

#include "core/state.h"

/* The waiting choice. Its candidates hold the picked ones first, then the rest. */
typedef struct choice {
    faro_value *candidates;
    int count;
    int picked;
    int minimum;
    int maximum;
    faro_type type;
    faro_id prompt;
    faro_id purpose;
    faro_entity cause;
    bool in_order; /* the candidates are shown as they lie, even in a face-down pile */
} choice;

/* Call it only while `state.choice` is set. */
choice choice_get(const faro_game *game);
/* Its prompt as the player reads it, valid until the game changes. */
const char *choice_prompt(const faro_game *game);

/* Takes a legal "pick" or "confirm", and lets the queue go on if that ends the choice. */
void choice_answer(faro_game *game, const faro_move *move);

#endif
