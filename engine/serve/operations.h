/* What a request can ask for. server.c lists them. */
#ifndef FARO_SERVE_OPERATIONS_H
#define FARO_SERVE_OPERATIONS_H

#include "serve/request.h"

/* catalogue.c */
extern const request_op definitions_operation, names_operation;
/* lifetime.c */
extern const request_op start_operation, load_operation, fork_operation, save_operation,
    free_operation;
/* playing.c */
extern const request_op view_operation, moves_operation, events_operation, check_operation,
    advise_operation, apply_operation, advance_operation, undo_operation, redo_operation;

/* Checks the field "with", before anything has changed. */
bool playing_check_extras(request *asked);
/* Lets the seated bots move, and replies with where the game stands and what "with" asks for. */
bool playing_go_on(request *asked);

#endif
