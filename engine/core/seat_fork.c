/* A fork for a seat. What the seat may not see is first put in an order that tells nothing of the
 * truth, and then dealt from the given seed. docs/seats.md has the rules. */
#include "core/abilities.h"
#include "core/choice.h"
#include "core/fault.h"
#include "core/game.h"
#include "core/history.h"
#include "core/moves.h"
#include "core/recompute.h"
#include "core/rng.h"
#include "core/scenes.h"
#include "core/signal_bus.h"
#include "core/visibility.h"

#define DEAL_STREAM UINT64_C(0x6465616c)

enum { MOST_DEALS = 200 };

typedef struct card {
    uint64_t likeness;
    uint32_t serial;
    uint16_t index;
    uint16_t slot; /* that it is about to take */
} card;

typedef struct dealer {
    faro_game *game;
    faro_rng *rng;
    card *cards; /* each of these three has room for every entity */
    card *pile;
    uint32_t *true_serials; /* by index */
    bool offered_in_order;
    bool renumbered;
    int place_count;
    uint8_t sights[MAX_PLACES]; /* FARO_SEEN for a place that is empty, or has been dealt */
} dealer;

/* All that tells two cards apart but their serials, and the handles and offsets in their rows. */
static uint64_t likeness_of(const faro_game *game, const entity *of) {
    const definition *source = entity_definition(game, of);
    const faro_value *defaults = game->content->cells + definition_row(source, of->level);
    const faro_value *row = entity_row(game, of);
    uint64_t hash = source->entry.hash + of->level;
    for (int slot = 1; row != defaults && slot < source->slot_count; slot++) {
        const stat_rule *stat = definition_stat(game->content, source, slot);
        if (row[slot] != defaults[slot] && !stat->type.list &&
            stat->type.base != FARO_TYPE_ENTITY) {
            hash += hash_combine(stat->entry.hash, (uint64_t)row[slot]);
        }
    }
    for (uint16_t index = of->attachments.first; index; index = game->entities[index].next) {
        hash = hash_combine(hash, likeness_of(game, &game->entities[index]));
    }
    return hash;
}

static bool sorts_after(const card *left, const card *right) {
    return left->likeness != right->likeness ? left->likeness > right->likeness
                                             : left->serial > right->serial;
}

/* Shell's sort, since qsort may allocate. */
static void sort_cards(card *cards, int count) {
    static const int gaps[] = {1750, 701, 301, 132, 57, 23, 10, 4, 1};
    for (size_t pass = 0; pass < sizeof gaps / sizeof *gaps; pass++) {
        int gap = gaps[pass];
        for (int i = gap; i < count; i++) {
            card taken = cards[i];
            int at = i;
            for (; at >= gap && sorts_after(&cards[at - gap], &taken); at -= gap) {
                cards[at] = cards[at - gap];
            }
            cards[at] = taken;
        }
    }
}

static void shuffle_cards(faro_rng *rng, card *cards, int count) {
    for (int i = 1; i < count; i++) {
        uint32_t other = rng_below_narrow(rng, (uint32_t)i + 1);
        card taken = cards[i];
        cards[i] = cards[other];
        cards[other] = taken;
    }
}

/* Lists the cards of a place that are offered to the seat, or else the others. */
static int gather(const faro_game *game, uint16_t place_index, bool offered, card *cards) {
    int count = 0;
    for (uint16_t at = game->places[place_index].contents.first; at; at = game->entities[at].next) {
        const entity *each = &game->entities[at];
        if (((each->flags & ENTITY_MARKED) != 0) == offered) {
            cards[count++] =
                (card){likeness_of(game, each), faro_entity_serial(each->handle), at, 0};
        }
    }
    return count;
}

/* Cards may have been made in their secret order, so sorted cards take their serials in order. */
static void renumber(dealer *deal, int count) {
    for (int i = 0; i < count; i++) {
        deal->pile[i] = (card){.serial = deal->cards[i].serial};
    }
    sort_cards(deal->pile, count);
    for (int i = 0; i < count; i++) {
        uint16_t index = deal->cards[i].index;
        deal->renumbered |= deal->pile[i].serial != deal->cards[i].serial;
        deal->game->entities[index].handle = (faro_entity)deal->pile[i].serial << 32 | index;
    }
}

/* Whether each seat has a face-down pile of its own for what a place holds. */
static bool seats_have_decks(const faro_content *content, kind_set holds) {
    for (faro_id id = 1; id < content->names.counts[FARO_ZONE]; id++) {
        const zone *each = zone_at(content, id);
        bool face_down = each->contents.audience == SEEN_BY_NONE ||
                         each->order.audience == SEEN_BY_NONE || each->order.audience == SEEN_IF;
        if (!each->shared && face_down && content->places[each->first_place].holds == holds) {
            return true;
        }
    }
    return false;
}

