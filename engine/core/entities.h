/* Entities: their handles, their rows of stats, and the chains that they are linked in. */
#ifndef FARO_CORE_ENTITIES_H
#define FARO_CORE_ENTITIES_H

#include <assert.h>

#include "core/state.h"

/* The game and the players are created first, so their serials are their indices. */
#define FIXTURE_HANDLE(index) ((faro_entity)(index) << 32 | (index))

HOT_INLINE uint16_t entity_index(const entity *of) {
    return (uint16_t)of->handle;
}

/* The blank entity if the handle is stale. */
HOT_INLINE entity *entity_at(const faro_game *game, faro_entity handle) {
    uint16_t index = (uint16_t)handle;
    if (LIKELY(index < game->state.entity_top && game->entities[index].handle == handle)) {
        return entity_by_index(game, index);
    }
    return entity_by_index(game, 0);
}

/* For a handle that the running queue has made or been given. Nothing is reclaimed until the queue
 * is empty, and a stored handle is checked as it is read, so such a handle cannot be stale. */
HOT_INLINE entity *entity_in_hand(const faro_game *game, faro_entity handle) {
    assert(entity_at(game, handle)->handle == handle);
    return entity_by_index(game, (uint16_t)handle);
}

HOT_INLINE bool entity_exists(const entity *of) {
    return of->flags & ENTITY_EXISTS;
}

/* What a program sees. An entity that is gone stays readable for the actions under way, and so is
 * still there while they wait for a choice. */
HOT_INLINE entity *entity_for_host(const faro_game *game, faro_entity handle) {
    entity *found = entity_at(game, handle);
    return LIKELY(entity_exists(found)) || game->running ? found : entity_by_index(game, 0);
}

HOT_INLINE const definition *entity_definition(const faro_game *game, const entity *of) {
    (void)game;
    return of->source;
}

HOT_INLINE entity *entity_root_owner(const faro_game *game, const entity *of) {
    entity *owner = entity_by_index(game, of->owner);
    while (UNLIKELY(owner->owner != entity_index(owner))) {
        owner = entity_by_index(game, owner->owner);
    }
    return owner;
}

HOT_INLINE bool entity_is_player(const faro_game *game, const entity *of) {
    return (unsigned)(entity_index(of) - FIRST_PLAYER_INDEX) < game->state.seat_count;
}

HOT_INLINE entity *player_of_seat(const faro_game *game, int seat) {
    return entity_by_index(game, FIRST_PLAYER_INDEX + (unsigned)seat);
}

/* The player that an entity belongs to, or else the one whose turn it is. */
HOT_INLINE entity *entity_player(const faro_game *game, const entity *of) {
    if (entity_is_player(game, &game->entities[of->owner])) {
        return entity_by_index(game, of->owner);
    }
    entity *owner = entity_root_owner(game, of);
    return entity_is_player(game, owner) ? owner : player_of_seat(game, game->state.active);
}

HOT_INLINE bool entity_is_attached(const entity *of) {
    return !of->place && of->owner != entity_index(of);
}

/* The place of an entity, or of whatever it hangs on. */
HOT_INLINE uint16_t entity_host_place(const faro_game *game, const entity *of) {
    while (entity_is_attached(of)) {
        of = &game->entities[of->owner];
    }
    return of->place;
}

ONLY_READS int entity_value_slot(const faro_game *game, const entity *of, const stat_rule *stat);

HOT_INLINE unsigned entity_slot(const faro_game *game, const entity *of, const stat_rule *stat) {
    unsigned slot = stat->slots[of->kind];
    return LIKELY(slot != SLOT_VARIES) ? slot : (unsigned)entity_value_slot(game, of, stat);
}

HOT_INLINE const faro_value *entity_row(const faro_game *game, const entity *of) {
    (void)game;
    return of->row;
}

HOT_INLINE faro_value entity_base(const faro_game *game, const entity *of, const stat_rule *stat) {
    return entity_row(game, of)[entity_slot(game, of, stat)];
}

/* Makes it read its stats from its definition, at its level. */
HOT_INLINE void entity_share_row(const faro_game *game, entity *of) {
    of->area = AREA_CONTENT;
    of->row = game->areas[AREA_CONTENT] + definition_row(of->source, of->level);
}

bool entity_copy_row(faro_game *game, entity *of);

/* Its row, made its own. Returns NULL, and the move faults, if the heap is full. */
HOT_INLINE faro_value *entity_writable_row(faro_game *game, entity *of) {
    if (UNLIKELY(of->area != AREA_HEAP) && !entity_copy_row(game, of)) {
        return NULL;
    }
    return of->row;
}

/* Stores a base with no limits applied and no signal. A list is copied to the heap. */
void entity_store(faro_game *game, entity *of, const stat_rule *stat, faro_value value);

/* A new entity that is nowhere yet, owns itself and has no ability in play. Returns NULL, and the
 * move faults, if the state is full. */
entity *entity_allocate(faro_game *game, const definition *of, int level);
/* Rolls the stats that its definition gives as expressions, and fills its bars. */
void entity_initialise(faro_game *game, entity *of);
/* Gives `to` the base stats of `from`, which has the same definition and level. */
void entity_copy_stats(faro_game *game, entity *to, const entity *from);
/* Moves each base by as much as the definition's stats differ between the two levels. */
void entity_set_level(faro_game *game, entity *of, int level);
/* Gives it the stats of another definition of its kind. None of its abilities may be in play. */
void entity_redefine(faro_game *game, entity *of, const definition *as);
/* Marks an entity that has been unlinked as gone. It stays readable until it is reclaimed. */
void entity_retire(faro_game *game, entity *of);
/* Frees the gone. No frame may be running. */
void entities_reclaim(faro_game *game);

int entity_position(const faro_game *game, const entity *of);

HOT_INLINE void chain_remove(faro_game *game, chain *from, entity *member) {
    entity *entities = game->entities;
    uint16_t previous = member->previous;
    uint16_t next = member->next;
    if (previous) {
        entities[previous].next = next;
    } else {
        from->first = next;
    }
    if (next) {
        entities[next].previous = previous;
    } else {
        from->last = previous;
    }
    from->count--;
}

/* Inserts before the entity with index `next`, or at the end if that is 0. */
HOT_INLINE void chain_insert(faro_game *game, chain *into, entity *member, uint16_t next) {
    entity *entities = game->entities;
    uint16_t index = entity_index(member);
    uint16_t *backward = UNLIKELY(next) ? &entities[next].previous : &into->last;
    uint16_t previous = *backward;
    member->previous = previous;
    member->next = next;
    *backward = index;
    if (previous) {
        entities[previous].next = index;
    } else {
        into->first = index;
    }
    into->count++;
}

/* The handles of a chain's members, as a list on the stack. */
faro_value chain_to_list(faro_game *game, const chain *of);

#endif
