#include "core/state.h"

#include <string.h>

#include "base/fences.h"
#include "base/memory.h"
#include "core/fault.h"
#include "core/rng.h"

enum { EXACT_CLASSES = 16, HOOKS_PER_ENTITY = 4, LINES_PER_ENTITY = 4, FRAME_CELLS = 16 };

/* Hands out the parts of one allocation; with no base it only adds up their sizes. */
typedef struct layout {
    char *base;
    size_t size;
} layout;

static void *lay(layout *block, int64_t count, size_t size) {
    void *part = block->base ? block->base + block->size : NULL;
    block->size += ((size_t)count * size + sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t);
    if (part) {
        FENCE_OFF(block->base + block->size, FENCE_SIZE);
    }
    block->size += FENCE_SIZE;
    return part;
}

/* `game` is NULL, as is the block's base, when this only measures. */
static void lay_out(faro_game *game, const faro_content *content, layout *block) {
    const limits *limit = &content->limits;
    int64_t hook_limit = limit->entities * HOOKS_PER_ENTITY;
    int64_t stack_limit = limit->cells + limit->depth * FRAME_CELLS;
    (void)lay(block, 1, sizeof(faro_game));
    entity *entities = lay(block, limit->entities + 1, sizeof *entities);
    faro_rng *streams = lay(block, content->names.counts[FARO_STREAM], sizeof *streams);
    hook *hooks = lay(block, hook_limit, sizeof *hooks);
    frame *frames = lay(block, limit->depth + 1, sizeof *frames);
    ledger_line *lines = lay(block, limit->entities * LINES_PER_ENTITY, sizeof *lines);
    faro_value *heap = lay(block, limit->cells, sizeof *heap);
    faro_value *stack = lay(block, stack_limit + MAX_RESULTS, sizeof *stack);
    faro_move *moves = lay(block, limit->options, sizeof *moves);
    if (!game) {
        return;
    }
    game->content = content;
    game->entities = entities;
    game->streams = streams;
    game->hooks = hooks;
    game->hook_limit = (uint32_t)(hook_limit < UINT16_MAX ? hook_limit : UINT16_MAX);
    game->frames = frames;
    game->frame_limit = (uint32_t)limit->depth;
    game->ledger = lines;
    game->ledger_limit = (uint32_t)(limit->entities * LINES_PER_ENTITY);
    game->areas[AREA_HEAP] = heap;
    game->areas[AREA_STACK] = stack;
    game->stack_limit = (uint32_t)stack_limit;
    game->moves = moves;
    /* Content is never written through this: a row moves to the heap before it changes. */
    game->areas[AREA_CONTENT] = (faro_value *)content->cells;
    game->areas[AREA_COUNT - 1] = game->areas[AREA_CONTENT];
    game->entities[0] =
        (entity){.row = game->areas[AREA_CONTENT], .source = definition_at(content, 0)};
    for (int i = 0; i < content->place_count; i++) {
        const place_rule *rule = &content->places[i];
        game->passages[i] = (passage){rule->route, rule->route ? rule->limit : 0};
    }
}

faro_game *state_allocate(const faro_content *content) {
    layout block = {0};
    lay_out(NULL, content, &block);
    faro_game *game = memory_reserve(faro_content_host(content), block.size);
    if (!game) {
        return NULL;
    }
    /* The arrays take megabytes, few of which are ever used. Past their blanks they are written
     * before they are read, as they must be for a game that starts again. */
    memset(game, 0, sizeof *game);
    block = (layout){.base = (char *)game};
    lay_out(game, content, &block);
    game->hooks[0] = (hook){0};
    game->streams[0] = (faro_rng){0};
    game->areas[AREA_HEAP][0] = 0;
    state_reset(game, 0, 0);
    game->state.over = true;
    return game;
}

static uint32_t observer_bit(const faro_game *game) {
    return game->observer ? ATTEND_OBSERVER : 0;
}

