#include "content/script_compiler.h"

#include <string.h>

#include "base/spelling.h"
#include "content/cue_compiler.h"
#include "content/declarations.h"
#include "content/expression_compiler.h"
#include "content/lua_compiler.h"
#include "content/patches.h"
#include "core/script.h"
#include "loops/for_each.h"

#define COMMON_KEYS "if times as tags"

statement *statement_at(const context *in, int index) {
    return &ITEMS(in->statements, statement)[index];
}

statement *add_statement(context *in, statement_type type, location where) {
    statement *added = PUSH_PASSING(in->build, &in->statements, statement);
    *added =
        (statement){.type = type, .file = keep_file(in->build, where.file), .line = where.line};
    return added;
}

int begin_guard(context *in, const expression *condition, location where) {
    if (!condition) {
        return -1;
    }
    add_statement(in, DO_JUMP_UNLESS, where)->value = condition;
    return in->statements.count - 1;
}

void end_guard(context *in, int guard) {
    if (guard >= 0) {
        statement_at(in, guard)->jump = in->statements.count;
    }
}

loop begin_loop(context *in, const expression *over, location where) {
    int slot = reserve_slots(in, LOOP_SLOT_COUNT);
    statement *begin = add_statement(in, DO_LOOP, where);
    begin->slot = slot;
    begin->value = over;
    in->loop_depth++;
    return (loop){.start = in->statements.count - 1,
                  .next = over->type.list ? DO_EACH_NEXT : DO_REPEAT_NEXT,
                  .item = over->invalid
                              ? over
                              : make_local(in->build, slot + LOOP_ITEM, item_of(over->type))};
}

void end_loop(context *in, loop open, location where) {
    int slot = statement_at(in, open.start)->slot;
    statement_at(in, open.start)->jump = in->statements.count;
    statement *next = add_statement(in, open.next, where);
    next->slot = slot;
    next->jump = open.start + 1;
    for (int i = next->jump; i < in->statements.count; i++) {
        next->jump_cost += statement_at(in, i)->type != DO_CUE;
    }
    next->keeps_lists = in->loop_depth > in->loops_keeping_lists;
    if (--in->loop_depth <= in->loops_keeping_lists) {
        in->loops_keeping_lists = MAX_LOOP_DEPTH;
    }
}

static void keep_lists_from(context *in, int loop_depth) {
    if (loop_depth < in->loop_depth && loop_depth < in->loops_keeping_lists) {
        in->loops_keeping_lists = loop_depth;
    }
}

void add_let(context *in, int slot, const expression *value, location where) {
    statement *let = add_statement(in, DO_LET, where);
    let->slot = slot;
    let->value = value;
}

static const local *local_in_slot(const context *in, faro_value slot) {
    for (int i = in->locals.count - 1; i >= 0; i--) {
        const local *each = &ITEMS(in->locals, local)[i];
        if (each->value->op == OP_LOCAL && each->value->constant == slot) {
            return each;
        }
    }
    return NULL;
}

static void assign_local(context *in, const expression *target, const expression *value, bool adds,
                         location where) {
    const local *assigned = local_in_slot(in, target->constant);
    if (!assigned || !assigned->writable) {
        compile_error(in->build, where,
                      "only a stat, a result or a name made by \"let\" can be set");
        return;
    }
    if (target->type.list) {
        keep_lists_from(in, assigned->loop_depth);
    }
    add_let(in, (int)target->constant,
            adds ? make_binary(in->build, OP_ADD, NUMBER_TYPE, target, value) : value, where);
}

