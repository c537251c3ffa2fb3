/* The tree of a traced move. */
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "core/signal_bus.h"
#include "core/tracer.h"

enum { VALUE_TEXT_SIZE = 1024 };

faro_trace *faro_trace_create(const faro_content *content) {
    static const faro_category NOTED[] = {FARO_DEFINITION, FARO_ACTION, FARO_SIGNAL,  FARO_SCENE,
                                          FARO_STAT,       FARO_ZONE,   FARO_SCENARIO};
    faro_trace *trace = memory_allocate(faro_content_host(content), 1, sizeof *trace);
    faro_game *game = faro_game_create(content, &(faro_game_options){.events = true});
    if (!trace || !game) {
        faro_game_destroy(game);
        faro_free(trace);
        return NULL;
    }
    trace->game = game;
    trace->memory.host = faro_content_host(content);
    game->observer->trace = trace;
    trace->frames = memory_allocate(faro_content_host(content), (size_t)game->frame_limit + 2,
                                    sizeof *trace->frames);
    bool is_whole = trace->frames != NULL;
    for (int i = 0; i < COUNT_OF(NOTED); i++) {
        trace->involved[NOTED[i]] = memory_allocate(
            faro_content_host(content), (size_t)content->names.counts[NOTED[i]], sizeof(bool));
        is_whole = is_whole && trace->involved[NOTED[i]];
    }
    if (!is_whole) {
        faro_trace_destroy(trace);
        return NULL;
    }
    return trace;
}

void faro_trace_destroy(faro_trace *trace) {
    if (!trace) {
        return;
    }
    for (int i = 0; i < FARO_CATEGORY_COUNT; i++) {
        faro_free(trace->involved[i]);
    }
    faro_game_destroy(trace->game);
    arena_free(&trace->memory);
    faro_free(trace->frames);
    faro_free(trace->items);
    faro_free(trace);
}

static const char *keep_string(faro_trace *trace, const char *text) {
    const char *copy = arena_copy_text(&trace->memory, text, strlen(text));
    trace->out_of_memory |= !copy;
    return copy ? copy : "";
}

static void note_named(faro_trace *trace, faro_type type, faro_value value) {
    const faro_game *game = trace->game;
    if (type == FARO_TYPE_ENTITY) {
        trace->involved[FARO_DEFINITION][entity_at(game, value)->definition] = true;
    } else if (type == FARO_TYPE_DEFINITION) {
        trace->involved[FARO_DEFINITION][definition_at(game->content, value)->entry.id] = true;
    } else if (type == FARO_TYPE_STAT) {
        trace->involved[FARO_STAT][stat_at(game->content, value)->entry.id] = true;
    } else if (type == FARO_TYPE_ZONE) {
        trace->involved[FARO_ZONE][faro_zone_id(game, value)] = true;
    }
}

const char *trace_text(faro_trace *trace, faro_type type, faro_value value) {
    char text[VALUE_TEXT_SIZE];
    note_named(trace, type, value);
    for (int i = 0; type & FARO_TYPE_LIST && i < list_count(value); i++) {
        note_named(trace, (faro_type)(type & ~(unsigned)FARO_TYPE_LIST),
                   list_items(trace->game, value)[i]);
    }
    return keep_string(trace, faro_value_format(trace->game, type, value, text, sizeof text));
}

static bool make_room(faro_trace *trace) {
    if (trace->count == FARO_TRACE_NODE_LIMIT) {
        trace->truncated = true;
        return false;
    }
    trace_item *items = array_reserve(trace->memory.host, trace->items, &trace->capacity,
                                      trace->count + 1, sizeof *items);
    if (!items) {
        trace->out_of_memory = true;
        return false;
    }
    trace->items = items;
    return true;
}

int trace_add_node(faro_trace *trace, int parent, faro_trace_node node) {
    if (!make_room(trace)) {
        return 0;
    }
    int index = trace->count++;
    node.file = node.file ? node.file : "";
    node.entity = node.entity ? node.entity : "";
    node.depth = index ? trace->items[parent].node.depth + 1 : 0;
    trace->items[index] = (trace_item){.node = node, .parent = parent};
    trace->involved[FARO_DEFINITION][node.definition] = true;
    trace_item *above = &trace->items[parent];
    *(above->first_child ? &trace->items[above->last_child].sibling : &above->first_child) = index;
    above->last_child = index;
    return index;
}