void state_reset(faro_game *game, faro_id scenario_id, uint64_t seed) {
    game->state = (state){.attention = observer_bit(game),
                          .frame_top = 1,
                          .entity_top = 1,
                          .hook_top = 1,
                          .heap_top = 1,
                          .scenario = scenario_id,
                          .seed = seed};
    memset(game->channels, 0, (size_t)game->content->channel_count * sizeof *game->channels);
    memset(game->places, 0, (size_t)game->content->place_count * sizeof *game->places);
    game->frames[0] = (frame){.frame_top = 1, .stage = STAGE_ENDED};
    for (faro_id id = 1; id < game->content->names.counts[FARO_STREAM]; id++) {
        game->streams[id] = rng_stream(seed, entry_at(game->content, FARO_STREAM, id)->hash);
    }
    game->move_count = -1;
}

void state_copy(faro_game *to, const faro_game *from) {
    const state *used = &from->state;
    to->state = *used;
    to->state.attention = (used->attention & ~(uint32_t)ATTEND_OBSERVER) | observer_bit(to);
    const faro_content *content = from->content;
    memcpy(to->channels, from->channels, (size_t)content->channel_count * sizeof *to->channels);
    memcpy(to->places, from->places, (size_t)content->place_count * sizeof(place));
    memcpy(to->streams, from->streams,
           (size_t)content->names.counts[FARO_STREAM] * sizeof(faro_rng));
    memcpy(to->entities, from->entities, used->entity_top * sizeof(entity));
    for (entity *each = to->entities; each != to->entities + used->entity_top; each++) {
        if (each->area == AREA_HEAP) {
            each->row = to->areas[AREA_HEAP] + (each->row - from->areas[AREA_HEAP]);
        }
    }
    memcpy(to->hooks, from->hooks, used->hook_top * sizeof(hook));
    memcpy(to->frames, from->frames, used->frame_top * sizeof(frame));
    memcpy(to->ledger, from->ledger, used->ledger_count * sizeof(ledger_line));
    memcpy(to->areas[AREA_HEAP], from->areas[AREA_HEAP], used->heap_top * sizeof(faro_value));
    memcpy(to->areas[AREA_STACK], from->areas[AREA_STACK], used->stack_top * sizeof(faro_value));
    to->move_count = -1;
}

reading reading_begin(faro_game *game) {
    reading before = {.attention = game->state.attention,
                      .stack_top = game->state.stack_top,
                      .work_left = game->state.work_left,
                      .frame_top = game->state.frame_top,
                      .current = game->state.current,
                      .cause = game->cause,
                      .running = game->running,
                      .dice = game->dice};
    /* A read within a read shares its budget. */
    if (game->dice != DICE_LOW) {
        game->state.work_left = work_limit(game);
        game->state.attention &= ~(uint32_t)ATTEND_FAULT;
        game->dice = DICE_LOW;
    }
    game->running = false;
    return before;
}

void reading_end(faro_game *game, reading before) {
    if (before.dice != DICE_LOW) {
        game->state.attention = before.attention;
        game->state.work_left = before.work_left;
    }
    game->state.stack_top = before.stack_top;
    game->state.frame_top = before.frame_top;
    game->state.current = before.current;
    game->cause = before.cause;
    game->running = before.running;
    game->dice = before.dice;
}

/* Small blocks come in every even size, larger ones in powers of two. */
static uint32_t class_size(int size_class) {
    return size_class < EXACT_CLASSES ? 2 * ((uint32_t)size_class + 1)
                                      : 64U << (size_class - EXACT_CLASSES);
}

int heap_size_class(int cells) {
    int size_class = cells <= 2 * EXACT_CLASSES ? (cells - 1) / 2 : EXACT_CLASSES;
    while (class_size(size_class) < (uint32_t)cells) {
        size_class++;
    }
    return size_class;
}

uint32_t heap_allocate(faro_game *game, int size_class) {
    uint32_t block = game->state.free_cells[size_class];
    if (block) {
        game->state.free_cells[size_class] = (uint32_t)game->areas[AREA_HEAP][block];
        return block;
    }
    block = game->state.heap_top;
    if (class_size(size_class) > game->content->limits.cells - block) {
        fault_limit(game, "the state is full of stats and lists", "cells",
                    game->content->limits.cells);
        return 0;
    }
    game->state.heap_top += class_size(size_class);
    return block;
}

void heap_free(faro_game *game, uint32_t block, int size_class) {
    game->areas[AREA_HEAP][block] = game->state.free_cells[size_class];
    game->state.free_cells[size_class] = block;
}

void stack_overflow(faro_game *game) {
    fault_limit(game, "the lists in use do not fit", "cells", game->content->limits.cells);
}
