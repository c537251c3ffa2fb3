/* The moves of the last request that changed a game, with their events. A game keeps only those of
 * its last move, and who may see what must be judged at the time, so each viewer has a copy. */
#ifndef FARO_SERVE_JOURNAL_H
#define FARO_SERVE_JOURNAL_H

#include "serve/request.h"

typedef struct journal {
    arena memory;
    struct journal_step *first;
    struct journal_step *last;
} journal;

/* A move that is about to be made, while what it picks can still be named. */
typedef struct pending_move {
    int seat;
    bool is_choice;
    char text[FARO_MOVE_TEXT_SIZE];
    struct {
        faro_type type;
        faro_value value;
        char text[FARO_MOVE_TEXT_SIZE];
        unsigned seen_by; /* a bit for each seat */
    } picks[FARO_MAX_PICKS];
} pending_move;

void journal_clear(journal *told);
void journal_prepare(pending_move *pending, const faro_game *game, const faro_move *move);
/* Adds what the game has just done. `pending` is NULL for its set-up. */
bool journal_add(request *asked, const pending_move *pending);
/* The member "steps". */
void journal_write(const request *asked);

#endif
