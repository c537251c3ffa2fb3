/* The actions, signals, scripts and stats that a Lua file can ask to have run or set. */
#include <string.h>

#include "content/expression_compiler.h"
#include "lua/bindings.h"

typedef struct listing {
    compiler *build;
    vector commands;
    const char *name;
    location where;
} listing;

static command *add_command(listing *list, command_type type, const entry *record) {
    command *added = PUSH(list->build, &list->commands, command);
    *added = (command){.type = type, .name = keep_text(list->build, list->name), .record = record};
    return added;
}

static bool is_listed(const listing *list, command_type type, const entry *record) {
    for (int i = 0; i < list->commands.count; i++) {
        const command *each = &ITEMS(list->commands, command)[i];
        if (each->type == type && each->record == record && !strcmp(each->name, list->name)) {
            return true;
        }
    }
    return false;
}

/* A copy in which whatever has the type "any" has `base`, after `gap` blank parameters. */
static signature copy_signature(compiler *build, signature from, faro_type base, int gap) {
    signature copy = {from.count + gap, KEEP(build, parameter, from.count + gap)};
    for (int i = 0; i < from.count; i++) {
        parameter *each = &copy.items[i + gap];
        *each = from.items[i];
        if (each->type.base == FARO_TYPE_NONE) {
            each->type.base = base;
            each->type.kinds = ANY_KIND;
        }
    }
    return copy;
}

static void add_action(listing *list, const action *called) {
    static const faro_type VARIANTS[] = {FARO_TYPE_ENTITY, FARO_TYPE_DEFINITION, FARO_TYPE_WORD,
                                         FARO_TYPE_NUMBER, FARO_TYPE_ZONE,       FARO_TYPE_STAT};
    if (called->form) {
        compile_error(
            list->build, list->where,
            "\"%s\" is a form of JSON scripts; write it in Lua's own words, or in an action "
            "that this calls",
            list->name);
        return;
    }
    bool varies = called->parameters.count && !called->parameters.items[0].type.base;
    for (int i = 0; i < (varies ? COUNT_OF(VARIANTS) : 1); i++) {
        signature parameters = copy_signature(list->build, called->parameters, VARIANTS[i], 0);
        /* The amount is rounded only after its interceptors. */
        if (called->amount >= 0) {
            parameters.items[called->amount].type.round = ROUND_NONE;
        }
        command *added = add_command(list, COMMAND_ACT, &called->entry);
        added->is_variant = varies;
        added->parameters = parameters;
        added->results = copy_signature(list->build, called->results, VARIANTS[i], 0);
    }
}

static void add_signal(listing *list, const signal_rule *signal) {
    const core_names *core = &list->build->content->core;
    if (signal == core->stat_changed || signal == core->cue) {
        compile_error(list->build, list->where, "only the engine raises \"%s\"", list->name);
        return;
    }
    add_command(list, COMMAND_EMIT, &signal->entry)->parameters = signal->fields;
}

static parameter subject_parameter(kind_set kinds) {
    return (parameter){.info.name = "self", .type = ENTITY_TYPE(kinds)};
}

static void add_field(listing *list, const field *part) {
    if (part->form != FIELD_SCRIPT) {
        compile_error(list->build, list->where, "the field \"%s\" holds no actions to run",
                      list->name);
        return;
    }
    signature parameters = copy_signature(list->build, part->parameters, FARO_TYPE_ENTITY, 1);
    parameters.items[0] = subject_parameter(part->holders);
    add_command(list, COMMAND_RUN, &part->entry)->parameters = parameters;
}

static void add_named(listing *list, const char *table) {
    bool acts = !strcmp(table, "act");
    bool emits = !strcmp(table, "emit");
    faro_category category = acts ? FARO_ACTION : emits ? FARO_SIGNAL : FARO_FIELD;
    const void *record = resolve(list->build, category, ANY_KIND, list->name, list->where);
    if (!record || is_listed(list,
                             acts    ? COMMAND_ACT
                             : emits ? COMMAND_EMIT
                                     : COMMAND_RUN,
                             record)) {
        return;
    }
    if (acts) {
        add_action(list, record);
    } else if (emits) {
        add_signal(list, record);
    } else {
        add_field(list, record);
    }
}

/* Kinds may each have their own stat of one name. */
static void add_stats(listing *list) {
    for (faro_id id = 1; id <= faro_count(list->build->content, FARO_KIND); id++) {
        const stat_rule *stat = look_up(list->build, FARO_STAT, kind_bit(id), list->name);
        if (stat && !is_listed(list, COMMAND_SET, &stat->entry)) {
            parameter *items = KEEP(list->build, parameter, 2);
            items[0] = subject_parameter(ANY_KIND);
            items[1] = (parameter){.info.name = stat->entry.name, .type = stat->type};
            add_command(list, COMMAND_SET, &stat->entry)->parameters = (signature){2, items};
        }
    }
}

void bind_commands(compiler *build, module *of) {
    if (of->source->has_commands) {
        return;
    }
    of->source->has_commands = true;
    int outer_pack = build->pack;
    build->pack = of->pack;
    listing list = {.build = build};
    vector mentions = of->source->mentions;
    for (int i = 0; i < mentions.count && list.commands.count <= MODULE_COMMAND_LIMIT; i++) {
        const mention *each = &ITEMS(mentions, mention)[i];
        list.name = each->member ? each->member : each->name;
        list.where = (location){of->file, each->line, 0};
        if (each->type == MENTION_SET_FIELD) {
            add_stats(&list);
        } else if (each->type == MENTION_COMMAND && strcmp(each->name, "call") != 0) {
            add_named(&list, each->name);
        }
    }
    if (list.commands.count > MODULE_COMMAND_LIMIT) {
        compile_error(build, list.where,
                      "a file can use at most %d actions, signals and stats that it sets",
                      MODULE_COMMAND_LIMIT);
    }
    of->commands = KEEP_ITEMS(build, list.commands, command);
    of->command_count = list.commands.count;
    build->pack = outer_pack;
}

/* A default that does not apply is no mistake unless a call leaves the argument out. */
const expression **compile_script_defaults(context *in, const signature *parameters, int slot,
                                           location where) {
    compiler *build = in->build;
    const expression **defaults = KEEP(build, const expression *, parameters->count);
    const expression *given[FARO_MAX_FIELDS + 1];
    faro_report *report = build->report;
    build->report = NULL;
    for (int i = 0; i < parameters->count; i++) {
        const parameter *each = &parameters->items[i];
        given[i] = make_local(build, slot + i, each->type);
        const expression *code =
            each->fallback ? compile_default(in, "", parameters, given, i, where) : NULL;
        defaults[i] = code && !code->invalid ? code : NULL;
    }
    build->report = report;
    return defaults;
}
