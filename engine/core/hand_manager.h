/* The hand manager: where entities lie, and how they get there. These functions do the work and
 * raise the signals; the actions in zone_actions.c decide when. */
#ifndef FARO_CORE_HAND_MANAGER_H
#define FARO_CORE_HAND_MANAGER_H

#include "core/abilities.h"
#include "core/signal_bus.h"

int place_room_with_care(faro_game *game, uint16_t place_index);

/* How many more a place takes. */
HOT_INLINE int place_room(faro_game *game, uint16_t place_index) {
    const passage *into = &game->passages[place_index];
    if (LIKELY(into->route)) {
        return into->limit - game->places[place_index].contents.count;
    }
    return place_room_with_care(game, place_index);
}

/* Enqueues a full zone's rule for making room for `arriving`. Returns false if it has none. */
bool place_overflow(faro_game *game, uint16_t place_index, const entity *arriving);

/* The blank entity if the slot is empty. */
entity *place_occupant(const faro_game *game, uint16_t place_index, int slot);

/* Where in a place something goes. Zero is the bottom of a pile, or the first empty slot. */
typedef struct spot {
    uint16_t next; /* the entity that it goes before */
    uint16_t slot;
} spot;

/* `at` is a word or 0. `beside` is an entity of the place to go before, one of its slots, or the
 * blank. Returns false if that slot, or every slot, is taken by something other than `moving`. */
bool place_find_spot(faro_game *game, uint16_t place_index, const entity *moving, faro_value at,
                     const entity *beside, spot *found);

/* The next two link an entity that is nowhere, and bring its abilities into play. They raise no
 * signal. In a zone of slots, set its slot first. */
void place_insert(faro_game *game, entity *inserted, uint16_t place_index, uint16_t next);
void entity_attach(faro_game *game, entity *attached, entity *host);
/* The move faults if one more attachment on `host` would hang too deep. */
void entity_check_depth(faro_game *game, const entity *host);

/* Completes an entity that was just linked: its rolled stats, its bars and its signals. */
void entity_announce(faro_game *game, entity *created, bool roll);

/* Raises, once, the signals of an entity and its attachments that are about to be removed. */
void entity_announce_end(faro_game *game, entity *leaving);

/* Takes an entity and its attachments out of the game. It raises no signal. */
void entity_remove(faro_game *game, entity *removed);

void entity_move_with_care(faro_game *game, entity *moved, uint16_t to, spot where);

/* Whether going from one pile to another takes nothing but relinking, for an inert entity. */
HOT_INLINE bool route_is_quiet(const faro_game *game, uint16_t from, uint16_t to) {
    const passage *passages = game->passages;
    return passages[to].route && passages[from].route == passages[to].route && from != to &&
           !(game->channels[CHANNEL_MOVED] || game->observer);
}

HOT_INLINE bool entity_is_inert(const entity *of) {
    return !((of->flags & ENTITY_HAS_ABILITIES) | of->attachments.count);
}

HOT_INLINE void entity_relink(faro_game *game, entity *moved, uint16_t to, uint16_t next) {
    chain_remove(game, &game->places[moved->place].contents, moved);
    chain_insert(game, &game->places[to].contents, moved, next);
    moved->place = to;
}

/* Moves up to `most` entities along a quiet route, from the top of one pile to the bottom of the
 * other, and stops at one that is not inert. Writes their handles if it is given room for them.
 * Returns how many it moved. */
int place_deal(faro_game *game, uint16_t from, uint16_t to, int most, faro_entity *handles);

/* Moves an entity that may be moved to a place that has room. */
HOT_INLINE void entity_move(faro_game *game, entity *moved, uint16_t to, spot where) {
    if (LIKELY(route_is_quiet(game, moved->place, to) && entity_is_inert(moved))) {
        entity_relink(game, moved, to, where.next);
    } else {
        entity_move_with_care(game, moved, to, where);
    }
}

/* Players, the game and slots stay where they are for good. */
HOT_INLINE bool entity_is_fixture(const faro_game *game, const entity *of) {
    return entity_index(of) < FIRST_PLAYER_INDEX + game->state.seat_count ||
           of->kind == game->content->core.slot->entry.id;
}

HOT_INLINE bool place_holds(const faro_game *game, faro_value place_index, int kind_id) {
    return (uint64_t)place_index < (uint64_t)game->content->place_count &&
           game->content->places[place_index].holds >> kind_id & 1;
}

HOT_INLINE bool entity_is_in_play(const faro_game *game, const entity *of) {
    return game->content->places[entity_host_place(game, of)].in_play;
}

/* Links a pile anew from the indices of as many entities as it holds, which is at least one. */
void pile_relink(faro_game *game, chain *pile, const faro_value *order, int count);
void place_shuffle(faro_game *game, uint16_t place_index);
/* Moves the zone's refill into it, as far as there is room, and shuffles. */
void place_refill(faro_game *game, uint16_t place_index);

/* Creates the game's entity, the players and the slots, in that order, and raises no signal.
 * `players` are their definitions. */
void table_lay(faro_game *game, const faro_id *players, int seat_count);

#endif
