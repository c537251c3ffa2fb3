/* Finding the statements that a number in a description stands for. */
#ifndef FARO_CONTENT_TEXT_SITES_H
#define FARO_CONTENT_TEXT_SITES_H

#include "content/compiler.h"
#include "core/text.h"

/* What a placeholder asks for: the amount of an action, or else an expression. */
typedef struct text_subject {
    const action *named;
    const expression *value;
    const field *scope; /* whose parameters `value` may read */
} text_subject;

bool subjects_are_equal(const text_subject *left, const text_subject *right);

/* Gives a piece the use with this rank, from 0, or the last that there is. With `takes_rest` it
 * also gets the later uses by the same action. Returns false if there is none. */
bool link_to_sites(compiler *build, const definition *of, const text_subject *subject, int rank,
                   bool takes_rest, text_piece *piece);

#endif
