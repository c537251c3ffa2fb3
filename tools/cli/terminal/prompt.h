/* Shows a person the position, and answers what they type until it is a move. */
#ifndef FARO_CLI_PROMPT_H
#define FARO_CLI_PROMPT_H

#include "line_reader.h"
#include "storage.h"

/* These return false if the person quits, or the input ends. */
bool prompt_for_move(line_reader *input, const viewpoint *view, storage *kept, faro_move *move);
/* Hides the screen from the person who sits down next. */
bool prompt_hand_over(line_reader *input, int seat);

#endif