/* Lists the places whose cards can be mistaken for those of `first`, and returns how many. */
static int find_pool(const dealer *deal, uint16_t first, uint16_t *pool) {
    const faro_content *content = deal->game->content;
    const place_rule *rules = content->places;
    int count = 0;
    pool[count++] = first;
    if (deal->sights[first] != FARO_UNSEEN) {
        return count;
    }
    bool by_owner = seats_have_decks(content, rules[first].holds);
    for (int index = first + 1; index < deal->place_count; index++) {
        if (deal->sights[index] == FARO_UNSEEN && rules[index].holds == rules[first].holds &&
            (!by_owner || rules[index].player == rules[first].player)) {
            pool[count++] = (uint16_t)index;
        }
    }
    return count;
}

/* Abilities arrive anew, from the top down, since their old order is that of the true deal. */
static void lay_pile(faro_game *game, uint16_t place_index, const card *cards, bool is_mixed) {
    chain *pile = &game->places[place_index].contents;
    uint16_t player = game->content->places[place_index].player;
    int count = pile->count;
    *pile = (chain){0};
    for (int i = 0; i < count; i++) {
        entity *each = &game->entities[cards[i].index];
        chain_insert(game, pile, each, 0);
        each->flags &= (uint8_t)~ENTITY_MARKED;
        each->slot = cards[i].slot;
        each->place = place_index;
        if (is_mixed) {
            each->owner = player ? player : cards[i].index;
        }
        if (each->flags & ENTITY_HAS_ABILITIES || each->attachments.count) {
            abilities_update(game, each, true);
        }
    }
}

/* Every place of a pool is read before any is laid, since laying one unlinks cards of the others.
 * Cards that the seat is being offered stay in their place. */
static void deal_pool(dealer *deal, const uint16_t *pool, int place_count) {
    faro_game *game = deal->game;
    int count = 0;
    for (int i = 0; i < place_count; i++) {
        count += gather(game, pool[i], false, deal->cards + count);
    }
    sort_cards(deal->cards, count);
    /* A waiting script may hold any handle, so none changes during a choice. */
    if (deal->sights[pool[0]] == FARO_UNSEEN && !game->state.choice) {
        renumber(deal, count);
    }
    shuffle_cards(deal->rng, deal->cards, count);
    card *pile = deal->pile;
    for (int i = 0; i < place_count; i++) {
        const chain *old = &game->places[pool[i]].contents;
        int offered = game->state.choice ? gather(game, pool[i], true, pile) : 0;
        for (int at = offered; at < old->count; at++) {
            pile[at] = deal->cards[--count];
        }
        if (offered && !deal->offered_in_order) {
            sort_cards(pile, offered);
            shuffle_cards(deal->rng, pile, old->count);
        }
        for (uint16_t index = old->first; index; index = game->entities[index].next) {
            (pile++)->slot = game->entities[index].slot;
        }
    }
    pile = deal->pile;
    for (int i = 0; i < place_count; i++) {
        lay_pile(game, pool[i], pile, place_count > 1);
        pile += game->places[pool[i]].contents.count;
        deal->sights[pool[i]] = FARO_SEEN;
    }
}

static faro_value renumbered(const dealer *deal, faro_entity handle) {
    uint16_t index = (uint16_t)handle;
    bool was_live = index < deal->game->state.entity_top &&
                    deal->true_serials[index] == faro_entity_serial(handle);
    return was_live ? deal->game->entities[index].handle : handle;
}

static void mend_references(const dealer *deal, const entity *of) {
    faro_game *game = deal->game;
    const definition *source = entity_definition(game, of);
    faro_value *row = of->row;
    for (int slot = 1; slot < source->slot_count; slot++) {
        if (!faro_entity_serial(row[slot])) {
            continue;
        }
        value_type type = definition_stat(game->content, source, slot)->type;
        if (type.base != FARO_TYPE_ENTITY) {
            continue;
        }
        if (!type.list) {
            row[slot] = renumbered(deal, row[slot]);
        } else if (list_area(row[slot]) == AREA_HEAP) {
            faro_value *items = game->areas[AREA_HEAP] + list_offset(row[slot]);
            for (int i = 0; i < list_count(row[slot]); i++) {
                items[i] = renumbered(deal, items[i]);
            }
        }
    }
}

/* Marks the hidden cards that the seat is offered. Those that another seat is offered are not known
 * to this one, so each gives way to its place, as a negative number. */
