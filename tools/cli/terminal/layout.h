/* What the table that lays out the scene says, where that also helps a reader. */
#ifndef FARO_CLI_LAYOUT_H
#define FARO_CLI_LAYOUT_H

#include "faro/table.h"

/* The table of the scene that the game is in, or 0. */
faro_id layout_of(const faro_game *game);
/* Its first widget about a zone, stat or move; a zeroed one if it has none. */
const faro_widget *layout_widget(const faro_game *game, faro_widget_type type, faro_id id);
/* What follows a card's name: " *" if its zone's widget raises it, and else nothing. */
const char *layout_mark(const faro_game *game, faro_entity card);

#endif
