#include "core/visibility.h"

#include <string.h>

#include "core/expression.h"

static uint8_t seats_that_pass(faro_game *game, const expression *condition, uint16_t owner) {
    uint8_t seats = 0;
    reading before = reading_begin(game);
    for (int seat = 0; seat < game->state.seat_count; seat++) {
        faro_value viewer = player_of_seat(game, seat)->handle;
        scope in = scope_of(game, &game->entities[owner ? owner : GAME_INDEX]);
        in.locals = &viewer;
        seats |= (uint8_t)((evaluate(condition, &in) != 0) << seat);
    }
    reading_end(game, before);
    return seats;
}

static uint8_t audience_of(faro_game *game, const place_rule *where, const visibility *rule) {
    switch (rule->audience) {
    case SEEN_BY_ALL:
        return UINT8_MAX;
    case SEEN_BY_OWNER:
        return (uint8_t)(where->player ? 1U << where->seat : 0);
    case SEEN_IF:
        return seats_that_pass(game, rule->condition, where->player);
    default:
        return 0;
    }
}

uint8_t place_seen_by(faro_game *game, uint16_t place_index) {
    const place_rule *where = &game->content->places[place_index];
    return audience_of(game, where, &where->zone->contents);
}

uint8_t place_order_seen_by(faro_game *game, uint16_t place_index) {
    const place_rule *where = &game->content->places[place_index];
    return audience_of(game, where, &where->zone->order);
}

uint8_t entity_seen_by(faro_game *game, const entity *of) {
    return place_seen_by(game, entity_host_place(game, of));
}

static bool sorts_before(const faro_game *game, faro_entity left, faro_entity right) {
    const entry *first = &entity_definition(game, entity_at(game, left))->entry;
    const entry *second = &entity_definition(game, entity_at(game, right))->entry;
    int order = first == second ? 0 : strcmp(first->full_name, second->full_name);
    return order ? order < 0 : left < right;
}

/* Keeps the `capacity` that sort first. Returns how many it now holds. */
static int insert_sorted(const faro_game *game, faro_entity *handles, int count, int capacity,
                         faro_entity added) {
    int low = 0;
    for (int high = count; low < high;) {
        int middle = low + (high - low) / 2;
        if (sorts_before(game, handles[middle], added)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low == capacity) {
        return count;
    }
    count += count < capacity;
    memmove(handles + low + 1, handles + low, (size_t)(count - 1 - low) * sizeof added);
    handles[low] = added;
    return count;
}

void sort_by_name(const faro_game *game, faro_entity *handles, int count) {
    for (int i = 1; i < count; i++) {
        (void)insert_sorted(game, handles, i, count, handles[i]);
    }
}

bool entity_lies_unordered(const faro_game *game, faro_entity handle, int viewer) {
    uint16_t place_index = entity_host_place(game, entity_for_host(game, handle));
    return place_index && zone_may_hide_order(game->content->places[place_index].zone) &&
           faro_zone_sight(game, place_index, viewer) == FARO_SEEN_UNORDERED;
}

faro_value list_without_secret_order(faro_game *game, faro_value list, int viewer) {
    int count = list_count(list);
    int open = 0;
    while (open < count && !entity_lies_unordered(game, list_items(game, list)[open], viewer)) {
        open++;
    }
    faro_value *items = open < count ? stack_reserve(game, count) : NULL;
    if (!items) {
        return list;
    }
    int last = count;
    open = 0;
    for (int i = 0; i < count; i++) {
        faro_entity each = list_items(game, list)[i];
        items[entity_lies_unordered(game, each, viewer) ? --last : open++] = each;
    }
    sort_by_name(game, items + open, count - open);
    return stack_close_list(game, items, count);
}

int faro_zone_view(const faro_game *game, faro_zone zone_value, int viewer, faro_entity *entities,
                   int capacity) {
    int count = faro_zone_count(game, zone_value);
    uint16_t place_index = count ? (uint16_t)zone_value : 0;
    bool seen = seat_is_among(viewer, place_seen_by(state_borrow(game), place_index));
    bool ordered = seat_is_among(viewer, place_order_seen_by(state_borrow(game), place_index));
    int filled = 0;
    uint16_t index = capacity > 0 ? game->places[place_index].contents.first : 0;
    for (; index; index = game->entities[index].next) {
        faro_entity handle = game->entities[index].handle;
        if (seen && !ordered) {
            filled = insert_sorted(game, entities, filled, capacity, handle);
        } else if (filled < capacity) {
            entities[filled++] = seen ? handle : 0;
        }
    }
    return count;
}

faro_sight faro_zone_sight(const faro_game *game, faro_zone zone_value, int viewer) {
    uint16_t place_index = faro_zone_id(game, zone_value) ? (uint16_t)zone_value : 0;
    if (!place_index || !seat_is_among(viewer, place_seen_by(state_borrow(game), place_index))) {
        return FARO_UNSEEN;
    }
    return seat_is_among(viewer, place_order_seen_by(state_borrow(game), place_index))
               ? FARO_SEEN
               : FARO_SEEN_UNORDERED;
}

bool faro_entity_is_seen(const faro_game *game, faro_entity entity_handle, int viewer) {
    return faro_entity_exists(game, entity_handle) &&
           seat_is_among(viewer,
                         entity_seen_by(state_borrow(game), entity_at(game, entity_handle)));
}
