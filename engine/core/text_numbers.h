/* The numbers of a description that stand for a statement, as rehearsals find them. */
#ifndef FARO_CORE_TEXT_NUMBERS_H
#define FARO_CORE_TEXT_NUMBERS_H

#include "core/entities.h"
#include "core/text.h"

enum { MAX_TEXT_NUMBERS = 32 };

typedef struct text_number {
    const text_piece *piece;
    faro_entity speaker; /* whose description it is in */
    bool found;
    faro_preview preview;
} text_number;

/* Resolves the main script of `of` as `self`, and then whatever else the numbers stand for. */
void preview_numbers(const faro_game *game, const entity *self, const definition *of,
                     faro_entity target, text_number *numbers, int count);

#endif
