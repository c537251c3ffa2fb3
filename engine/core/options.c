#include "core/options.h"

#include <string.h>

#include "core/expression.h"
#include "core/recompute.h"

/* They are the first thing on the heap, and are never freed. */
enum { IDENTITY_CELL = 1, SIZE_CELL, FIRST_CELL };

/* A list is on the heap a second time as the stat's value, in a block of up to twice its size. */
int options_capacity(const faro_content *content) {
    return (int)(content->limits.cells / 4);
}

static void append(option_list *list, faro_value cell) {
    if (list->cells && list->size < list->capacity) {
        list->cells[list->size] = cell;
    }
    list->size += list->size <= list->capacity;
}

option_list options_draft(faro_game *game) {
    return (option_list){.cells = game->areas[AREA_STACK],
                         .capacity = options_capacity(game->content)};
}

void options_open(option_list *list, const stat_rule *stat) {
    list->newest = list->size <= list->capacity ? list->size : list->newest;
    append(list, stat->entry.id);
    append(list, 0);
}

void options_push(option_list *list, faro_value item) {
    append(list, item);
    if (list->cells && list->size <= list->capacity) {
        list->cells[list->newest + 1]++;
    }
}

option_value options_next(const faro_content *content, const option_list *list, int *cursor) {
    if (*cursor >= list->size) {
        return (option_value){0};
    }
    const faro_value *cells = list->cells + *cursor;
    *cursor += 2 + (int)cells[1];
    return (option_value){stat_at(content, cells[0]), cells + 2, (int)cells[1]};
}

option_value options_find(const faro_content *content, const option_list *list,
                          const stat_rule *stat) {
    int cursor = 0;
    option_value each = options_next(content, list, &cursor);
    while (each.stat && each.stat != stat) {
        each = options_next(content, list, &cursor);
    }
    return each;
}

option_value option_default(const faro_content *content, const stat_rule *stat) {
    const definition *rules = content->game_rules[0];
    const faro_value *cell = content->cells + rules->row + definition_slot(rules, stat);
    if (!stat->type.list) {
        return (option_value){stat, cell, 1};
    }
    return (option_value){stat, content->cells + list_offset(*cell), list_count(*cell)};
}

void options_keep(faro_game *game, const option_list *list, uint64_t identity) {
    assert(game->state.heap_top == IDENTITY_CELL && list->size <= options_capacity(game->content));
    if (!list->size && !identity) {
        return;
    }
    faro_value *heap = game->areas[AREA_HEAP];
    if (list->size) {
        memmove(heap + FIRST_CELL, list->cells, (size_t)list->size * sizeof *heap);
    }
    heap[IDENTITY_CELL] = (faro_value)identity;
    heap[SIZE_CELL] = list->size;
    game->state.heap_top = FIRST_CELL + (uint32_t)list->size;
    game->state.has_options = true;
}

void options_drop_identity(faro_game *game) {
    if (game->state.has_options) {
        game->areas[AREA_HEAP][IDENTITY_CELL] = 0;
    }
}

option_list options_of(const faro_game *game) {
    faro_value *heap = game->areas[AREA_HEAP];
    int size = game->state.has_options ? (int)heap[SIZE_CELL] : 0;
    return (option_list){.cells = heap + FIRST_CELL, .capacity = size, .size = size};
}

static faro_value value_on_heap(const faro_game *game, option_value given) {
    uint32_t offset = (uint32_t)(given.items - game->areas[AREA_HEAP]);
    return given.stat->type.list ? list_value(AREA_HEAP, offset, given.count) : given.items[0];
}

/* A bar that starts full does so whatever its maximum. */
static void keep_bars_full(faro_game *game, entity *of, const stat_rule *maximum, faro_value most) {
    for (int i = 0; i < game->content->bar_count; i++) {
        const stat_rule *bar = game->content->bars[i];
        if (bar->bar_maximum == maximum &&
            entity_base(game, of, bar) >= entity_base(game, of, maximum)) {
            entity_store(game, of, bar, stat_hold(bar, most));
        }
    }
}

void options_apply(faro_game *game) {
    entity *of = &game->entities[GAME_INDEX];
    option_list list = options_of(game);
    for (int cursor = 0; cursor < list.size;) {
        option_value given = options_next(game->content, &list, &cursor);
        keep_bars_full(game, of, given.stat, value_on_heap(game, given));
        entity_store(game, of, given.stat, value_on_heap(game, given));
    }
}

void options_initialise_rest(faro_game *game) {
    entity *of = &game->entities[GAME_INDEX];
    const definition *source = entity_definition(game, of);
    option_list list = options_of(game);
    scope in = scope_of(game, of);
    for (int i = 0; i < source->initialiser_count; i++) {
        const stat_rule *stat = source->initialisers[i].stat;
        uint32_t top = game->state.stack_top;
        faro_value value = evaluate(source->initialisers[i].value, &in);
        if (!options_find(game->content, &list, stat).stat) {
            entity_store(game, of, stat, stat_hold(stat, value));
        }
        game->state.stack_top = top;
    }
}

uint64_t faro_game_identity(const faro_game *game) {
    return game->state.has_options ? (uint64_t)game->areas[AREA_HEAP][IDENTITY_CELL] : 0;
}

bool faro_game_option(const faro_game *game, faro_id stat, faro_value *value) {
    option_list list = options_of(game);
    option_value given = options_find(game->content, &list, stat_at(game->content, stat));
    *value = given.stat ? value_on_heap(game, given) : 0;
    return given.stat != NULL;
}

faro_option_info faro_option_get(const faro_content *content, faro_id stat_id) {
    const stat_rule *stat = stat_at(content, stat_id);
    if (!stat->option || stat->type.list) {
        return (faro_option_info){0};
    }
    bool is_number = stat->type.base == FARO_TYPE_NUMBER;
    return (faro_option_info){.usual = option_default(content, stat).items[0],
                              .minimum = is_number ? stat->minimum : 0,
                              .maximum = is_number ? stat->maximum : 0,
                              .whole = stat->type.round != ROUND_NONE};
}

bool option_offers(const faro_content *content, kind_set kinds, const entry *defined) {
    return kinds & kind_bit(defined->kind) && defined->pack != content->core.game->entry.pack;
}

faro_id faro_option_choice(const faro_content *content, faro_id stat_id, int index) {
    const stat_rule *stat = stat_at(content, stat_id);
    if (!stat->option || index < 0) {
        return 0;
    }
    if (stat->type.base != FARO_TYPE_DEFINITION) {
        return index < stat->type.word_count ? stat->type.words[index] : 0;
    }
    for (faro_id id = 1; id <= faro_count(content, FARO_DEFINITION); id++) {
        if (option_offers(content, stat->type.kinds, entry_at(content, FARO_DEFINITION, id)) &&
            index-- == 0) {
            return id;
        }
    }
    return 0;
}
