/* What the globals and strings of a Lua file mean, as expressions that play can evaluate. */
#include <stdlib.h>
#include <string.h>

#include "base/c_strings.h"
#include "base/spelling.h"
#include "content/expression_compiler.h"
#include "lua/bindings.h"
#include "lua/lua_files.h"

/* The built-in functions that take values. Those that take a filter are loops in Lua. */
static const struct {
    const char *name;
    faro_parameter parameters[2];
} BUILT_IN[] = {
    {"attached", {{"entity: entity"}, {"definition: definition"}}},
    {"has_tag", {{"entity: entity"}, {"word: word"}}},
    {"left", {{"entity: entity = self"}}},
    {"opponent", {{"entity: entity = self"}}},
    {"opponents", {{"entity: entity = self"}}},
    {"right", {{"entity: entity = self"}}},
    {"room", {{"zone: zone"}}},
    {"root_owner", {{"entity: entity = self"}}},
    {"slots", {{"zone: zone"}}},
    {"stat_of", {{"entity: entity"}, {"stat: stat"}}},
    {"tagged", {{"word: word"}}},
};

static const expression *compile_text(context *in, const char *text, location where) {
    node written = {.type = NODE_STRING, .where = where, .text = text};
    return compile_loosely(in, &written, NO_TYPE);
}

static void bind_queries(compiler *build, module *of) {
    location where = {of->file, 0, 0};
    const expression *subject = make_local(build, 0, ENTITY_TYPE(ANY_KIND));
    context in = context_for(build, "script", ANY_KIND);
    const expression *zone_given = add_variable(&in, "zone", ZONE_TYPE(ANY_KIND))->value;
    (void)add_variable(&in, "index", NUMBER_TYPE);
    of->queries[QUERY_EXISTS] = convert(build, subject, BOOLEAN_TYPE, where);
    of->queries[QUERY_DEFINITION] = convert(build, subject, DEFINITION_TYPE(ANY_KIND), where);
    of->queries[QUERY_CONTENTS] = convert(build, zone_given, list_of(ENTITY_TYPE(ANY_KIND)), where);
    of->queries[QUERY_SIZE] = compile_text(&in, "faro:count(zone)", where);
    of->queries[QUERY_ITEM] = compile_text(&in, "zone[index]", where);
}

/* ---- Strings ---- */

/* As in an expression, a stat that only other kinds have reads as 0. */
static const expression **bind_members(compiler *build, faro_type base, const char *name) {
    const expression *general = find_member(
        build, make_local(build, 0, (value_type){.base = base, .kinds = ANY_KIND}), name);
    const registry *names = &build->content->names;
    const char *bare = registry_bare_name(name);
    if (!general && !registry_next(names, FARO_STAT, bare, NULL) &&
        !registry_next(names, FARO_FIELD, bare, NULL)) {
        return NULL;
    }
    const expression **members = KEEP(build, const expression *, names->counts[FARO_KIND]);
    for (faro_id id = 1; id < names->counts[FARO_KIND]; id++) {
        value_type type = {.base = base, .kinds = kind_bit(id)};
        const expression *own = find_member(build, make_local(build, 0, type), name);
        members[id] = own ? own : general;
    }
    return members;
}

static const faro_id *bind_definitions(compiler *build, const char *name) {
    if (!registry_next(&build->content->names, FARO_DEFINITION, registry_bare_name(name), NULL)) {
        return NULL;
    }
    faro_id *ids = KEEP(build, faro_id, MAX_KINDS);
    for (faro_id id = 1; id <= faro_count(build->content, FARO_KIND); id++) {
        const entry *found = look_up(build, FARO_DEFINITION, kind_bit(id), name);
        ids[id] = found ? found->id : 0;
    }
    return ids;
}

static faro_id id_of(compiler *build, faro_category category, const char *name) {
    const entry *found = look_up(build, category, ANY_KIND, name);
    return found ? found->id : 0;
}

/* Any string may be passed as a word. One that is new is likelier the name of a field, so it is not
 * suggested in place of others. */
static void offer_word(compiler *build, const char *text) {
    bool is_new = !registry_next(&build->content->names, FARO_WORD, text, NULL);
    faro_id word = *text ? give_word(build, text) : 0;
    ITEMS(build->word_uses, word_use)[word].mentions -= word && is_new;
}

static meaning bind_string(compiler *build, const char *text, location where) {
    meaning made = {.text = keep_text(build, text),
                    .stat = id_of(build, FARO_STAT, text),
                    .scene = id_of(build, FARO_SCENE, text),
                    .stream = id_of(build, FARO_STREAM, text),
                    .definitions = bind_definitions(build, text),
                    .entity_members = bind_members(build, FARO_TYPE_ENTITY, text),
                    .definition_members = bind_members(build, FARO_TYPE_DEFINITION, text)};
    if (id_of(build, FARO_KIND, text) || find_group(build, text)) {
        context in = context_for(build, "script", ANY_KIND);
        faro_report *report = build->report;
        build->report = NULL;
        const expression *list =
            compile_text(&in, scratch_format(build, "faro:definitions(%s)", text), where);
        build->report = report;
        made.of_kind = list->invalid ? NULL : list;
    }
    offer_word(build, text);
    return made;
}