void compile_assignment(context *in, const expression *target, const node *value, bool adds,
                        location where) {
    compiler *build = in->build;
    if (target->invalid) {
        return;
    }
    if (target->op == OP_FORMULA || target->op == OP_PLAYER_FORMULA) {
        report_field_as_stat(build, target->field, where);
        return;
    }
    if (adds && (target->type.list || target->type.base != FARO_TYPE_NUMBER)) {
        compile_error(build, where, "\"add\" needs a number, but this is %s; use \"set\"",
                      type_name(build, target->type));
        return;
    }
    value_type type = target->op == OP_STAT ? target->stat->type : target->type;
    /* What is added to a count is whole, but may be below 0. */
    type.round = adds && type.round == ROUND_COUNT ? ROUND_WHOLE : type.round;
    const expression *assigned = value ? compile_value(in, value, type) : make_number(build, 1);
    if (target->op != OP_STAT) {
        assign_local(in, target->op == OP_LOCAL ? target : make_local(build, -1, type), assigned,
                     adds, where);
        return;
    }
    if (target->operands[0]->op == OP_ORIGIN && in->scheduler) {
        compile_error(build, where,
                      "an effect that runs later has only a copy of this; write \"self.\" "
                      "before the name of a stat to set it");
        return;
    }
    statement *write = add_statement(in, adds ? DO_ADD : DO_SET, where);
    write->subject = target->operands[0];
    write->stat = target->stat;
    write->value = assigned;
}

const expression *const *compile_fields(context *in, const char *name, const node *spec,
                                        const signature *fields) {
    const expression **arguments = KEEP(in->build, const expression *, fields->count);
    for (int i = 0; i < fields->count; i++) {
        const parameter *each = &fields->items[i];
        arguments[i] = compile_key(in, spec, each->info.name, each->type);
        if (!arguments[i]) {
            arguments[i] = each->fallback
                               ? compile_default(in, name, fields, arguments, i, spec->where)
                               : make_constant(in->build, each->type, 0);
        }
    }
    return arguments;
}

/* ---- Calls of actions ---- */

static key_set keys_of(compiler *build, const action *called) {
    if (called->form) {
        return (key_set){scratch_format(build, "%s %s%s", called->entry.name,
                                        called->form->keys ? called->form->keys : "",
                                        strcmp(called->entry.name, "if") != 0 ? " if" : ""),
                         NULL};
    }
    signature *others = passing(build, sizeof *others);
    if (called->parameters.count) {
        *others = (signature){called->parameters.count - 1, called->parameters.items + 1};
    }
    return (key_set){COMMON_KEYS, others};
}

/* The amount is rounded only after its interceptors. */
static value_type argument_type(const action *called, int index) {
    value_type type = called->parameters.items[index].type;
    type.round = index == called->amount ? ROUND_NONE : type.round;
    return type;
}

typedef struct call {
    const action *action;
    const expression **arguments;
    int each; /* the entity parameter that was given a list, or -1 */
} call;

/* The zone that the core's action puts its first argument in, or NULL. */
static const expression *destination_of(const call *made) {
    int to = signature_index(&made->action->parameters, "to");
    const expression *given = to > 0 ? made->arguments[to] : NULL;
    return made->action->entry.pack == CORE_PACK && given && given->type.base == FARO_TYPE_ZONE
               ? given
               : NULL;
}

/* A card and a status may have one id. Creating that in the hand can only mean the card. */
static value_type narrow_to_destination(context *in, const call *made, const node *value,
                                        value_type type) {
    const expression *zone_given = destination_of(made);
    kind_set held = zone_given ? zone_given->type.kinds & type.kinds : 0;
    if (held && type.base == FARO_TYPE_DEFINITION &&
        (value->type != NODE_STRING || look_up_definition(in, held, value->text))) {
        type.kinds = held;
    }
    return type;
}

/* The prompt of one of the core's choices, if it has placeholders; or NULL. */
static const node *prompt_template(const request *asked, const action *called) {
    const node *prompt = called->entry.pack == CORE_PACK ? node_get(asked->spec, "prompt") : NULL;
    return prompt && prompt->type == NODE_STRING && strpbrk(prompt->text, "{}[]") ? prompt : NULL;
}

