/* Compiled code has no names, so a trace finds them from what refers to it. */
#include <stdio.h>
#include <string.h>

#include "core/entities.h"
#include "core/tracer.h"

static bool name_part(faro_trace *trace, const entry *whole, const char *part,
                      faro_trace_node *node) {
    size_t size = strlen(whole->name) + strlen(part) + 2;
    char *name = arena_allocate(&trace->memory, size);
    trace->out_of_memory |= !name;
    if (name) {
        (void)snprintf(name, size, "%s.%s", whole->name, part);
        node->name = name;
    }
    if (trace->involved[whole->category]) {
        trace->involved[whole->category][whole->id] = true;
    }
    node->definition = whole->category == FARO_DEFINITION ? whole->id : 0;
    return true;
}

static bool name_in_definition(faro_trace *trace, const definition *of, const script *code,
                               faro_trace_node *node) {
    const faro_content *content = trace->game->content;
    for (faro_id id = 1; of->entry.id && id <= faro_count(content, FARO_FIELD); id++) {
        const field *part = field_at(content, id);
        if (part->form == FIELD_SCRIPT && definition_field(of, part)->count &&
            definition_field(of, part)->script == code) {
            return name_part(trace, &of->entry, part->entry.name, node);
        }
    }
    return of->deferred == code && name_part(trace, &of->entry, "defer", node);
}

static bool name_in_scene(faro_trace *trace, const scene *of, const script *code,
                          faro_trace_node *node) {
    const char *part = code == of->enter    ? "enter"
                       : code == of->resume ? "resume"
                       : code == of->exit   ? "exit"
                       : code == of->idle   ? "idle"
                                            : NULL;
    return part && name_part(trace, &of->entry, part, node);
}

static bool name_in_rules(faro_trace *trace, const script *code, faro_trace_node *node) {
    const faro_content *content = trace->game->content;
    for (faro_id id = 1; id <= faro_count(content, FARO_SCENE); id++) {
        if (name_in_scene(trace, scene_at(content, id), code, node)) {
            return true;
        }
    }
    for (faro_id id = 1; id <= faro_count(content, FARO_STAT); id++) {
        if (stat_at(content, id)->when_empty == code) {
            return name_part(trace, &stat_at(content, id)->entry, "when_empty", node);
        }
    }
    for (faro_id id = 1; id <= faro_count(content, FARO_ZONE); id++) {
        if (zone_at(content, id)->overflow == code) {
            return name_part(trace, &zone_at(content, id)->entry, "overflow", node);
        }
    }
    return false;
}

static bool belongs_to_root(const faro_game *game, const script *code) {
    for (faro_id id = 1; id <= faro_count(game->content, FARO_SCENE); id++) {
        const scene *each = scene_at(game->content, id);
        for (int i = 0; i < each->move_count; i++) {
            if (each->moves[i].script == code) {
                return true;
            }
        }
    }
    return scenario_at(game->content, game->state.scenario)->setup == code;
}

bool trace_name_script(faro_trace *trace, const script *code, const entity *origin,
                       faro_trace_node *node) {
    const faro_game *game = trace->game;
    node->name = "script";
    if (name_in_definition(trace, entity_definition(game, origin), code, node) ||
        name_in_rules(trace, code, node)) {
        return true;
    }
    if (belongs_to_root(game, code)) {
        return false;
    }
    /* A creature's move, for one, runs as the creature. */
    for (faro_id id = 1; id <= faro_count(game->content, FARO_DEFINITION); id++) {
        if (name_in_definition(trace, definition_at(game->content, id), code, node)) {
            break;
        }
    }
    return true;
}

const char *trace_name_ability(const faro_content *content, const ability *of) {
    faro_category category = of->type == LISTENER ? FARO_SIGNAL : FARO_POINT;
    for (faro_id id = 1; id <= faro_count(content, category); id++) {
        channel_id channel =
            of->type == LISTENER ? signal_at(content, id)->channel : point_at(content, id)->channel;
        if (channel == of->channel) {
            return faro_name(content, category, id);
        }
    }
    return "";
}
