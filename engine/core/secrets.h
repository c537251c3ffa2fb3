/* What a preview may not know: cards whose place or order is hidden, and the dice to come. A copy
 * of the game forgets them, and has them dealt by steered dice once they are seen to matter. */
#ifndef FARO_CORE_SECRETS_H
#define FARO_CORE_SECRETS_H

#include "core/dice_search.h"
#include "core/entities.h"

typedef struct secret_place {
    uint16_t pool;  /* the first of the places whose cards can be mistaken for its own, or 0 */
    uint16_t depth; /* of a pool: how many of its cards, from the top, have mattered */
    bool unseen;    /* its cards are hidden, and not just their order */
} secret_place;

typedef struct secrets {
    bool has_luck; /* a stream has been rolled, which cannot be steered */
    bool has_grown;
    secret_place places[MAX_PLACES];
} secrets;

/* Finds what is hidden from any of the seats, a bit for each. */
void secrets_find(secrets *hidden, faro_game *game, uint8_t seats);
/* For a fresh copy, whose dice are steered. */
void secrets_deal(const secrets *hidden, faro_game *copy);
void secrets_note_reading(secrets *hidden, faro_value place_index);
/* After a trial: notes what it took from the piles and the streams. */
void secrets_note_use(secrets *hidden, const faro_game *copy, const faro_game *game);

/* Lets steered dice choose the first `depth` of some entities, given by their indices. */
void steer_order(faro_game *copy, faro_value *order, int count, int depth);

#endif
