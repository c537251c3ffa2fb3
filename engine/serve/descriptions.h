/* Texts, pictures and previews as JSON. */
#ifndef FARO_SERVE_DESCRIPTIONS_H
#define FARO_SERVE_DESCRIPTIONS_H

#include "faro/battler.h"
#include "serve/request.h"

/* The members "title", "text", "spans" and "art". */
void descriptions_write_text(const request *asked, faro_id definition_id, const faro_text *text);
/* The same for an entity of the request's game, and "intent" if it has one. That is previewed here
 * if `previewed` is NULL. */
void descriptions_write_entity(request *asked, faro_entity shown, faro_entity target,
                               const faro_intent *previewed);
/* Previews together the intents of those that have one. They are in the same order, in the
 * request's memory, and end with a zeroed one. Returns NULL if the request has failed. */
const faro_intent *descriptions_preview_intents(request *asked, const faro_entity *entities,
                                                int count);

extern const request_op describe_operation;

#endif
