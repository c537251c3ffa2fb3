/* Compiling a Lua function where it stands. Each of its parameters is an expression: its name. */
#include <string.h>

#include "content/script_compiler.h"
#include "lua/bindings.h"
#include "lua/lua_files.h"
#include "lua/table_reader.h"
#include "lua/visit.h"

typedef struct placing {
    call_site *site;
    location where;
    const expression *arguments[FARO_MAX_FIELDS];
} placing;

/* Two files can have the same code. */
static module *find_module(const compiler *build, const node *value) {
    module *found = NULL;
    for (module *each = build->content->modules; each; each = each->next) {
        bool has_it = function_value(each, value->value & FUNCTION_INDEX_MASK) == value->value;
        found = has_it && (!found || !strcmp(each->file, value->where.file)) ? each : found;
    }
    assert(found);
    return found;
}

static void add_parameter(context *in, placing *placed, const char *name) {
    if (placed->site->parameter_count == FARO_MAX_FIELDS) {
        compile_error(in->build, placed->where, "this function can have at most %d parameters",
                      FARO_MAX_FIELDS);
        return;
    }
    syntax tree = {.type = SYNTAX_NAME, .where = placed->where, .text = name};
    placed->arguments[placed->site->parameter_count++] = compile_name(in, &tree, NO_TYPE);
}

static placing place_function(context *in, const node *value) {
    module *of = find_module(in->build, value);
    int index = (int)(value->value & FUNCTION_INDEX_MASK);
    declared_function *declared = &ITEMS(of->source->functions, declared_function)[index - 1];
    declared->is_used = true;
    placing placed = {.site = KEEP(in->build, call_site, 1), .where = declared->where};
    *placed.site = (call_site){
        .module = of, .function = index, .line = declared->where.line, .stream = in->stream};
    for (int i = 0; i < declared->mentions.count; i++) {
        const mention *each = &ITEMS(declared->mentions, mention)[i];
        if (each->type == MENTION_PARAMETER) {
            add_parameter(in, &placed, each->name);
        }
        placed.site->may_roll |= each->type == MENTION_GLOBAL && !strcmp(each->name, "dice");
    }
    value_type *types = KEEP(in->build, value_type, placed.site->parameter_count);
    for (int i = 0; i < placed.site->parameter_count; i++) {
        types[i] = placed.arguments[i]->type;
    }
    placed.site->parameters = types;
    return placed;
}

static expression call_of(compiler *build, call_site *site, value_type type) {
    function *called = KEEP(build, function, 1);
    *called = (function){.type = type, .native = visit_for_value, .user = site};
    return (expression){.op = OP_CALL, .type = type, .function = called, .rolls = site->may_roll};
}

const expression *compile_lua_value(context *in, const node *value, value_type hint) {
    placing placed = place_function(in, value);
    value_type type = hint;
    if (type.base == FARO_TYPE_NONE) {
        type.base = type.list ? FARO_TYPE_ENTITY : FARO_TYPE_NUMBER;
    }
    type.kinds = type.kinds ? type.kinds : ANY_KIND;
    placed.site->type = type;
    return make_node(in->build, call_of(in->build, placed.site, type), placed.arguments,
                     placed.site->parameter_count);
}

/* ---- Actions: a loop that runs the function, and then the command that it stopped at ---- */

/* As in JSON, the fields that `emit` and `run` leave out are empty, but not the subject. */
static const expression *const *defaults_of(context *in, const command *of, const placing *placed) {
    const expression **defaults = compile_script_defaults(
        in, &of->parameters, placed->site->slot + SLOT_ARGUMENTS, placed->where);
    for (int i = 0; of->type != COMMAND_ACT && i < of->parameters.count; i++) {
        const parameter *each = &of->parameters.items[i];
        if (!each->fallback && (i || public_type(each->type) != FARO_TYPE_ENTITY)) {
            defaults[i] = make_constant(in->build, each->type, 0);
        }
    }
    return defaults;
}

static void add_command(context *in, const command *of, const placing *placed) {
    static const statement_type TYPES[] = {[COMMAND_ACT] = DO_ACTION,
                                           [COMMAND_EMIT] = DO_EMIT,
                                           [COMMAND_RUN] = DO_RUN,
                                           [COMMAND_SET] = DO_SET};
    const expression **arguments = KEEP(in->build, const expression *, of->parameters.count);
    for (int i = 0; i < of->parameters.count; i++) {
        arguments[i] = make_local(in->build, placed->site->slot + SLOT_ARGUMENTS + i,
                                  of->parameters.items[i].type);
    }
    statement *line = add_statement(in, TYPES[of->type], placed->where);
    bool has_subject = of->type == COMMAND_RUN || of->type == COMMAND_SET;
    line->is_scripted = true;
    line->subject = has_subject ? arguments[0] : NULL;
    line->arguments = arguments + has_subject;
    line->count = of->parameters.count - has_subject;
    if (of->type == COMMAND_ACT) {
        line->action = (const action *)of->record;
    } else if (of->type == COMMAND_EMIT) {
        line->signal = (const signal_rule *)of->record;
    } else if (of->type == COMMAND_RUN) {
        line->field = (const field *)of->record;
    } else {
        line->stat = (const stat_rule *)of->record;
        line->value = arguments[1];
    }
    if (of->results.count) {
        line = add_statement(in, DO_KEEP, placed->where);
        line->action = (const action *)of->record;
        line->slot = placed->site->slot + SLOT_RESULTS;
    }
}

/* What the body of an action returns are the action's results. */
static void bind_results(const context *in, call_site *site) {
    const action *of = in->results_of;
    if (!of || in->loop_depth) {
        return;
    }
    site->results = of->results;
    for (int i = 0; i < of->results.count; i++) {
        site->result_slots[i] = of->parameters.count + i;
    }
}

static void add_commands(context *in, const placing *placed, const expression *asked, int start) {
    compiler *build = in->build;
    const module *of = placed->site->module;
    const expression *const **defaults = KEEP(build, const expression *const *, of->command_count);
    for (int i = 0; i < of->command_count; i++) {
        defaults[i] = defaults_of(in, &of->commands[i], placed);
        int guard = begin_guard(in,
                                make_binary(build, OP_EQUAL, BOOLEAN_TYPE, asked,
                                            make_constant(build, NUMBER_TYPE, i + 1)),
                                placed->where);
        add_command(in, &of->commands[i], placed);
        add_statement(in, DO_JUMP, placed->where)->jump = start;
        end_guard(in, guard);
    }
    placed->site->defaults = defaults;
}

void compile_lua_actions(context *in, const node *value) {
    compiler *build = in->build;
    placing placed = place_function(in, value);
    call_site *site = placed.site;
    bind_commands(build, site->module);
    bind_results(in, site);
    site->may_roll = true;
    site->slot = reserve_slots(in, SLOT_PARAMETERS + site->parameter_count);
    for (int i = 0; i < site->parameter_count; i++) {
        add_let(in, site->slot + SLOT_PARAMETERS + i, placed.arguments[i], placed.where);
    }
    add_let(in, site->slot + SLOT_REQUEST, make_number(build, 0), placed.where);
    expression step = call_of(build, site, NUMBER_TYPE);
    step.evaluate = visit_for_actions;
    int start = in->statements.count;
    add_let(in, site->slot + SLOT_REQUEST, keep_copy(build, &step, sizeof step), placed.where);
    const expression *asked = make_local(build, site->slot + SLOT_REQUEST, NUMBER_TYPE);
    int guard = begin_guard(in, asked, placed.where);
    add_commands(in, &placed, asked, start);
    end_guard(in, guard);
}
