#include "core/secrets.h"

#include "core/abilities.h"
#include "core/hand_manager.h"
#include "core/recompute.h"
#include "core/rng.h"
#include "core/visibility.h"

enum { LUCK_SIDES = 4, MAX_DISTINCT = 64, WHOLE_POOL = UINT16_MAX };

static uint16_t pool_of_unseen(const secrets *hidden, const faro_content *content, uint16_t index) {
    const place_rule *rules = content->places;
    uint16_t pool = 1;
    while (pool < index &&
           (!hidden->places[pool].unseen || rules[pool].holds != rules[index].holds ||
            rules[pool].in_play != rules[index].in_play)) {
        pool++;
    }
    return pool;
}

void secrets_find(secrets *hidden, faro_game *game, uint8_t seats) {
    hidden->has_luck = false;
    hidden->places[0] = (secret_place){0};
    for (uint16_t index = 1; index < game->content->place_count; index++) {
        secret_place *each = &hidden->places[index];
        int count = game->places[index].contents.count;
        *each = (secret_place){.unseen = count && (seats & ~place_seen_by(game, index))};
        if (each->unseen) {
            each->pool = pool_of_unseen(hidden, game->content, index);
        } else if (count > 1 && (seats & ~place_order_seen_by(game, index))) {
            each->pool = index;
        }
    }
}

/* Whether it has nothing but what its definition gives it. */
static bool is_unmarked(const entity *of) {
    return of->area == AREA_CONTENT && !of->attachments.count;
}

/* The position of the first that is like `sort`, or else `count`. */
HOT_INLINE int find_alike(const faro_game *game, const faro_value *order, int count,
                          faro_value sort) {
    const entity *wanted = &game->entities[sort];
    for (int at = 0; at < count; at++) {
        const entity *each = &game->entities[order[at]];
        if (each->row == wanted->row &&
            (each == wanted || (each->source == wanted->source && each->level == wanted->level &&
                                is_unmarked(each) && is_unmarked(wanted)))) {
            return at;
        }
    }
    return count;
}

/* A face means the same sort on every die, so that the search can turn one die and keep what the
 * others show. If that sort has run out, it means the next. */
void steer_order(faro_game *copy, faro_value *order, int count, int depth) {
    faro_value sorts[MAX_DISTINCT];
    int sort_count = 0;
    for (int i = 0; depth && i < count && sort_count < MAX_DISTINCT; i++) {
        if (find_alike(copy, sorts, sort_count, order[i]) == sort_count) {
            sorts[sort_count++] = order[i];
        }
    }
    copy->search->is_partial |= sort_count == MAX_DISTINCT;
    for (int i = 0; i + 1 < count && i < depth && i < MAX_DICE; i++) {
        int face = (int)steer_below(copy->search, (uint64_t)sort_count);
        int at = count;
        int sort = face - 1;
        while (at == count && ++sort < face + sort_count) {
            at = i + find_alike(copy, order + i, count - i, sorts[sort % sort_count]);
        }
        if (sort != face && sort_count > 1) {
            steer_amend(copy->search, sort % sort_count);
        }
        at = at < count ? at : i;
        faro_value taken = order[at];
        order[at] = order[i];
        order[i] = taken;
    }
}

/* In a zone of slots, the newcomers take over those of the entities that were there. */
static void refill(faro_game *copy, uint16_t place_index, const faro_value *order,
                   const faro_value *slots) {
    const place_rule *rule = &copy->content->places[place_index];
    chain *pile = &copy->places[place_index].contents;
    int count = pile->count;
    if (!count) {
        return;
    }
    pile_relink(copy, pile, order, count);
    for (int i = 0; rule->zone->rows && i < count; i++) {
        copy->entities[order[i]].slot = (uint16_t)slots[i];
    }
    entity *entities = copy->entities;
    for (const faro_value *index = order; index != order + count; index++) {
        entity *each = &entities[*index];
        if (UNLIKELY(each->place != place_index)) {
            each->place = place_index;
            each->owner = rule->player ? rule->player : each->owner;
            abilities_update(copy, each, false);
            recompute_stir(copy);
        }
    }
}