void trace_reserve_fields(faro_trace *trace, int item, int count) {
    if (item && count) {
        trace->items[item].node.fields =
            arena_allocate(&trace->memory, (size_t)count * sizeof(faro_trace_field));
        trace->out_of_memory |= !trace->items[item].node.fields;
    }
}

faro_trace_field *trace_add_field(faro_trace *trace, int item, const char *name, faro_type type,
                                  faro_value value) {
    if (!item || !trace->items[item].node.fields) {
        return NULL;
    }
    faro_trace_node *node = &trace->items[item].node;
    faro_trace_field *added = (faro_trace_field *)&node->fields[node->field_count++];
    *added = (faro_trace_field){
        .name = name, .value = trace_text(trace, type, value), .is_blank = value == 0};
    return added;
}

void trace_restart(faro_trace *trace) {
    if (trace->count) {
        trace->count = 1;
        trace->items[0].first_child = 0;
    }
    memset(trace->frames, 0, ((size_t)trace->game->frame_limit + 2) * sizeof *trace->frames);
    trace->awaited = NULL;
    trace->last_signal = 0;
    trace->truncated = false;
}

void trace_begin(faro_trace *trace, const char *name) {
    for (int i = 0; i < FARO_CATEGORY_COUNT; i++) {
        if (trace->involved[i]) {
            memset(trace->involved[i], 0,
                   (size_t)trace->game->content->names.counts[i] * sizeof(bool));
        }
    }
    arena_free(&trace->memory);
    trace->count = 0;
    trace->truncated = false;
    trace->out_of_memory = false;
    (void)trace_add_node(
        trace, 0, (faro_trace_node){.type = FARO_TRACE_MOVE, .name = keep_string(trace, name)});
}

static void put_in_order(faro_trace *trace) {
    int index = 0;
    for (int i = 0; i < trace->count; i++) {
        trace_item *each = &trace->items[index];
        trace->order[i] = index;
        if (each->first_child) {
            index = each->first_child;
            continue;
        }
        if (each->node.type == FARO_TRACE_LISTENER && each->node.outcome == FARO_TRACE_DONE &&
            !trace->truncated) {
            each->node.outcome = FARO_TRACE_IDLE;
        }
        while (index && !trace->items[index].sibling) {
            index = trace->items[index].parent;
        }
        index = trace->items[index].sibling;
    }
}

faro_status trace_end(faro_trace *trace, faro_status status) {
    trace->order = arena_allocate(&trace->memory, (size_t)trace->count * sizeof *trace->order);
    if (status == FARO_REFUSED || trace->out_of_memory || !trace->order) {
        trace->count = 0;
        return status == FARO_REFUSED ? status : FARO_NO_MEMORY;
    }
    trace->items[0].node.outcome = status == FARO_FAULT ? FARO_TRACE_FAULTED : FARO_TRACE_DONE;
    put_in_order(trace);
    return status;
}

faro_status faro_trace_move(faro_trace *trace, const faro_game *game, const faro_move *move) {
    char text[FARO_MOVE_TEXT_SIZE];
    faro_game_fork(trace->game, game);
    trace_begin(trace, faro_move_format(trace->game, move, text, sizeof text));
    trace->involved[FARO_SCENE][faro_game_decision(trace->game).scene] = true;
    return trace_end(trace, faro_game_apply(trace->game, move));
}

int faro_trace_count(const faro_trace *trace) {
    return trace->count;
}

const faro_trace_node *faro_trace_get(const faro_trace *trace, int index) {
    return index >= 0 && index < trace->count ? &trace->items[trace->order[index]].node : NULL;
}

bool faro_trace_is_truncated(const faro_trace *trace) {
    return trace->truncated;
}

const faro_game *faro_trace_game(const faro_trace *trace) {
    return trace->game;
}
