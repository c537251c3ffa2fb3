/* Reading a study's expressions in a game. None of this changes the game. */
#ifndef FARO_BALANCE_READINGS_H
#define FARO_BALANCE_READINGS_H

#include "balance/lab.h"

/* As the seat's player. 0 if `code` is NULL. Not for lists. */
faro_value read_as_seat(faro_game *game, const expression *code, int seat);
/* The same for a stage or a score, which without a value is the count of moves. */
faro_number read_metric(faro_game *game, const metric *of, int seat);
/* Replaces `ids`, a list of faro_value, with the definitions that the code gives. */
void read_definitions(faro_game *game, const expression *code, int seat, text_store *store,
                      stored_list *ids);
/* Adds each item of the value to `texts` as an option takes it. `it` is the code's one local. */
void read_texts(faro_game *game, const expression *code, faro_value it, text_store *store,
                stored_list *texts);
/* The definition of what a move picks first, or 0 if that is no entity or definition. */
faro_id picked_definition(const faro_game *game, const faro_move *move);

#endif
