/* The actions that steer a script or that take names of their own as fields. */
#include <string.h>

#include "content/ability_compiler.h"
#include "content/script_compiler.h"
#include "core/state.h"
#include "loops/for_each.h"

static const node *body_of(context *in, const request *asked) {
    return require_key(in->build, asked->spec, "do",
                       scratch_format(in->build, "\"%s\"", asked->head->key));
}

static void compile_if(context *in, const request *asked) {
    const node *otherwise = node_get(asked->spec, "else");
    int guard = begin_guard(in, compile_value(in, asked->head, BOOLEAN_TYPE), asked->where);
    compile_actions(in, otherwise ? node_get(asked->spec, "do") : body_of(in, asked));
    if (otherwise) {
        (void)add_statement(in, DO_JUMP, asked->where);
        int skip = in->statements.count - 1;
        end_guard(in, guard);
        compile_actions(in, otherwise);
        guard = skip;
    }
    end_guard(in, guard);
}

static void compile_loop(context *in, const request *asked, value_type over, const char *name) {
    const char *given = read_text(in->build, asked->spec, "as");
    int local_count = in->locals.count;
    loop open = begin_loop(in, compile_value(in, asked->head, over), asked->where);
    if (given) {
        (void)check_name(in->build, given, node_get(asked->spec, "as")->where, false);
    }
    if (given || name) {
        (void)add_local(in, given ? given : name, open.item);
    }
    compile_actions(in, body_of(in, asked));
    end_loop(in, open, asked->where);
    in->locals.count = local_count;
}

static void compile_repeat(context *in, const request *asked) {
    compile_loop(in, asked, NUMBER_TYPE, NULL);
}

static void compile_for_each(context *in, const request *asked) {
    compile_loop(in, asked, list_of(NO_TYPE), "it");
}

static const expression *branch_weight(context *in, const node *branch) {
    compiler *build = in->build;
    check_keys(build, branch, (key_set){"weight if do", NULL}, "a branch of \"random\"");
    const expression *operands[3] = {compile_key(in, branch, "if", BOOLEAN_TYPE)};
    operands[1] = compile_key(in, branch, "weight", NUMBER_TYPE);
    operands[1] = operands[1] ? operands[1] : make_number(build, 1);
    operands[2] = make_number(build, 0);
    return operands[0]
               ? make_node(build, (expression){.op = OP_IF, .type = NUMBER_TYPE}, operands, 3)
               : operands[1];
}

static void compile_random(context *in, const request *asked) {
    compiler *build = in->build;
    const node *branches = asked->head;
    if (!expect_type(build, branches, NODE_ARRAY)) {
        return;
    }
    if (branches->count > MAX_BRANCHES) {
        compile_error(build, branches->where, "\"random\" can have at most %d branches",
                      MAX_BRANCHES);
        return;
    }
    const entry *stream =
        resolve_node(build, FARO_STREAM, ANY_KIND, node_get(asked->spec, "stream"));
    const expression **weights = KEEP(build, const expression *, branches->count);
    int *starts = KEEP(build, int, branches->count);
    int exits[MAX_BRANCHES];
    statement *line = add_statement(in, DO_BRANCH, asked->where);
    line->arguments = weights;
    line->count = branches->count;
    line->jumps = starts;
    line->slot = stream ? stream->id : in->stream;
    int first = in->statements.count - 1;
    for (int i = 0; i < branches->count; i++) {
        (void)expect_type(build, &branches->items[i], NODE_OBJECT);
        weights[i] = branch_weight(in, &branches->items[i]);
        starts[i] = in->statements.count;
        compile_actions(in, node_get(&branches->items[i], "do"));
        exits[i] = in->statements.count;
        (void)add_statement(in, DO_JUMP, asked->where);
    }
    end_guard(in, first);
    for (int i = 0; i < branches->count; i++) {
        end_guard(in, exits[i]);
    }
}

