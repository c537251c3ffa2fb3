/* Quick forms of faro/native.h, for the kit's actions that run millions of times. They follow the
 * layout of the state, so they are not public.
 *
 * They take the index of one of the pack's `uses` in place of an id, and check nothing: an entity
 * must be an argument, or have come from the engine during this action. A stat must be one that is
 * declared under "stats"; in a definition's "values" it reads as 0. */
#ifndef FARO_CORE_QUICK_CALLS_H
#define FARO_CORE_QUICK_CALLS_H

#include "faro/native.h"

/* The quick form of faro_entity_stat. */
faro_value used_stat(const faro_game *game, const faro_call *call, faro_entity entity, int use);
/* The quick form of faro_entity_base_stat. */
faro_value used_base(const faro_game *game, const faro_call *call, faro_entity entity, int use);
/* The quick form of faro_set_stat. */
void used_set(faro_game *game, const faro_call *call, faro_entity entity, int use,
              faro_value value);
/* Takes an amount, which is not below 0 or above the base, from a stat. */
void used_reduce(faro_game *game, const faro_call *call, faro_entity entity, int use,
                 faro_number amount);
/* Sets a stat to 0, for an action that sees to what follows itself: "when_empty" may be left out.
 */
void used_empty(faro_game *game, const faro_call *call, faro_entity entity, int use);
/* False only if nothing listens to the signal, intercepts the action or modifies the stat. */
bool used_is_heard(const faro_game *game, const faro_call *call, int use);
/* The quick form of faro_enqueue. */
void used_enqueue(faro_game *game, const faro_call *call, int use, const faro_value *arguments);
/* The quick form of faro_emit. */
void used_emit(faro_game *game, const faro_call *call, int use, const faro_value *fields);
/* The quick form of faro_intercept. */
bool used_intercept(faro_game *game, const faro_call *call, int use, faro_value *arguments);
/* The quick form of faro_enqueue_script, for a field of the definition's kind. */
void used_script(faro_game *game, const faro_call *call, faro_entity self, faro_id definition,
                 int use, const faro_value *arguments);
/* The quick form of faro_evaluate, for such a field. */
faro_value used_formula(const faro_game *game, const faro_call *call, faro_entity self,
                        faro_id definition, int use);
/* The quick form of faro_field_entries, for such a field. It returns how many it filled. */
int used_entries(const faro_game *game, const faro_call *call, faro_entity self, faro_id definition,
                 int use, faro_id *definitions, faro_number *numbers, int capacity);
/* The quick form of faro_entity_first_attachment. */
faro_entity used_first_attachment(const faro_game *game, faro_entity entity);
/* The quick form of faro_entity_definition. */
faro_id used_definition(const faro_game *game, faro_entity entity);
/* The quick form of faro_entity_zone. */
faro_zone used_entity_zone(const faro_game *game, faro_entity entity);
/* The quick form of faro_entity_exists. */
bool used_exists(const faro_game *game, faro_entity entity);
/* The quick form of faro_entity_next. */
faro_entity used_next(const faro_game *game, faro_entity entity);
/* The zone that a use names: seat 0's, unless it is shared. */
faro_zone used_zone(const faro_call *call, int use);
/* The top of that zone, or 0. */
faro_entity used_first(const faro_game *game, const faro_call *call, int use);
/* What is in it now, from the top. The list lasts until the step ends. */
const faro_entity *used_list(faro_game *game, const faro_call *call, int use, int *count);

/* Moves up to `most` entities from the top of one zone to the bottom of another, as far as that
 * needs no waiting and nothing would notice. Returns how many it moved, which may always be 0. */
int move_unnoticed(faro_game *game, faro_zone from, faro_zone to, int most);

#endif
