#include "core/entities.h"

#include <string.h>

#include "base/number.h"
#include "core/expression.h"
#include "core/fault.h"
#include "core/observed_stats.h"
#include "core/recompute.h"

OUT_OF_LINE int entity_value_slot(const faro_game *game, const entity *of, const stat_rule *stat) {
    return definition_slot(entity_definition(game, of), stat);
}

bool entity_copy_row(faro_game *game, entity *of) {
    const definition *source = entity_definition(game, of);
    uint32_t block = heap_allocate(game, source->size_class);
    if (!block) {
        return false;
    }
    of->area = AREA_HEAP;
    of->row = memcpy(game->areas[AREA_HEAP] + block, of->row,
                     (size_t)source->slot_count * sizeof(faro_value));
    return true;
}

static void free_list(faro_game *game, faro_value list) {
    if (list && list_area(list) == AREA_HEAP) {
        heap_free(game, list_offset(list), heap_size_class(list_count(list)));
    }
}

static faro_value keep_list(faro_game *game, faro_value list) {
    int count = list_count(list);
    if (!count || list_area(list) == AREA_CONTENT) {
        return list;
    }
    uint32_t block = heap_allocate(game, heap_size_class(count));
    if (!block) {
        return 0;
    }
    memcpy(game->areas[AREA_HEAP] + block, list_items(game, list),
           (size_t)count * sizeof(faro_value));
    return list_value(AREA_HEAP, block, count);
}

void entity_store(faro_game *game, entity *of, const stat_rule *stat, faro_value value) {
    unsigned slot = entity_slot(game, of, stat);
    if (!slot || entity_row(game, of)[slot] == value) {
        return;
    }
    faro_value *row = entity_writable_row(game, of);
    if (!row) {
        return;
    }
    if (stat->type.list) {
        value = keep_list(game, value);
        free_list(game, row[slot]);
        of->flags |= ENTITY_OWNS_LISTS;
    }
    row[slot] = value;
    if (UNLIKELY(stat->stirs || stat->stirs_observer)) {
        recompute_note_write(game, of, stat);
    }
}

HOT_CALL entity *entity_allocate(faro_game *game, const definition *of, int level) {
    state *now = &game->state;
    uint16_t index = now->free_entities;
    if (index) {
        now->free_entities = game->entities[index].previous;
    } else if (now->entity_top <= game->content->limits.entities && now->serial < INT32_MAX) {
        index = now->entity_top++;
    } else {
        fault_limit(game, "the state is full of entities", "entities",
                    game->content->limits.entities);
        return NULL;
    }
    entity *created = &game->entities[index];
    *created = (entity){.handle = (faro_entity)((uint64_t)++now->serial << 32 | index),
                        .row = game->areas[AREA_CONTENT] + definition_row(of, level),
                        .source = of,
                        .definition = (uint32_t)of->entry.id,
                        .owner = index,
                        .level = (uint16_t)level,
                        .kind = (uint16_t)of->entry.kind,
                        .flags = ENTITY_EXISTS | (of->ability_count ? ENTITY_HAS_ABILITIES : 0)};
    return created;
}

OUT_OF_LINE void entity_initialise(faro_game *game, entity *of) {
    const definition *source = entity_definition(game, of);
    scope in = scope_of(game, of);
    for (int i = 0; i < source->initialiser_count; i++) {
        const stat_rule *stat = source->initialisers[i].stat;
        uint32_t top = game->state.stack_top;
        faro_value value = evaluate(source->initialisers[i].value, &in);
        entity_store(game, of, stat, stat_hold(stat, value));
        game->state.stack_top = top;
    }
}

void entity_copy_stats(faro_game *game, entity *to, const entity *from) {
    const definition *source = entity_definition(game, from);
    for (int slot = 1; from->area == AREA_HEAP && slot < source->slot_count; slot++) {
        entity_store(game, to, definition_stat(game->content, source, slot),
                     entity_row(game, from)[slot]);
    }
}

void entity_set_level(faro_game *game, entity *of, int level) {
    const definition *source = entity_definition(game, of);
    const faro_value *before = game->content->cells + definition_row(source, of->level);
    const faro_value *after = game->content->cells + definition_row(source, level);
    of->level = (uint16_t)level;
    for (int slot = 1; slot < source->slot_count; slot++) {
        if (before[slot] == after[slot]) {
            continue;
        }
        const stat_rule *stat = definition_stat(game->content, source, slot);
        faro_value value = after[slot];
        if (stat->type.base == FARO_TYPE_NUMBER && !stat->type.list) {
            value = number_add(entity_row(game, of)[slot], number_subtract(value, before[slot]));
        }
        stat_write(game, of, stat, value);
    }
    game->state.attention |= ATTEND_UNSETTLED;
    if (game->observer) {
        observed_note_input(game, INPUT_LEVELS);
    }
}

void entity_retire(faro_game *game, entity *of) {
    of->flags &= (uint16_t)~ENTITY_EXISTS;
    of->next = 0;
    of->previous = game->state.gone_entities;
    game->state.gone_entities = entity_index(of);
}

static void free_row(faro_game *game, const entity *of) {
    const definition *source = entity_definition(game, of);
    for (int slot = 1; of->flags & ENTITY_OWNS_LISTS && slot < source->slot_count; slot++) {
        if (definition_stat(game->content, source, slot)->type.list) {
            free_list(game, entity_row(game, of)[slot]);
        }
    }
    heap_free(game, (uint32_t)(of->row - game->areas[AREA_HEAP]), source->size_class);
}

void entity_redefine(faro_game *game, entity *of, const definition *as) {
    recompute_forget(game, entity_index(of));
    recompute_stir(game);
    if (of->area == AREA_HEAP) {
        free_row(game, of);
    }
    of->definition = (uint32_t)as->entry.id;
    of->source = as;
    of->level = 1;
    entity_share_row(game, of);
    of->flags = ENTITY_EXISTS | (as->ability_count ? ENTITY_HAS_ABILITIES : 0);
}

/* No index of the gone is left elsewhere: their attachments went with them, and only players,
 * who never go, own what lies in zones. */
void entities_reclaim(faro_game *game) {
    state *now = &game->state;
    recompute_forget(game, 0);
    while (now->gone_entities) {
        uint16_t index = now->gone_entities;
        entity *gone = &game->entities[index];
        now->gone_entities = gone->previous;
        if (gone->area == AREA_HEAP) {
            free_row(game, gone);
        }
        *gone = game->entities[0];
        gone->previous = now->free_entities;
        now->free_entities = index;
    }
}

int entity_position(const faro_game *game, const entity *of) {
    if (!entity_exists(of)) {
        return 0;
    }
    if (of->kind == game->content->core.slot->entry.id) {
        return entity_index(of) - game->places[of->slot].first_slot;
    }
    if (entity_is_player(game, of) || (of->place && game->content->places[of->place].zone->rows)) {
        return of->slot;
    }
    int position = 0;
    for (uint16_t index = of->previous; index; index = game->entities[index].previous) {
        position++;
    }
    return position;
}

HOT_CALL faro_value chain_to_list(faro_game *game, const chain *of) {
    int count = of->count;
    faro_value *items = stack_reserve(game, count);
    if (!items) {
        return 0;
    }
    const entity *entities = game->entities;
    uint16_t index = of->first;
    for (int i = 0; i < count; i++) {
        items[i] = entities[index].handle;
        index = entities[index].next;
    }
    return stack_close_list(game, items, count);
}