static void compile_let(context *in, const request *asked) {
    compiler *build = in->build;
    const node *value = require_key(build, asked->spec, "be", "\"let\"");
    const char *type = read_text(build, asked->spec, "type");
    if (node_get(asked->spec, "if")) {
        compile_error(build, node_get(asked->spec, "if")->key_where,
                      "\"let\" always gives its name a value; use if(condition, a, b) in \"be\"");
    }
    if (!expect_type(build, asked->head, NODE_STRING)) {
        return;
    }
    (void)check_name(build, asked->head->text, asked->head->where, false);
    value_type wanted =
        type ? parse_type(build, type, node_get(asked->spec, "type")->where) : NO_TYPE;
    const expression *code = value ? compile_value(in, value, wanted) : make_invalid();
    if (code->invalid) {
        (void)add_local(in, asked->head->text, code);
        return;
    }
    statement *line = add_statement(in, DO_LET, asked->where);
    line->value = code;
    line->slot = in->slot_count;
    wanted = type ? wanted : code->type;
    wanted.round = ROUND_NONE;
    add_variable(in, asked->head->text, wanted)->writable = true;
}

static void compile_set(context *in, const request *asked) {
    const node *value = require_key(in->build, asked->spec, "to", "\"set\"");
    if (value && expect_type(in->build, asked->head, NODE_STRING)) {
        compile_assignment(in, compile_loosely(in, asked->head, NO_TYPE), value, false,
                           asked->head->where);
    }
}

static void compile_add(context *in, const request *asked) {
    if (expect_type(in->build, asked->head, NODE_STRING)) {
        compile_assignment(in, compile_loosely(in, asked->head, NO_TYPE),
                           node_get(asked->spec, "amount"), true, asked->head->where);
    }
}

static bool is_simple(const expression *code) {
    return code->op == OP_CONSTANT || code->op == OP_LOCAL || code->op == OP_SELF ||
           code->op == OP_PLAYER;
}

static void compile_emit(context *in, const request *asked) {
    compiler *build = in->build;
    const signal_rule *signal = resolve_node(build, FARO_SIGNAL, ANY_KIND, asked->head);
    if (!signal) {
        return;
    }
    const char *owner = scratch_format(build, "the signal \"%s\"", signal->entry.name);
    check_keys(build, asked->spec, (key_set){"emit only if", &signal->fields}, owner);
    if (signal == build->content->core.stat_changed) {
        compile_error(build, asked->head->where, "only the recompute pass raises \"stat_changed\"");
    }
    if (signal == build->content->core.cue) {
        compile_error(build, asked->head->where, "only an action such as \"sound\" raises \"cue\"");
    }
    if (signal->has_subject && !signal->fields.items[0].fallback) {
        (void)require_key(build, asked->spec, signal->fields.items[0].info.name, owner);
    }
    const expression *const *fields =
        compile_fields(in, signal->entry.name, asked->spec, &signal->fields);
    const expression *only = compile_key(in, asked->spec, "only", list_of(ENTITY_TYPE(ANY_KIND)));
    statement *line = add_statement(in, DO_EMIT, asked->where);
    line->signal = signal;
    line->arguments = fields;
    line->count = signal->fields.count;
    line->subject = only;
    line->is_simple = !only;
    for (int i = 0; i < line->count; i++) {
        line->is_simple = line->is_simple && is_simple(fields[i]);
    }
}

/* Whether it is a definition whose code runs as another's entity, as a creature's move does. */
static bool is_nested_definition(const compiler *build, value_type type) {
    kind_set nested = 0;
    for (faro_id id = 1; id <= faro_count(build->content, FARO_FIELD); id++) {
        const field *part = field_at(build->content, id);
        nested |= part->form == FIELD_NESTED && !part->has_parts ? kind_bit(part->nested_kind) : 0;
    }
    return type.base == FARO_TYPE_DEFINITION && !type.list && !(type.kinds & ~nested);
}