static void set_choice_aside(dealer *deal, choice open, int seat) {
    faro_game *game = deal->game;
    deal->offered_in_order = open.in_order;
    for (int i = 0; i < open.count; i++) {
        entity *offered = entity_at(game, open.candidates[i]);
        if (deal->sights[offered->place] == FARO_SEEN) {
            continue;
        }
        if (seat == game->state.mover) {
            offered->flags |= ENTITY_MARKED;
        } else {
            open.candidates[i] = -(faro_value)offered->place;
        }
    }
}

/* The other seat is offered as many of each place as before, from the top. */
static void restore_choice(faro_game *game, choice open) {
    for (int i = 0; i < open.count; i++) {
        faro_value gap = open.candidates[i];
        uint16_t index = gap < 0 ? game->places[-gap].contents.first : 0;
        for (int at = i; gap < 0 && at < open.count; at++) {
            if (open.candidates[at] == gap) {
                open.candidates[at] = game->entities[index].handle;
                index = game->entities[index].next ? game->entities[index].next : index;
            }
        }
    }
}

/* The spare's ledger serves as room to work in: a preview overwrites it before it reads it. */
static void begin_dealing(dealer *deal, faro_game *game, int seat, faro_rng *rng) {
    size_t room = game->state.entity_top;
    assert(room * (2 * sizeof(card) + sizeof(uint32_t)) <=
           game->ledger_limit * sizeof(ledger_line));
    deal->game = game;
    deal->rng = rng;
    deal->cards = (void *)game->spare->ledger;
    deal->pile = deal->cards + room;
    deal->true_serials = (void *)(deal->pile + room);
    deal->offered_in_order = false;
    deal->renumbered = false;
    for (size_t index = 0; index < room; index++) {
        deal->true_serials[index] = faro_entity_serial(game->entities[index].handle);
    }
    deal->place_count = game->content->place_count;
    deal->sights[0] = FARO_SEEN;
    for (int index = 1; index < deal->place_count; index++) {
        bool is_empty = !game->places[index].contents.count;
        deal->sights[index] = (uint8_t)(is_empty ? FARO_SEEN : faro_zone_sight(game, index, seat));
    }
}

static void deal_afresh(faro_game *game, int seat, faro_rng *rng) {
    dealer deal;
    begin_dealing(&deal, game, seat, rng);
    choice open = game->state.choice ? choice_get(game) : (choice){0};
    open.count = open.type == FARO_TYPE_ENTITY ? open.count : 0;
    set_choice_aside(&deal, open, seat);
    uint16_t pool[MAX_PLACES];
    for (int index = 1; index < deal.place_count; index++) {
        if (deal.sights[index] != FARO_SEEN) {
            deal_pool(&deal, pool, find_pool(&deal, (uint16_t)index, pool));
        }
    }
    restore_choice(game, open);
    for (uint16_t index = 1; deal.renumbered && index < game->state.entity_top; index++) {
        if (game->entities[index].area == AREA_HEAP) {
            mend_references(&deal, &game->entities[index]);
        }
    }
}

/* The seat knows that whoever is to move has a move, so a deal that leaves none is rejected. */
static bool deal_until_it_fits(faro_game *game, int seat, uint64_t seed) {
    faro_rng rng = rng_stream(seed, DEAL_STREAM);
    for (int i = 0; i < MOST_DEALS; i++) {
        deal_afresh(game, seat, &rng);
        game->move_count = -1;
        moves_ensure_listed(game);
        if (game->move_count || game->state.over || current_scene(game)->has_commands) {
            return true;
        }
    }
    return false;
}

faro_status faro_game_fork_for_seat(faro_game *fork, const faro_game *game, int seat,
                                    uint64_t seed) {
    assert(fork->content == game->content);
    if (seat != FARO_REFEREE && (seat < 0 || seat >= game->state.seat_count)) {
        return refuse(fork, "There is no seat %d.", seat);
    }
    if (fork != game) {
        state_copy(fork, game);
    }
    if (fork->inert) {
        fork->inert[0] = '\0';
    }
    fork->error[0] = '\0';
    fork->state.seed = seed;
    for (faro_id id = 1; id < fork->content->names.counts[FARO_STREAM]; id++) {
        fork->streams[id] = rng_stream(seed, entry_at(fork->content, FARO_STREAM, id)->hash);
    }
    bool fits = deal_until_it_fits(fork, seat, seed);
    observer_clear(fork);
    /* The values last signalled may be those of the true deal. */
    recompute_adopt(fork);
    history_restart(fork);
    return fits ? FARO_OK : game_run_scripts(fork, NULL, 0);
}