/* Notes the slots that are taken, each at its position in the pool. Returns the pool's size. */
static int survey_pool(const secrets *hidden, const faro_game *copy, uint16_t pool,
                       faro_value *slots) {
    int count = 0;
    for (int at = pool; at < copy->content->place_count; at++) {
        if (hidden->places[at].pool != pool) {
            continue;
        }
        const chain *pile = &copy->places[at].contents;
        uint16_t index = copy->content->places[at].zone->rows ? pile->first : 0;
        for (int i = count; index; index = copy->entities[index].next) {
            slots[i++] = copy->entities[index].slot;
        }
        count += pile->count;
    }
    return count;
}

/* It starts from the order of the entities' records, which tells nothing of where they lie. */
static void deal_pool(const secrets *hidden, faro_game *copy, uint16_t pool) {
    uint32_t top = copy->state.stack_top;
    faro_value *order = stack_reserve(copy, 2 * (int64_t)copy->state.entity_top);
    if (!order) {
        return;
    }
    faro_value *slots = order + copy->state.entity_top;
    int count = survey_pool(hidden, copy, pool, slots);
    /* What is gone has no place, and place 0 is in no pool. */
    const entity *each = copy->entities + copy->state.entity_top;
    for (int left = count; left;) {
        assert(each != copy->entities);
        each--;
        if (hidden->places[each->place].pool == pool) {
            order[--left] = entity_index(each);
        }
    }
    steer_order(copy, order, count, hidden->places[pool].depth);
    count = 0;
    for (uint16_t at = pool; at < copy->content->place_count; at++) {
        if (hidden->places[at].pool == pool) {
            refill(copy, at, order + count, slots + count);
            count += copy->places[at].contents.count;
        }
    }
    copy->state.stack_top = top;
}

void secrets_deal(const secrets *hidden, faro_game *copy) {
    for (uint16_t index = 1; index < copy->content->place_count; index++) {
        if (hidden->places[index].pool == index) {
            deal_pool(hidden, copy, index);
        }
    }
    uint64_t luck = hidden->has_luck ? steer_below(copy->search, LUCK_SIDES) : 0;
    copy->search->is_partial |= hidden->has_luck;
    for (faro_id id = 1; id < copy->content->names.counts[FARO_STREAM]; id++) {
        copy->streams[id] = rng_stream(luck, (uint64_t)id);
    }
}

static void deepen(secrets *hidden, uint16_t pool, int depth) {
    if (pool && hidden->places[pool].depth < depth) {
        hidden->places[pool].depth = (uint16_t)depth;
        hidden->has_grown = true;
    }
}

void secrets_note_reading(secrets *hidden, faro_value place_index) {
    deepen(hidden, hidden->places[place_index].pool, WHOLE_POOL);
}

static int count_taken(const secrets *hidden, const faro_game *copy, const faro_game *game,
                       uint16_t from) {
    int taken = 0;
    for (uint16_t at = game->places[from].contents.first; at; at = game->entities[at].next) {
        taken += hidden->places[copy->entities[at].place].pool != hidden->places[from].pool;
    }
    return taken;
}

void secrets_note_use(secrets *hidden, const faro_game *copy, const faro_game *game) {
    for (uint16_t index = 1; index < game->content->place_count; index++) {
        const secret_place *each = &hidden->places[index];
        int taken = each->pool ? count_taken(hidden, copy, game, index) : 0;
        bool traded = copy->places[index].contents.count != game->places[index].contents.count;
        deepen(hidden, each->pool, each->unseen && (taken || traded) ? WHOLE_POOL : taken);
    }
    for (faro_id id = 1; !hidden->has_luck && id < copy->content->names.counts[FARO_STREAM]; id++) {
        hidden->has_luck = copy->streams[id].count != 0;
        hidden->has_grown |= hidden->has_luck;
    }
}
