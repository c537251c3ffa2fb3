#include "content/context.h"

#include <string.h>

#include "content/expression_nodes.h"

context context_for(compiler *build, const char *label, kind_set self_kinds) {
    return (context){.build = build,
                     .label = label,
                     .self_kinds = self_kinds,
                     .stream = build->content->core.game->stream,
                     .loops_keeping_lists = MAX_LOOP_DEPTH};
}

context player_context(compiler *build, const char *label) {
    return context_for(build, label, kind_set_of(build->content->core.player));
}

context context_of_definition(compiler *build, const definition *of) {
    const definition *origin = of->parent ? of->parent : of;
    context in = context_for(build, of->entry.name, kind_bit(origin->entry.kind));
    in.origin = origin;
    in.family = origin;
    in.stream = kind_at(build->content, origin->entry.kind)->stream;
    return in;
}

int reserve_slots(context *in, int count) {
    in->slot_count += count;
    return in->slot_count - count;
}

local *add_local(context *in, const char *name, const expression *value) {
    local *added = PUSH_PASSING(in->build, &in->locals, local);
    *added = (local){.name = name, .value = value, .loop_depth = in->loop_depth};
    return added;
}

local *add_variable(context *in, const char *name, value_type type) {
    return add_local(in, name, make_local(in->build, reserve_slots(in, 1), type));
}

void add_parameters(context *in, const signature *parameters) {
    for (int i = 0; i < parameters->count; i++) {
        (void)add_variable(in, parameters->items[i].info.name, parameters->items[i].type);
    }
}

const local *find_local(const context *in, const char *name) {
    for (int i = in->locals.count - 1; i >= 0; i--) {
        if (!strcmp(ITEMS(in->locals, local)[i].name, name)) {
            return &ITEMS(in->locals, local)[i];
        }
    }
    return NULL;
}

/* Its name says its type, and is one that content cannot write, so that no aura reaches it. */
static const stat_rule *captured_stat(compiler *build, const char *name, value_type type) {
    static const char *const TYPES[] = {"none", "number", "boolean", "entity", "definition",
                                        "word", "zone",   "stat",    "scene"};
    const char *key =
        scratch_format(build, "%s.%s%s", name, TYPES[type.base], type.list ? "s" : "");
    const char *full_name =
        scratch_format(build, "%s:%s", build->packs.packs[build->pack].info.id, key);
    stat_rule *stat = look_up(build, FARO_STAT, ANY_KIND, full_name);
    if (!stat) {
        const kind *effect = build->content->core.effect;
        stat = declare(build, FARO_STAT, key, 0, (location){0});
        stat->type = (value_type){.base = type.base, .list = type.list, .kinds = ANY_KIND};
        stat->hidden = true;
        stat->minimum = INT64_MIN;
        stat->maximum = INT64_MAX;
        stat->holders = kind_set_of(effect);
        stat->slots[effect->entry.id] = SLOT_VARIES;
    }
    return stat;
}

const expression *capture(context *in, const char *name, const expression *value) {
    compiler *build = in->build;
    if (value->invalid || value->op == OP_CONSTANT) {
        return value;
    }
    const stat_rule *stat = captured_stat(build, name, value->type);
    int index = 0;
    while (index < in->captured_stats.count &&
           ITEMS(in->captured_stats, const stat_rule *)[index] != stat) {
        index++;
    }
    if (index == in->captured_stats.count) {
        *PUSH(build, &in->captured_stats, const stat_rule *) = stat;
        *PUSH(build, &in->captured_values, const expression *) = value;
    }
    return retyped(build,
                   make_stat(build, make_leaf(build, OP_ORIGIN, ENTITY_TYPE(ANY_KIND)), stat),
                   value->type);
}