/* A first argument that is a definition comes last, since the others may narrow its type. */
static void compile_given(context *in, const request *asked, call *made) {
    int count = made->action->parameters.count;
    bool waits = count && made->action->parameters.items[0].type.base == FARO_TYPE_DEFINITION;
    for (int step = 0; step < count; step++) {
        int i = (step + waits) % count;
        const node *value =
            i ? node_get(asked->spec, made->action->parameters.items[i].info.name) : asked->head;
        value_type type = argument_type(made->action, i);
        if (!value) {
            continue;
        }
        type = i ? type : narrow_to_destination(in, made, value, type);
        const expression *given = value == prompt_template(asked, made->action)
                                      ? compile_quoted(in, value->text, value->where, type)
                                      : compile_loosely(in, value, type);
        if (made->each < 0 && type.base == FARO_TYPE_ENTITY && !type.list &&
            (given->type.list || given->type.base == FARO_TYPE_ZONE)) {
            made->each = i;
            type = list_of(type);
        }
        made->arguments[i] = convert(in->build, given, type, value->where);
    }
}

/* A default may use an earlier argument, so one that rolls dice is rolled once, into a slot. */
static void compile_defaults(context *in, const request *asked, call *made) {
    const signature *parameters = &made->action->parameters;
    for (int i = 0; i < parameters->count; i++) {
        const expression **argument = &made->arguments[i];
        if (!*argument) {
            *argument = compile_default(in, made->action->entry.name, parameters, made->arguments,
                                        i, asked->where);
        }
        if ((*argument)->rolls && i + 1 < parameters->count) {
            int slot = reserve_slots(in, 1);
            add_let(in, slot, *argument, asked->where);
            *argument = make_local(in->build, slot, (*argument)->type);
        }
    }
}

static void compile_tags(context *in, const node *tags, statement *line) {
    const node *items = as_list(tags, &line->tag_count);
    faro_id *words = line->tag_count ? KEEP(in->build, faro_id, line->tag_count) : NULL;
    for (int i = 0; i < line->tag_count; i++) {
        if (expect_type(in->build, &items[i], NODE_STRING)) {
            words[i] = give_word(in->build, items[i].text);
        }
    }
    line->tags = words;
}

/* A result of type "any" has that of the first argument's items. */
static value_type result_type(const call *made) {
    value_type type = made->action->results.items[0].type;
    if (type.base == FARO_TYPE_NONE && made->action->parameters.count) {
        return type.list ? list_of(made->arguments[0]->type) : item_of(made->arguments[0]->type);
    }
    return type;
}

/* Returns their first slot, or -1 if nobody asks for them. */
static int clear_results(context *in, const request *asked, const action *called) {
    const char *name = read_text(in->build, asked->spec, "as");
    if (name && !called->results.count) {
        compile_error(in->build, node_get(asked->spec, "as")->where, "\"%s\" has no result to name",
                      called->entry.name);
    }
    if (!name || !called->results.count) {
        return -1;
    }
    (void)check_name(in->build, name, node_get(asked->spec, "as")->where, false);
    int slot = reserve_slots(in, called->results.count);
    for (int i = 0; i < called->results.count; i++) {
        add_let(in, slot + i, make_number(in->build, 0), asked->where);
    }
    return slot;
}

static void warn_if_never_held(compiler *build, const request *asked, const call *made) {
    const expression *zone_given = destination_of(made);
    if (!zone_given) {
        return;
    }
    value_type what = made->arguments[0]->type;
    value_type where = zone_given->type;
    if (what.kinds && where.kinds && !(what.kinds & where.kinds)) {
        report_warning(build->report, asked->where,
                       "this does nothing, because the zone never holds %s",
                       type_name(build, ENTITY_TYPE(what.kinds)));
    }
}

static void add_call(context *in, const request *asked, call *made, int results, int outer_depth) {
    compile_defaults(in, asked, made);
    warn_if_never_held(in->build, asked, made);
    const node *prompt = prompt_template(asked, made->action);
    const worded_text *words = prompt ? compile_prompt(in, prompt) : NULL;
    statement *line = add_statement(in, DO_ACTION, asked->where);
    line->prompt = words;
    line->action = made->action;
    line->arguments = made->arguments;
    line->count = made->action->parameters.count;
    compile_tags(in, node_get(asked->spec, "tags"), line);
    if (results >= 0) {
        line = add_statement(in, DO_KEEP, asked->where);
        line->action = made->action;
        line->slot = results;
        keep_lists_from(in, made->action->returns_list ? outer_depth : MAX_LOOP_DEPTH);
    }
}

