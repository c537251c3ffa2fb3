/* Texts, pictures and previews as JSON. */
#ifndef FARO_SERVE_DESCRIPTIONS_H
#define FARO_SERVE_DESCRIPTIONS_H

#include "faro/battler.h"
#include "serve/request.h"

typedef struct told_intent {
    faro_entity creature;
    const faro_intent *steps;
    const faro_text *text;
} told_intent;

/* The members "title", "text", "spans" and "art". */
void descriptions_write_text(const request *asked, faro_id definition_id, const faro_text *text);
/* The same for an entity of the request's game, and "intent" if it has one. That is worked out here
 * if `told` is NULL. */
void descriptions_write_entity(request *asked, faro_entity shown, faro_entity target,
                               const told_intent *told);
/* Works out together the intents of those that have one. They are in the same order, in the
 * request's memory, and end with a zeroed one. There are none if the request has failed. */
const told_intent *descriptions_tell_intents(request *asked, const faro_entity *entities,
                                             int count);

extern const request_op describe_operation;

#endif
