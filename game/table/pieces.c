#include "table/pieces.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define HALF_LIFE 0.055F
/* How near a flying piece must be to count as having landed. */
#define LANDING 6.0F

void pieces_free(piece_set *set) {
    free(set->items);
    free(set->order);
    *set = (piece_set){0};
}

static bool grow(piece_set *set) {
    size_t capacity = set->capacity > 0 ? 2 * (size_t)set->capacity : 64;
    piece *items = realloc(set->items, capacity * sizeof *items);
    set->items = items != NULL ? items : set->items;
    int *order = realloc(set->order, capacity * sizeof *order);
    set->order = order != NULL ? order : set->order;
    if (items == NULL || order == NULL) {
        set->is_out_of_memory = true;
        return false;
    }
    set->capacity = (int)capacity;
    return true;
}

piece *pieces_add(piece_set *set, faro_zone zone) {
    if (set->count == set->capacity && !grow(set)) {
        return NULL;
    }
    piece *added = &set->items[set->count++];
    *added = (piece){.zone = zone, .leader = -1};
    return added;
}

piece *pieces_find(const piece_set *set, faro_entity entity) {
    for (int i = 0; entity != 0 && i < set->count; i++) {
        if (set->items[i].entity == entity) {
            return &set->items[i];
        }
    }
    return NULL;
}

piece *pieces_move(piece_set *set, faro_entity entity, faro_zone from, faro_zone to) {
    piece *found = pieces_find(set, entity);
    for (int i = set->count - 1; i >= 0 && found == NULL; i--) {
        piece *each = &set->items[i];
        found = each->zone == from && each->entity == 0 ? each : NULL;
    }
    if (found == NULL) {
        return NULL;
    }
    piece moved = *found;
    piece *last = &set->items[set->count - 1];
    memmove(found, found + 1, (size_t)(last - found) * sizeof *found);
    *last = moved;
    last->zone = to;
    last->is_flying = true;
    return last;
}

static uint64_t likeness_of(const match *played, faro_entity entity) {
    const uint64_t mixer = 0x9e3779b97f4a7c15U;
    faro_id definition = faro_entity_definition(played->game, entity);
    if (faro_entity_first_attachment(played->game, entity) != 0) {
        return (uint64_t)entity;
    }
    uint64_t likeness =
        (uint64_t)definition * mixer + (uint64_t)faro_entity_level(played->game, entity);
    faro_id stat = 0;
    for (int i = 0; (stat = faro_definition_stat_at(played->content, definition, i)) != 0; i++) {
        likeness = likeness * mixer + (uint64_t)match_stat(played, entity, stat);
    }
    return likeness;
}

/* Takes the old piece of an entity, or a hidden one of its zone. Most come in the order that they
 * had, so the search goes on from where the last ended. */
static void inherit(piece *heir, piece_set *old, int *next) {
    for (int i = 0; i < old->count; i++) {
        piece *each = &old->items[(*next + i) % old->count];
        if (each->zone != 0 && each->entity == heir->entity &&
            (heir->entity != 0 || each->zone == heir->zone)) {
            faro_zone zone = heir->zone;
            *heir = *each;
            heir->is_flying |= heir->zone != zone;
            heir->zone = zone;
            *each = (piece){0};
            *next = (*next + i + 1) % old->count;
            return;
        }
    }
}

static void read_zone(piece_set *set, piece_set *old, int *next, const match *played,
                      faro_zone zone) {
    const faro_game *game = played->game;
    int count = faro_zone_count(game, zone);
    faro_entity *seen = calloc((size_t)count + 1, sizeof *seen);
    set->is_out_of_memory |= seen == NULL;
    faro_zone_view(game, zone, played->viewer, seen, seen != NULL ? count : 0);
    /* Which slots are taken is plain to all, even where what fills them is not. */
    bool has_slots = faro_zone_slot(game, zone, 0) != 0;
    faro_entity occupant = faro_zone_first(game, zone);
    piece *added = NULL;
    for (int i = 0; seen != NULL && i < count && (added = pieces_add(set, zone)) != NULL; i++) {
        added->entity = seen[i];
        inherit(added, old, next);
        added->definition = faro_entity_definition(game, seen[i]);
        added->likeness = likeness_of(played, seen[i]);
        added->slot = has_slots ? faro_entity_position(game, occupant) : 0;
        added->face_is_stale = true;
        occupant = faro_entity_next(game, occupant);
    }
    free(seen);
}

void pieces_read(piece_set *set, const match *played) {
    piece_set old = *set;
    *set = (piece_set){0};
    int next = 0;
    for (faro_id id = 1; id <= faro_count(played->content, FARO_ZONE); id++) {
        int seats =
            faro_zone_get(played->content, id).shared ? 1 : faro_game_seat_count(played->game);
        for (int seat = 0; seat < seats; seat++) {
            read_zone(set, &old, &next, played, faro_zone_of(played->game, id, seat));
        }
    }
    for (int i = 0; i < old.count; i++) {
        piece *fading =
            old.items[i].zone == 0 && old.items[i].now.presence > 0 ? pieces_add(set, 0) : NULL;
        if (fading != NULL) {
            *fading = old.items[i];
        }
    }
    pieces_free(&old);
}

static bool advance(piece *moving, float seconds) {
    pose *now = &moving->now;
    const pose *goal = &moving->goal;
    bool moved = faro_ui_approach(&now->centre.x, goal->centre.x, HALF_LIFE, 0.3F, seconds);
    moved |= faro_ui_approach(&now->centre.y, goal->centre.y, HALF_LIFE, 0.3F, seconds);
    moved |= faro_ui_approach(&now->width, goal->width, HALF_LIFE, 0.3F, seconds);
    moved |= faro_ui_approach(&now->angle, goal->angle, HALF_LIFE, 0.1F, seconds);
    float left = hypotf(goal->centre.x - now->centre.x, goal->centre.y - now->centre.y);
    /* What leaves the table is seen for most of its way. */
    float presence = moving->is_flying && left > 10 * LANDING ? 1 : goal->presence;
    moved |= faro_ui_approach(&now->presence, presence, HALF_LIFE, 0.03F, seconds);
    moving->is_flying &= left > LANDING;
    return moved;
}

bool pieces_advance(piece_set *set, float seconds) {
    bool moved = false;
    for (int i = 0; i < set->count; i++) {
        moved |= advance(&set->items[i], seconds);
    }
    return moved;
}
