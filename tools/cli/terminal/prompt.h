/* Shows a person the position, and answers what they type until it is a move. */
#ifndef FARO_CLI_PROMPT_H
#define FARO_CLI_PROMPT_H

#include "line_reader.h"
#include "reloader.h"
#include "storage.h"

/* One move, or several picks of one choice. */
typedef struct typed_moves {
    faro_move items[LINE_SIZE / 2];
    int count;
} typed_moves;

/* These return false if the person quits, or the input ends. The first also does if a reload
 * falls due between two lines. */
bool prompt_for_move(line_reader *input, const viewpoint *view, storage *kept, reloader *files,
                     typed_moves *typed);
/* Hides the screen from the person who sits down next. */
bool prompt_hand_over(line_reader *input, const viewpoint *view, int seat);

#endif
