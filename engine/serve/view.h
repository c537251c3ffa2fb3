/* A game's state as JSON, for the request's viewer. */
#ifndef FARO_SERVE_VIEW_H
#define FARO_SERVE_VIEW_H

#include "serve/descriptions.h"
#include "serve/request.h"

/* The members "game", "decision" and "result". */
void view_write_standing(request *asked);
/* The member "view". */
bool view_write(request *asked, bool with_texts);
/* With texts, their numbers are as they would land on `target`. */
void view_write_entity(request *asked, const char *key, faro_entity shown, bool with_texts,
                       faro_entity target, const told_intent *told);

#endif
