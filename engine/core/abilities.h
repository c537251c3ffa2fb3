/* Which abilities are in play, and in what order they answer. */
#ifndef FARO_CORE_ABILITIES_H
#define FARO_CORE_ABILITIES_H

#include "core/entities.h"

/* Puts on their channels the abilities of an entity and its attachments that work where it now
 * is, and takes the others off. `arrives` sends it to the back of the order of arrival. */
void abilities_update(faro_game *game, entity *of, bool arrives);
/* Takes all of an entity's own abilities off. */
void abilities_remove(faro_game *game, entity *of);

HOT_INLINE bool hook_answers_to(const hook *candidate, const entity *subject) {
    return candidate->about == entity_index(subject) || candidate->about == 0 ||
           candidate->owned == subject->owner;
}

/* Whether a modifier may be about more than one entity. */
HOT_INLINE bool modifier_is_aura(const ability *modifier) {
    return modifier->reach == REACH_OWNED || modifier->reach == REACH_ANY;
}

/* An ability that answers now. Two stack values hold it: a key to order it by, and this. */
typedef struct match {
    uint16_t hook;
    entity *self; /* its bearer, or whoever borrows it */
    entity *origin;
    const ability *ability;
} match;

/* Matches on the stack, kept last first. Whoever began them resets the top when done. */
typedef struct matches {
    faro_value *cells;
    int count;
} matches;

HOT_INLINE matches matches_begin(const faro_game *game) {
    return (matches){.cells = game->areas[AREA_STACK] + game->state.stack_top};
}

/* Adds the abilities on a channel that answer to `subject`. Nothing else may have been put on the
 * stack since the matches began. */
void matches_collect(faro_game *game, matches *found, channel_id channel, const entity *subject);

/* The match at `index`, in the order in which they run. */
HOT_INLINE match matches_get(const faro_game *game, const matches *found, int index) {
    uint64_t bits = (uint64_t)found->cells[2 * (found->count - index) - 1];
    const hook *answering = &game->hooks[(uint16_t)bits];
    return (match){.hook = (uint16_t)bits,
                   .self = entity_by_index(game, (uint16_t)(bits >> 16)),
                   .origin = entity_by_index(game, answering->bearer),
                   .ability = game->content->abilities[answering->ability]};
}

HOT_INLINE void matches_move(const matches *found, int from, int to) {
    found->cells[2 * (found->count - to) - 1] = found->cells[2 * (found->count - from) - 1];
}

/* Whether an entity's abilities are silenced, or muted for a recovery. */
bool abilities_suppressed(faro_game *game, const entity *of);

/* The `order` of an ability with this phase, priority and index. */
uint64_t ability_order(const ability *of);

#endif