static void bind_strings(compiler *build, module *of) {
    vector mentions = of->source->mentions;
    const char **texts = scratch(build, (size_t)(mentions.count + 1) * sizeof *texts);
    for (int i = 0; i < mentions.count; i++) {
        texts[i] = ITEMS(mentions, mention)[i].name;
    }
    qsort(texts, (size_t)mentions.count, sizeof *texts, compare_c_strings);
    vector meanings = {0};
    for (int i = 0; i < mentions.count; i++) {
        if (!i || strcmp(texts[i], texts[i - 1]) != 0) {
            meaning made = bind_string(build, texts[i], (location){of->file, 0, 0});
            *PUSH(build, &meanings, meaning) = made;
        }
    }
    of->meanings = KEEP_ITEMS(build, meanings, meaning);
    of->meaning_count = meanings.count;
}

/* ---- Globals and calls ---- */

static void report_global(compiler *build, const char *name, location where) {
    static const faro_category CATEGORIES[] = {FARO_STAT, FARO_ZONE, FARO_FUNCTION,
                                               FARO_DEFINITION};
    spelling search = spelling_begin(name);
    for (int i = 0; i < COUNT_OF(CATEGORIES); i++) {
        if (report_unreachable(build, CATEGORIES[i], ANY_KIND, name, where)) {
            return;
        }
        consider_names(build, &search, CATEGORIES[i], ANY_KIND);
    }
    const char *advice = search.nearest && strcmp(search.nearest, name) != 0
                             ? suggestion(build, search.nearest)
                             : "; make it a local, or a parameter of the function";
    if (look_up(build, FARO_ACTION, ANY_KIND, name)) {
        advice = scratch_format(build, "; write \"act.%s\" for the action", name);
    } else if (look_up(build, FARO_FUNCTION, ANY_KIND, name)) {
        advice = scratch_format(build, "; write \"call.%s\" for the function", name);
    }
    if (search.nearest || !build->packs.incomplete) {
        compile_error(build, where, "\"%s\" means nothing here%s", name, advice);
    }
}

/* It is what it would be in a pack's function, but a status is its definition, not its stacks. */
static const expression *bind_global(compiler *build, const char *name, location where) {
    context in = context_for(build, "script", ANY_KIND);
    in.quiet = true;
    syntax tree = {.type = SYNTAX_NAME, .where = where, .text = name};
    const expression *code = compile_name(&in, &tree, (value_type){.base = FARO_TYPE_ENTITY});
    if (code->invalid) {
        report_global(build, name, where);
    }
    return code;
}

static const signature *parameters_of(compiler *build, const function *called, location where) {
    if (!called->built_in) {
        return &called->parameters;
    }
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++) {
        if (!strcmp(BUILT_IN[i].name, called->entry.name)) {
            signature *made = scratch(build, sizeof *made);
            *made = native_signature(build, BUILT_IN[i].parameters, 2);
            return made;
        }
    }
    compile_error(build, where, "\"%s\" is only for expressions; in Lua, use %s",
                  called->entry.name,
                  function_takes_nothing(called) ? "it without \"call.\"" : "math, dice or a loop");
    return NULL;
}

static const callable *bind_call(compiler *build, const char *name, location where) {
    const function *called = resolve(build, FARO_FUNCTION, ANY_KIND, name, where);
    const signature *parameters = called ? parameters_of(build, called, where) : NULL;
    if (!parameters) {
        return NULL;
    }
    context in = context_for(build, "script", ANY_KIND);
    callable made = {*parameters, compile_script_defaults(&in, parameters, 0, where), NULL};
    syntax names[FARO_MAX_FIELDS];
    const syntax *operands[FARO_MAX_FIELDS];
    for (int i = 0; i < parameters->count; i++) {
        names[i] = (syntax){
            .type = SYNTAX_NAME, .where = where, .text = scratch_format(build, "argument %d", i)};
        operands[i] = &names[i];
        (void)add_variable(&in, names[i].text, parameters->items[i].type);
    }
    syntax tree = {SYNTAX_CALL, where, name, .count = parameters->count, .operands = operands};
    made.code = compile_call(&in, called, &tree, NO_TYPE);
    return keep_copy(build, &made, sizeof made);
}

static void bind_mention(compiler *build, const module *of, const mention *each) {
    location where = {of->file, each->line, 0};
    bool is_call = each->type == MENTION_COMMAND && !strcmp(each->name, "call");
    meaning *bound = (meaning *)module_find(of, is_call ? each->member : each->name);
    if (is_call && !bound->callable) {
        bound->callable = bind_call(build, each->member, where);
    } else if (each->type == MENTION_GLOBAL && !bound->global) {
        bound->global = bind_global(build, each->name, where);
    }
}

static void warn_of_unused_functions(compiler *build, const module *of) {
    vector functions = of->source->functions;
    for (int i = 0; i < functions.count && !faro_report_error_count(build->report); i++) {
        const declared_function *each = &ITEMS(functions, declared_function)[i];
        if (!each->is_used) {
            report_warning(
                build->report, each->where,
                "this function is never called: one can only stand for actions or for an "
                "expression");
        }
    }
}

void bind_lua_files(compiler *build) {
    for (module *each = build->content->modules; each; each = each->next) {
        build->pack = each->pack;
        bind_commands(build, each);
        bind_queries(build, each);
        bind_strings(build, each);
        for (int i = 0; i < each->source->mentions.count; i++) {
            bind_mention(build, each, &ITEMS(each->source->mentions, mention)[i]);
        }
        warn_of_unused_functions(build, each);
    }
}
