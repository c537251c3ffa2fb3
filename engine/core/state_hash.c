/* The state hash. It goes by names and serial numbers, and adds up the parts whose order is an
 * accident of memory, so it is the same after a load, on any machine, and with unused content
 * added. Replays store it: what it covers cannot change without a new format version. */
#include "core/choice.h"
#include "core/entities.h"
#include "core/hash.h"

static uint64_t serial_of(const faro_game *game, uint16_t index) {
    return faro_entity_serial(game->entities[index].handle);
}

static uint64_t hash_place(const faro_game *game, faro_value place_index) {
    const place_rule *rule = &game->content->places[place_index];
    return hash_combine(rule->zone->entry.hash, (uint64_t)rule->seat);
}

static uint64_t hash_single(const faro_game *game, faro_type type, faro_value value) {
    const faro_content *content = game->content;
    switch (value ? type : FARO_TYPE_NONE) {
    case FARO_TYPE_ENTITY:
        return entity_exists(entity_at(game, value)) ? faro_entity_serial(value) : 0;
    case FARO_TYPE_DEFINITION:
        return entry_or_blank(content, FARO_DEFINITION, value)->hash;
    case FARO_TYPE_WORD:
        return entry_or_blank(content, FARO_WORD, value)->hash;
    case FARO_TYPE_STAT:
        return entry_or_blank(content, FARO_STAT, value)->hash;
    case FARO_TYPE_SCENE:
        return entry_or_blank(content, FARO_SCENE, value)->hash;
    case FARO_TYPE_ZONE:
        return hash_place(game, value);
    default:
        return (uint64_t)value;
    }
}

static uint64_t hash_items(const faro_game *game, faro_type type, const faro_value *items,
                           int count) {
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) {
        uint64_t item = hash_single(game, type, items[i]);
        hash = item || type != FARO_TYPE_ENTITY ? hash_combine(hash, item) : hash;
    }
    return hash;
}

static uint64_t hash_value(const faro_game *game, value_type type, faro_value value) {
    return type.list ? hash_items(game, type.base, list_items(game, value), list_count(value))
                     : hash_single(game, type.base, value);
}

static uint64_t hash_changed_stats(const faro_game *game, const entity *of) {
    const definition *source = entity_definition(game, of);
    const faro_value *defaults = game->content->cells + definition_row(source, of->level);
    const faro_value *row = entity_row(game, of);
    uint64_t sum = 0;
    for (int slot = 1; row != defaults && slot < source->slot_count; slot++) {
        if (row[slot] == defaults[slot]) {
            continue;
        }
        const stat_rule *stat = definition_stat(game->content, source, slot);
        uint64_t value = hash_value(game, stat->type, row[slot]);
        if (value != hash_value(game, stat->type, defaults[slot])) {
            sum += hash_combine(stat->entry.hash, value);
        }
    }
    return sum;
}

static uint64_t hash_entity(const faro_game *game, const entity *of) {
    bool is_slot = of->kind == game->content->core.slot->entry.id;
    uint64_t hash =
        hash_combine(entity_definition(game, of)->entry.hash, faro_entity_serial(of->handle));
    hash = hash_combine(hash, serial_of(game, of->previous) << 32 | serial_of(game, of->owner));
    hash = hash_combine(hash, hash_place(game, is_slot ? of->slot : of->place));
    hash = hash_combine(hash, (uint64_t)(is_slot ? 0 : of->slot) << 16 | of->level);
    return hash_combine(hash, hash_changed_stats(game, of));
}

static uint64_t hash_flow(const faro_game *game) {
    const state *now = &game->state;
    uint64_t hash =
        hash_combine(entry_at(game->content, FARO_SCENARIO, now->scenario)->hash, now->seed);
    hash = hash_combine(hash, (uint64_t)now->serial << 32 | (uint64_t)now->winners << 16 |
                                  (uint64_t)now->active << 8 | (uint64_t)now->faulted << 1 |
                                  now->over);
    for (int i = 0; i < now->scene_depth; i++) {
        hash = hash_combine(hash, entry_at(game->content, FARO_SCENE, now->scenes[i])->hash);
    }
    if (now->choice) {
        choice open = choice_get(game);
        hash = hash_combine(hash, (uint64_t)open.minimum << 32 | (uint64_t)open.maximum);
        hash = hash_combine(hash, (uint64_t)open.picked << 8 | now->mover);
        hash = hash_combine(hash, hash_items(game, open.type, open.candidates, open.count));
    }
    return hash;
}

uint64_t faro_game_hash(const faro_game *game) {
    uint64_t sum = 0;
    for (uint16_t index = 1; index < game->state.entity_top; index++) {
        if (entity_exists(&game->entities[index])) {
            sum += hash_entity(game, &game->entities[index]);
        }
    }
    for (faro_id id = 1; id <= faro_count(game->content, FARO_STREAM); id++) {
        if (game->streams[id].count) {
            sum += hash_combine(entry_at(game->content, FARO_STREAM, id)->hash,
                                game->streams[id].count);
        }
    }
    return hash_combine(hash_flow(game), sum);
}
