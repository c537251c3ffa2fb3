/* Moves that are typed in words. */
#ifndef FARO_CLI_MOVE_WORDS_H
#define FARO_CLI_MOVE_WORDS_H

#include "menu.h"

/* Reads a move as the menu words it, as a replay does, or without its verb. Gives the moves that
 * the words leave open, which may be in `parsed`; or none, with the reason. */
menu_entry read_move_words(const viewpoint *view, const menu *choices, const char *words,
                           faro_move *parsed, text *reason);
/* Reads names from the menu, as in "dash flat out, dash", and steps past them. A name that is said
 * again means the next of its like. `moves` has room for one to a word. Returns how many it read.
 */
int read_move_names(const viewpoint *view, const menu *choices, const char **words,
                    faro_move *moves);

#endif