static void compile_call_statement(context *in, const request *asked, const action *called) {
    call made = {called, KEEP(in->build, const expression *, called->parameters.count), -1};
    int outer_depth = in->loop_depth;
    int results = clear_results(in, asked, called);
    int guard = begin_guard(in, compile_key(in, asked->spec, "if", BOOLEAN_TYPE), asked->where);
    const expression *times = compile_key(in, asked->spec, "times", NUMBER_TYPE);
    loop rounds = times ? begin_loop(in, times, asked->where) : (loop){0};
    compile_given(in, asked, &made);
    if (made.each >= 0) {
        loop targets = begin_loop(in, made.arguments[made.each], asked->where);
        made.arguments[made.each] = targets.item;
        add_call(in, asked, &made, results, outer_depth);
        end_loop(in, targets, asked->where);
    } else {
        add_call(in, asked, &made, results, outer_depth);
    }
    if (times) {
        end_loop(in, rounds, asked->where);
    }
    end_guard(in, guard);
    if (results >= 0) {
        bool known = !called->parameters.count || !made.arguments[0]->invalid ||
                     called->results.items[0].type.base != FARO_TYPE_NONE;
        add_local(in, node_get(asked->spec, "as")->text,
                  known ? make_local(in->build, results, result_type(&made)) : make_invalid())
            ->results_of = known ? called : NULL;
    }
}

/* ---- Which action a statement is ---- */

static int count_strangers(compiler *build, const node *spec, const node *head,
                           const action *called) {
    if (called->form && !called->form->keys) {
        return 0;
    }
    key_set keys = keys_of(build, called);
    int strangers = 0;
    FOR_EACH (const node, member, spec->items, spec->count) {
        strangers += member != head && !key_set_has(keys, member->key);
    }
    return strangers;
}

/* The order of keys means nothing: it is the action that explains the most of them. Where none
 * explains all, that order only decides which of them the error is about. */
static const action *find_action(compiler *build, request *asked) {
    const action *best = NULL;
    int fewest = INT32_MAX;
    const node *spec = asked->spec;
    FOR_EACH (const node, member, spec->items, spec->count) {
        const action *called = look_up(build, FARO_ACTION, ANY_KIND, member->key);
        if (!called || (!strcmp(member->key, "if") && spec->count > 1 && !node_get(spec, "do") &&
                        !node_get(spec, "else") && !node_get(spec, "then"))) {
            continue;
        }
        int strangers = count_strangers(build, spec, member, called);
        if (best && !strangers && !fewest) {
            compile_error(build, spec->where,
                          "this could be the action \"%s\" or \"%s\", since each takes the other's "
                          "key; rename one of those parameters",
                          best->entry.name, called->entry.name);
        }
        if (!best || strangers < fewest ||
            (strangers == fewest && member->place < asked->head->place)) {
            best = called;
            fewest = strangers;
            asked->head = member;
        }
    }
    return best;
}

static void report_no_action(compiler *build, const node *spec) {
    static const key_set GENERAL = {COMMON_KEYS " target do to", NULL};
    const node *likeliest = NULL;
    spelling best = {.distance = INT32_MAX};
    FOR_EACH (const node, member, spec->items, spec->count) {
        if (key_set_has(GENERAL, member->key)) {
            continue;
        }
        if (report_unreachable(build, FARO_ACTION, ANY_KIND, member->key, member->key_where)) {
            return;
        }
        spelling search = spelling_begin(member->key);
        consider_names(build, &search, FARO_ACTION, ANY_KIND);
        bool is_nearer = search.nearest && (!best.nearest || search.distance < best.distance);
        if (!likeliest || is_nearer || (!best.nearest && member->place < likeliest->place)) {
            likeliest = member;
            best = search;
        }
    }
    if (!likeliest) {
        compile_error(build, spec->where,
                      "this names no action; expected one such as {\"draw\": 2}");
    } else if (!strcmp(likeliest->key, "sort")) {
        compile_error(build, likeliest->key_where,
                      "\"sort\" is a function; to put a zone in order, write "
                      "{\"move\": \"sort(hand, cost)\", \"to\": \"hand\"}");
    } else if (best.nearest || !build->packs.incomplete) {
        compile_error(build, likeliest->key_where, "there is no action \"%s\"%s", likeliest->key,
                      suggestion(build, best.nearest));
    }
}

