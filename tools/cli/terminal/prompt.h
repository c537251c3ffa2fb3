/* Shows a person the position, and reads what they type until it is a move. */
#ifndef FARO_CLI_PROMPT_H
#define FARO_CLI_PROMPT_H

#include "viewpoint.h"

void add_position(text *page, const viewpoint *view);

/* These return false if the person quits, or the input ends. */
bool prompt_for_move(const viewpoint *view, faro_move *move);
/* Hides the screen from the person who sits down next. */
bool prompt_hand_over(int seat);

#endif
