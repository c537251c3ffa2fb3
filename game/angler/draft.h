/* The cards on offer in the evening. */
#ifndef ANGLER_DRAFT_H
#define ANGLER_DRAFT_H

#include "paint.h"

enum { MAX_OFFERS = 4, MAX_CHANGES = 3 };

typedef struct offer {
    faro_move move;
    faro_id card;
    int level; /* that it would have */
    int change_count;
    char changes[MAX_CHANGES][160];
} offer;

/* Tries each legal move in a fork, to say what it would change. Returns how many there are. */
int draft_list(faro_game *game, offer offers[MAX_OFFERS]);
void draft_paint(const painter *art, const offer *item, faro_ui_rect rect, bool is_lit);

#endif