static void check_statement_keys(compiler *build, const request *asked, const action *called) {
    key_set keys = keys_of(build, called);
    const node *spec = asked->spec;
    FOR_EACH (const node, member, spec->items, spec->count) {
        if (member == asked->head || key_set_has(keys, member->key)) {
            continue;
        }
        if (look_up(build, FARO_ACTION, ANY_KIND, member->key)) {
            compile_error(build, member->key_where,
                          "\"%s\" and \"%s\" are two actions; give each an object of its own",
                          called->entry.name, member->key);
        } else {
            node alone = {
                .type = NODE_OBJECT, .count = 1, .items = &spec->items[member - spec->items]};
            check_keys(build, &alone, keys, scratch_format(build, "\"%s\"", called->entry.name));
        }
    }
}

static void compile_statement(context *in, const node *spec) {
    compiler *build = in->build;
    request asked = {.spec = spec, .where = spec->where};
    if (is_lua_function(spec)) {
        build->lua->actions(in, spec);
        return;
    }
    if (spec->type != NODE_OBJECT && spec->type != NODE_STRING) {
        compile_error(build, spec->where, "expected an action, such as {\"draw\": 2}, not %s",
                      node_type_name(spec->type));
        return;
    }
    const action *called = spec->type == NODE_STRING
                               ? resolve_node(build, FARO_ACTION, ANY_KIND, spec)
                               : find_action(build, &asked);
    if (!called) {
        if (spec->type == NODE_OBJECT) {
            report_no_action(build, spec);
        }
        return;
    }
    if (asked.head && !(called->form && !called->form->keys)) {
        check_statement_keys(build, &asked, called);
    }
    if (!called->form) {
        compile_call_statement(in, &asked, called);
    } else if (!asked.head) {
        compile_error(build, spec->where, "\"%s\" needs a value: write {\"%s\": ...}", spec->text,
                      spec->text);
    } else {
        bool guards = strcmp(called->entry.name, "if") != 0 &&
                      strcmp(called->entry.name, "let") != 0 && !is_cue_form(called->form);
        int guard =
            begin_guard(in, guards ? compile_key(in, spec, "if", BOOLEAN_TYPE) : NULL, spec->where);
        called->form->compile(in, &asked);
        end_guard(in, guard);
    }
}

void compile_actions(context *in, const node *actions) {
    int local_count = in->locals.count;
    int count = 0;
    const node *items = as_list(actions, &count);
    for (int i = 0; i < count; i++) {
        authorship outer = begin_authorship(in->build, items[i].where);
        compile_statement(in, &items[i]);
        end_authorship(in->build, outer);
    }
    in->locals.count = local_count;
}

script *finish_script(context *in, int parameter_count) {
    compiler *build = in->build;
    statement end =
        in->statements.count ? *statement_at(in, in->statements.count - 1) : (statement){0};
    *PUSH_PASSING(build, &in->statements, statement) =
        (statement){.type = DO_END, .file = end.file, .line = end.line};
    script *finished = KEEP(build, script, 1);
    *finished = (script){.id = (uint32_t)build->scripts.count,
                         .slot_count = in->slot_count,
                         .parameter_count = parameter_count,
                         .statements = KEEP_ITEMS(build, in->statements, statement)};
    compile_direct_calls(build, finished);
    *PUSH(build, &build->scripts, const script *) = finished;
    in->statements.count = 0;
    return finished;
}

script *compile_script(context *in, const node *actions) {
    if (!actions) {
        return NULL;
    }
    int parameter_count = in->slot_count;
    compile_actions(in, actions);
    script *finished = finish_script(in, parameter_count);
    in->slot_count = parameter_count;
    return finished;
}