static void compile_run(context *in, const request *asked) {
    compiler *build = in->build;
    const syntax *tree = expect_type(build, asked->head, NODE_STRING)
                             ? parse_syntax(build, asked->head, 0, strlen(asked->head->text))
                             : NULL;
    if (tree && tree->type != SYNTAX_MEMBER) {
        compile_error(build, tree->where, "\"run\" takes an entity's script, as in \"card.play\"");
    }
    if (!tree || tree->type != SYNTAX_MEMBER) {
        return;
    }
    const expression *of = compile_syntax(in, tree->operands[0], ENTITY_TYPE(ANY_KIND));
    if (!is_nested_definition(build, of->type)) {
        of = convert(build, of, ENTITY_TYPE(ANY_KIND), tree->operands[0]->where);
    }
    const field *part =
        of->invalid ? NULL : resolve(build, FARO_FIELD, of->type.kinds, tree->text, tree->where);
    if (part && part->form != FIELD_SCRIPT) {
        compile_error(build, tree->where, "the field \"%s\" holds no actions to run", tree->text);
    } else if (part) {
        check_keys(build, asked->spec, (key_set){"run if", &part->parameters},
                   scratch_format(build, "the script \"%s\"", part->entry.name));
        const expression *const *arguments =
            compile_fields(in, part->entry.name, asked->spec, &part->parameters);
        statement *line = add_statement(in, DO_RUN, asked->where);
        line->subject = of;
        line->field = part;
        line->arguments = arguments;
        line->count = part->parameters.count;
    }
}

/* What waits is an entity, so it is ordered, hashed and saved like any other. Its definition is
 * named for the code that schedules it. */
static definition *declare_effect(context *in, location where) {
    compiler *build = in->build;
    const kind *effects = build->content->core.effect;
    const char *pack_id = build->packs.packs[build->pack].info.id;
    int number = 1;
    while (look_up(build, FARO_DEFINITION, kind_set_of(effects),
                   scratch_format(build, "%s:%s.effect%d", pack_id, in->label, number))) {
        number++;
    }
    definition *effect =
        declare(build, FARO_DEFINITION, scratch_format(build, "%s.effect%d", in->label, number),
                effects->entry.id, where);
    effect->parent = in->origin;
    effect->entry.title = in->origin ? in->origin->entry.title : effect->entry.title;
    effect->max_level = 1;
    effect->row_count = 1;
    effect->simple = true;
    effect->fields = KEEP(build, field_value, effects->field_count);
    return effect;
}

static context context_of_effect(context *in) {
    context inner = context_for(in->build, in->label, in->self_kinds);
    inner.origin = in->origin;
    inner.family = in->family;
    inner.stream = in->stream;
    inner.names_instances = in->names_instances;
    inner.scheduler = in;
    return inner;
}

static void schedule(context *in, context *inner, definition *effect, location where) {
    compiler *build = in->build;
    const kind *effects = build->content->core.effect;
    effect->values = KEEP_ITEMS(build, inner->captured_stats, const stat_rule *);
    effect->value_count = inner->captured_stats.count;
    effect->slot_count = effects->slot_count + effect->value_count;
    effect->size_class = heap_size_class(effect->slot_count);
    effect->row = add_cells(build, scratch(build, (size_t)effect->slot_count * sizeof(faro_value)),
                            effect->slot_count);
    statement *line = add_statement(in, DO_SCHEDULE, where);
    line->effect = effect;
    line->arguments = KEEP_ITEMS(build, inner->captured_values, const expression *);
    line->count = effect->value_count;
}

static void compile_defer(context *in, const request *asked) {
    definition *effect = declare_effect(in, asked->where);
    context inner = context_of_effect(in);
    (void)add_statement(&inner, DO_BECOME, asked->where);
    (void)add_statement(&inner, DO_SPEND, asked->where);
    compile_actions(&inner, asked->head);
    effect->deferred = finish_script(&inner, 0);
    schedule(in, &inner, effect, asked->where);
}

/* A game can leave an effect with this tag alone when it clears up, as the kit does after a fight.
 */
static void mark_as_lasting(compiler *build, const definition *effect) {
    faro_value tag = give_word(build, "lasting");
    faro_value tags = list_value(AREA_CONTENT, add_cells(build, &tag, 1), 1);
    int slot = definition_slot(effect, build->content->core.tags);
    ITEMS(build->cells, faro_value)[effect->row + (uint32_t)slot] = tags;
}

static void compile_later(context *in, const request *asked) {
    signal_rule *signal = resolve_node(in->build, FARO_SIGNAL, ANY_KIND,
                                       require_key(in->build, asked->spec, "on", "\"later\""));
    if (signal) {
        definition *effect = declare_effect(in, asked->where);
        context inner = context_of_effect(in);
        effect->awaited = signal->entry.id;
        compile_waiting_listener(&inner, effect, signal, asked->spec);
        schedule(in, &inner, effect, asked->where);
        if (signal->lasting) {
            mark_as_lasting(in->build, effect);
        }
    }
}

