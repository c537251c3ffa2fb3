/* The bots that look ahead. They only ever play deals made for their seat, and so cannot cheat. */
#ifndef FARO_SIM_SEARCH_H
#define FARO_SIM_SEARCH_H

#include "sim/bot.h"

/* Room for a search of so many playouts. Returns NULL if memory runs out. */
search *search_create(const faro_content *content, int playouts);
void search_destroy(search *work);

/* For a bot of the style BOT_GREEDY or BOT_SEARCH. */
const faro_move *search_choose(faro_bot *bot, faro_game *game);

#endif
