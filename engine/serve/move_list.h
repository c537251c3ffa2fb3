/* Moves as a viewer is offered them, and as a request names them. */
#ifndef FARO_SERVE_MOVE_LIST_H
#define FARO_SERVE_MOVE_LIST_H

#include "serve/request.h"

/* The members "moves" and "commands", which are empty for a seat that is not to move. */
bool move_list_write(request *asked);
/* The members of one item of "moves". */
void move_list_write_one(const request *asked, const faro_move *move);
/* The legal move that the fields "move" and "arguments", or "index", stand for. */
bool move_list_read(request *asked, faro_move *move);

#endif
