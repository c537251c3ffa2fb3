/* Texts, pictures and previews as JSON. */
#ifndef FARO_SERVE_DESCRIPTIONS_H
#define FARO_SERVE_DESCRIPTIONS_H

#include "serve/request.h"

/* The members "title", "text", "spans" and "art". */
void descriptions_write_text(const request *asked, faro_id definition_id, const faro_text *text);
/* The same for an entity of the request's game, and "intent" if it has one. */
void descriptions_write_entity(request *asked, faro_entity shown, faro_entity target);

extern const request_op describe_operation;

#endif