static const form FORMS[] = {
    {"if",
     "do else",
     compile_if,
     "Runs one list of actions or another.",
     {{"if: boolean", "The condition.", NULL},
      {"do: actions", "If it holds.", NULL},
      {"else: actions = []", "If it does not.", NULL}}},
    {"repeat",
     "do as",
     compile_repeat,
     "Runs actions several times. The number is worked out once.",
     {{"repeat: count", "How often.", NULL},
      {"do: actions", "One round.", NULL},
      {"as: name = none", "A name for the round, from 0.", NULL}}},
    {"for_each",
     "do as",
     compile_for_each,
     "Runs actions for each item of a list, as it was at the start.",
     {{"for_each: list", "The items.", NULL},
      {"do: actions", "For one item.", NULL},
      {"as: name = it", "A name for the item.", NULL}}},
    {"random",
     "stream",
     compile_random,
     "Runs one of several branches, by weight.",
     {{"random: branches", "Each has \"do\", and may have \"weight\" (1) and \"if\".", NULL},
      {"stream: name = ...", "The random stream, if not that of the definition's kind.", NULL}}},
    {"let",
     "be type",
     compile_let,
     "Names a value for the rest of its list.",
     {{"let: name", "The name.", NULL},
      {"be: any", "The value.", NULL},
      {"type: type = ...", "Its type, if the value does not show it.", NULL}}},
    {"set",
     "to",
     compile_set,
     "Sets the base of a stat, a name made by \"let\", or a result.",
     {{"set: stat", "What to set: \"energy\", \"target.block\".", NULL},
      {"to: any", "The value.", NULL}}},
    {"add",
     "amount",
     compile_add,
     "Adds to the base of a stat, a name made by \"let\", or a result.",
     {{"add: stat", "What to add to.", NULL},
      {"amount: number = 1", "How much; below 0 subtracts.", NULL}}},
    {"emit",
     NULL,
     compile_emit,
     "Raises a signal. Its fields are given by name.",
     {{"emit: signal", "The signal.", NULL},
      {"only: list of entity = ...", "Runs only these entities' listeners, and makes no event.",
       NULL}}},
    {"run",
     NULL,
     compile_run,
     "Runs a script of an entity, as that entity; or of a nested definition, such as a move, as "
     "the caller's `root_owner`. Its parameters are given by name.",
     {{"run: script", "Which: \"card.play\".", NULL}}},
    {"defer",
     "",
     compile_defer,
     "Runs actions at the back of the queue, with the locals and values that they use as they are "
     "now.",
     {{"defer: actions", "What to run.", NULL}}},
    {"later",
     "on of when priority",
     compile_later,
     "Runs actions once, at a later signal, with the locals and values that they use as they are "
     "now.",
     {{"later: actions", "What to run; it can use the signal's fields.", NULL},
      {"on: signal", "The signal.", NULL},
      {"of: reach = ...", "Whose signal, as for a listener.", NULL},
      {"when: boolean = true", "It goes on waiting until this holds.", NULL}}},
};

void declare_form_table(compiler *build, const form *forms, int count) {
    FOR_EACH (const form, each, forms, count) {
        action *declared = declare(build, FARO_ACTION, each->name, 0, (location){0});
        declared->entry.description = each->description;
        declared->form = each;
        declared->amount = -1;
        declared->parameters.items = KEEP(build, parameter, COUNT_OF(each->parameters));
        for (int i = 0; i < COUNT_OF(each->parameters) && each->parameters[i].declaration; i++) {
            const char *text = each->parameters[i].declaration;
            declared->parameters.items[declared->parameters.count++].info = (faro_parameter_info){
                .name =
                    keep_text(build, scratch_format(build, "%.*s", (int)strcspn(text, ":"), text)),
                .declaration = text,
                .description = each->parameters[i].description};
        }
    }
}

void declare_forms(compiler *build) {
    declare_form_table(build, FORMS, COUNT_OF(FORMS));
}
