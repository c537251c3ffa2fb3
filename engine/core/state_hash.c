/* The state hash. It goes by names and serial numbers, and adds up the parts whose order is an
 * accident of memory, so it is the same after a load, on any machine, and with unused content
 * added. Replays store it: what it covers cannot change without a new format version. */
#include "core/state_hash.h"

#include "base/hash.h"
#include "core/choice.h"
#include "core/entities.h"

enum { ARRIVAL_BATCH = 128 };

typedef struct hasher {
    const faro_game *game;
    const name_hashes *names;
} hasher;

static uint64_t serial_of(const faro_game *game, uint16_t index) {
    return faro_entity_serial(game->entities[index].handle);
}

static uint64_t hash_name(const hasher *with, faro_category category, int64_t id) {
    const entry *named = entry_or_blank(with->game->content, category, id);
    return with->names->of[category] ? with->names->of[category][named->id] : named->hash;
}

static uint64_t hash_place(const hasher *with, faro_value place_index) {
    const place_rule *rule = &with->game->content->places[place_index];
    return hash_combine(hash_name(with, FARO_ZONE, rule->zone->entry.id), (uint64_t)rule->seat);
}

static uint64_t hash_single(const hasher *with, faro_type type, faro_value value) {
    switch (value ? type : FARO_TYPE_NONE) {
    case FARO_TYPE_ENTITY:
        return entity_exists(entity_at(with->game, value)) ? faro_entity_serial(value) : 0;
    case FARO_TYPE_DEFINITION:
        return hash_name(with, FARO_DEFINITION, value);
    case FARO_TYPE_WORD:
        return hash_name(with, FARO_WORD, value);
    case FARO_TYPE_STAT:
        return hash_name(with, FARO_STAT, value);
    case FARO_TYPE_SCENE:
        return hash_name(with, FARO_SCENE, value);
    case FARO_TYPE_ZONE:
        return hash_place(with, value);
    default:
        return (uint64_t)value;
    }
}

static uint64_t hash_items(const hasher *with, faro_type type, const faro_value *items, int count) {
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) {
        uint64_t item = hash_single(with, type, items[i]);
        hash = item || type != FARO_TYPE_ENTITY ? hash_combine(hash, item) : hash;
    }
    return hash;
}

static uint64_t hash_value(const hasher *with, value_type type, faro_value value) {
    return type.list ? hash_items(with, type.base, list_items(with->game, value), list_count(value))
                     : hash_single(with, type.base, value);
}

static uint64_t hash_changed_stats(const hasher *with, const entity *of) {
    const faro_game *game = with->game;
    const definition *source = entity_definition(game, of);
    const faro_value *defaults = game->content->cells + definition_row(source, of->level);
    const faro_value *row = entity_row(game, of);
    uint64_t sum = 0;
    for (int slot = 1; row != defaults && slot < source->slot_count; slot++) {
        if (row[slot] == defaults[slot]) {
            continue;
        }
        const stat_rule *stat = definition_stat(game->content, source, slot);
        uint64_t value = hash_value(with, stat->type, row[slot]);
        if (value != hash_value(with, stat->type, defaults[slot])) {
            sum += hash_combine(hash_name(with, FARO_STAT, stat->entry.id), value);
        }
    }
    return sum;
}

static uint64_t hash_entity(const hasher *with, const entity *of) {
    const faro_game *game = with->game;
    bool is_slot = of->kind == game->content->core.slot->entry.id;
    uint64_t hash = hash_combine(hash_name(with, FARO_DEFINITION, of->definition),
                                 faro_entity_serial(of->handle));
    hash = hash_combine(hash, serial_of(game, of->previous) << 32 | serial_of(game, of->owner));
    hash = hash_combine(hash, hash_place(with, is_slot ? of->slot : of->place));
    hash = hash_combine(hash, (uint64_t)(is_slot ? 0 : of->slot) << 16 | of->level);
    return hash_combine(hash, hash_changed_stats(with, of));
}

/* The earliest entities with a live ability that come after `done`, in order, each as its arrival
 * above its serial. Returns how many. */
static int next_arrivals(const faro_game *game, uint64_t done, uint64_t batch[ARRIVAL_BATCH + 1]) {
    int count = 0;
    for (uint16_t index = 1; index < game->state.entity_top; index++) {
        const entity *each = &game->entities[index];
        uint64_t key = (uint64_t)each->arrival << 32 | serial_of(game, index);
        if (!each->live || !entity_exists(each) || key <= done) {
            continue;
        }
        int at = count;
        for (; at > 0 && batch[at - 1] > key; at--) {
            batch[at] = batch[at - 1];
        }
        batch[at] = key;
        count += count < ARRIVAL_BATCH;
    }
    return count;
}

/* Abilities run in the order of arrival. Only that order counts, since the numbers behind it differ
 * after a load. Sorting in batches needs no memory. */
static uint64_t hash_arrivals(const faro_game *game) {
    uint64_t batch[ARRIVAL_BATCH + 1];
    uint64_t hash = 0;
    uint64_t done = 0;
    for (int count = ARRIVAL_BATCH; count == ARRIVAL_BATCH;) {
        count = next_arrivals(game, done, batch);
        for (int i = 0; i < count; i++) {
            done = batch[i];
            hash = hash_combine(hash, (uint32_t)done);
        }
    }
    return hash;
}

static uint64_t hash_flow(const hasher *with) {
    const state *now = &with->game->state;
    uint64_t hash = hash_combine(hash_name(with, FARO_SCENARIO, now->scenario), now->seed);
    hash = hash_combine(hash, (uint64_t)now->serial << 32 | (uint64_t)now->winners << 16 |
                                  (uint64_t)now->active << 8 | (uint64_t)now->faulted << 1 |
                                  now->over);
    for (int i = 0; i < now->scene_depth; i++) {
        hash = hash_combine(hash, hash_name(with, FARO_SCENE, now->scenes[i]));
    }
    if (now->choice) {
        choice open = choice_get(with->game);
        hash = hash_combine(hash, (uint64_t)open.minimum << 32 | (uint64_t)open.maximum);
        hash = hash_combine(hash, (uint64_t)open.picked << 8 | now->mover);
        hash = hash_combine(hash, hash_items(with, open.type, open.candidates, open.count));
    }
    return hash;
}

uint64_t state_hash(const faro_game *game, const name_hashes *names) {
    const hasher with = {game, names};
    uint64_t sum = hash_arrivals(game);
    for (uint16_t index = 1; index < game->state.entity_top; index++) {
        if (entity_exists(&game->entities[index])) {
            sum += hash_entity(&with, &game->entities[index]);
        }
    }
    for (faro_id id = 1; id <= faro_count(game->content, FARO_STREAM); id++) {
        if (game->streams[id].count) {
            sum += hash_combine(hash_name(&with, FARO_STREAM, id), game->streams[id].count);
        }
    }
    return hash_combine(hash_flow(&with), sum);
}

uint64_t faro_game_hash(const faro_game *game) {
    return state_hash(game, &(name_hashes){0});
}
