/* Finds the definitions that nothing names and that no definitions(KIND) can pick. It goes by the
 * words in the JSON, and whatever it cannot decide counts as reached. */
#include <string.h>

#include "content/syntax.h"
#include "content/types.h"
#include "faro/editors.h"
#include "load/load.h"
#include "lua/module.h"

enum { MAX_CONDITIONS = 16, WORD_SIZE = 2 * MAX_NAME_LENGTH };

typedef struct survey {
    compiler *build;
    bool *reached;                      /* by definition */
    const stat_rule *wanted[MAX_KINDS]; /* a stat for want of which a pick passed one over */
    kind_set all_picked;
    const declaration *at;
} survey;

/* What stands after each "where" that a list goes through. */
typedef struct filter {
    const syntax *conditions[MAX_CONDITIONS];
    int count;
} filter;

static const declaration *declaration_of(const compiler *build, const entry *of) {
    const vector *all = &build->declarations[of->category];
    for (int i = 0; i < all->count; i++) {
        if (ITEMS(*all, declaration)[i].entry == of) {
            return &ITEMS(*all, declaration)[i];
        }
    }
    return NULL;
}

/* ---- Naming ---- */

static void mark_name(survey *work, const char *text, size_t length) {
    char name[WORD_SIZE];
    if (!length || length >= sizeof name) {
        return;
    }
    memcpy(name, text, length);
    name[length] = '\0';
    for (const entry *each = NULL;
         (each = registry_next(&work->build->content->names, FARO_DEFINITION, name, each));) {
        work->reached[each->id] |= !work->at || each != work->at->entry;
    }
}

/* A hyphen may be a part of an id or a minus, so both readings count. */
static void mark_words(survey *work, const char *text) {
    static const char *const SEPARATORS[] = {" \t\r\n\"'()[]{}.,:+*/%<>=!|?",
                                             " \t\r\n\"'()[]{}.,:+*/%<>=!|?-"};
    for (int i = 0; i < COUNT_OF(SEPARATORS); i++) {
        for (const char *next = text; *next; next += strspn(next, SEPARATORS[i])) {
            size_t length = strcspn(next, SEPARATORS[i]);
            mark_name(work, next, length);
            next += length;
        }
    }
}

/* ---- Picking ---- */

static bool is_syntax(const syntax *part, syntax_type type, const char *text) {
    return part->type == type && !strcmp(part->text, text);
}

/* The stat that `name` or `it.name` reads, if the definition leaves it empty for good. */
static const stat_rule *empty_stat(const survey *work, const definition *of, const syntax *read) {
    bool is_of_it = read->type == SYNTAX_MEMBER && is_syntax(read->operands[0], SYNTAX_NAME, "it");
    const faro_content *content = work->build->content;
    const kind *its = kind_at(content, of->entry.kind);
    for (int slot = 1; (is_of_it || read->type == SYNTAX_NAME) && slot < its->slot_count; slot++) {
        const stat_rule *stat = its->stats[slot];
        if (stat->constant && !stat->type.list && !strcmp(stat->entry.name, read->text)) {
            return faro_definition_stat(content, of->entry.id, stat->entry.id) ? NULL : stat;
        }
    }
    return NULL;
}

static bool lacks_tag(const declaration *of, const syntax *tag) {
    int count = 0;
    const node *tags = as_list(node_get(of->spec, "tags"), &count);
    for (int i = 0; i < count; i++) {
        if (tags[i].type != NODE_STRING || strstr(tags[i].text, tag->text)) {
            return false;
        }
    }
    return true;
}

static bool rules_out(survey *work, const syntax *condition, const declaration *candidate) {
    const syntax *const *operands = condition->operands;
    if (is_syntax(condition, SYNTAX_OPERATOR, "and")) {
        return rules_out(work, operands[0], candidate) || rules_out(work, operands[1], candidate);
    }
    if (is_syntax(condition, SYNTAX_CALL, "has_tag") && condition->count == 2) {
        return is_syntax(operands[0], SYNTAX_NAME, "it") && operands[1]->type == SYNTAX_QUOTED &&
               lacks_tag(candidate, operands[1]);
    }
    bool compares = (is_syntax(condition, SYNTAX_OPERATOR, "==") ||
                     is_syntax(condition, SYNTAX_OPERATOR, "in")) &&
                    !is_syntax(operands[1], SYNTAX_NAME, "none");
    const stat_rule *stat =
        empty_stat(work, (const definition *)candidate->entry, compares ? operands[0] : condition);
    if (!stat || (stat->type.base != FARO_TYPE_WORD && stat->type.base != FARO_TYPE_DEFINITION)) {
        return false;
    }
    work->wanted[candidate->entry->kind] = stat;
    return true;
}

static void pick_among(survey *work, kind_set kinds, const filter *through) {
    const vector *all = &work->build->declarations[FARO_DEFINITION];
    work->all_picked |= through->count ? 0 : kinds;
    for (int i = 0; through->count && i < all->count; i++) {
        const declaration *each = &ITEMS(*all, declaration)[i];
        bool passes = kinds & kind_bit(each->entry->kind) && !work->reached[each->entry->id];
        for (int j = 0; passes && j < through->count; j++) {
            passes = !rules_out(work, through->conditions[j], each);
        }
        work->reached[each->entry->id] |= passes;
    }
}

/* Those that any pack calls by this name. */
static kind_set kinds_named(const survey *work, const char *written) {
    const char *name = registry_bare_name(written);
    kind_set kinds = strcmp(name, "any") ? 0 : ANY_KIND;
    for (const entry *each = NULL;
         (each = registry_next(&work->build->content->names, FARO_KIND, name, each));) {
        kinds |= kind_bit(each->id);
    }
    for (int i = 0; i < work->build->groups.count; i++) {
        const kind_group *group = &ITEMS(work->build->groups, kind_group)[i];
        kinds |= strcmp(group->name, name) ? 0 : group->kinds;
    }
    return kinds;
}

/* Gives NULL for text that is no expression. */
static const syntax *parse_quietly(survey *work, const node *text) {
    compiler *build = work->build;
    faro_report *usual = build->report;
    build->report = NULL;
    const syntax *parsed =
        text && text->type == NODE_STRING ? parse_syntax(build, text, 0, strlen(text->text)) : NULL;
    build->report = usual;
    return parsed;
}

/* The condition of a function that only filters its first parameter, as the kit's `pooled` does. */
static const syntax *condition_of_call(survey *work, const syntax *call) {
    const function *called = look_up(work->build, FARO_FUNCTION, ANY_KIND, call->text);
    const declaration *written = called ? declaration_of(work->build, &called->entry) : NULL;
    const syntax *body = written && called->parameters.count
                             ? parse_quietly(work, node_get(written->spec, "value"))
                             : NULL;
    bool filters = body && is_syntax(body, SYNTAX_OPERATOR, "where") &&
                   is_syntax(body->operands[0], SYNTAX_NAME, called->parameters.items[0].info.name);
    return filters ? body->operands[1] : NULL;
}

static void find_picks(survey *work, const syntax *part, filter through) {
    if (is_syntax(part, SYNTAX_CALL, "definitions") && part->count == 1) {
        const syntax *named = part->operands[0];
        pick_among(work, named->type == SYNTAX_NAME ? kinds_named(work, named->text) : ANY_KIND,
                   &through);
        return;
    }
    const syntax *condition = is_syntax(part, SYNTAX_OPERATOR, "where") ? part->operands[1]
                              : part->type == SYNTAX_CALL ? condition_of_call(work, part)
                                                          : NULL;
    if (condition && through.count < MAX_CONDITIONS) {
        through.conditions[through.count++] = condition;
    }
    for (int i = 0; i < part->count; i++) {
        find_picks(work, part->operands[i], condition && i == 0 ? through : (filter){0});
    }
}

static void survey_picks(survey *work, const node *text) {
    static const char CALL[] = "definitions(";
    const syntax *parsed = strstr(text->text, "definitions") ? parse_quietly(work, text) : NULL;
    if (parsed) {
        find_picks(work, parsed, (filter){0});
        return;
    }
    /* An expression inside other text, such as the default of a parameter. */
    for (const char *next = text->text; (next = strstr(next, CALL));) {
        next += strlen(CALL);
        next += strspn(next, " ");
        work->all_picked |=
            kinds_named(work, scratch_format(work->build, "%.*s", (int)strcspn(next, " )"), next));
    }
}

/* ---- The whole ---- */

/* What a native pack wrote cannot name what a game declares, but what a patch put there can. */
static bool can_name(const survey *work, const node *value) {
    const char *file = work->at->spec->where.file;
    return !work->build->packs.packs[work->at->entry->pack].native || !file || !value->where.file ||
           strcmp(value->where.file, file) != 0;
}

static void survey_node(survey *work, const node *value) {
    bool is_prose = key_set_has((key_set){"id title description", NULL},
                                value->key && *value->key ? value->key : "-");
    if (value->type == NODE_STRING && is_prose) {
        return;
    }
    if (value->key && can_name(work, value)) {
        mark_words(work, value->key);
    }
    if (value->type == NODE_STRING && can_name(work, value)) {
        mark_words(work, value->text);
    }
    if (value->type == NODE_STRING) {
        survey_picks(work, value);
    }
    for (int i = 0; i < value->count; i++) {
        survey_node(work, &value->items[i]);
    }
}

static void survey_lua_file(survey *work, const module *file) {
    const vector *mentions = &file->source->mentions;
    kind_set kinds = 0;
    bool picks = false;
    for (int i = 0; i < mentions->count; i++) {
        const char *name = ITEMS(*mentions, mention)[i].name;
        if (name) {
            mark_words(work, name);
            kinds |= kinds_named(work, name);
            picks |= strcmp(name, "definitions") == 0;
        }
    }
    work->all_picked |= picks ? kinds : 0;
}

static bool is_nested(const entry *named) {
    const definition *of = (const definition *)named;
    return named->category == FARO_DEFINITION && (of->parent || of->whole);
}

static void survey_declaration(survey *work, const declaration *each) {
    work->at = each;
    work->build->pack = each->entry->pack;
    survey_node(work, each->spec);
    const stat_rule *stat = (const stat_rule *)each->entry;
    if (each->entry->category == FARO_STAT && stat->option &&
        stat->type.base == FARO_TYPE_DEFINITION &&
        !work->build->packs.packs[each->entry->pack].native) {
        work->all_picked |= stat->type.kinds;
    }
}

/* Rules of the game always apply, and what is abstract may be only for text or for the profile. */
static kind_set exempt_kinds(const compiler *build) {
    kind_set kinds = kind_set_of(build->content->core.game);
    for (int i = 0; i < build->declarations[FARO_KIND].count; i++) {
        const declaration *each = &ITEMS(build->declarations[FARO_KIND], declaration)[i];
        const node *abstract = node_get(each->spec, "abstract");
        kinds |= abstract && abstract->value ? kind_bit(each->entry->id) : 0;
    }
    return kinds;
}

static void warn_of_the_rest(const survey *work, faro_report *report) {
    compiler *build = work->build;
    kind_set exempt = work->all_picked | exempt_kinds(build);
    for (int i = 0; i < build->declarations[FARO_DEFINITION].count; i++) {
        const entry *each = ITEMS(build->declarations[FARO_DEFINITION], declaration)[i].entry;
        if (work->reached[each->id] || exempt & kind_bit(each->kind) || is_nested(each) ||
            build->packs.packs[each->pack].native) {
            continue;
        }
        const stat_rule *wanted = work->wanted[each->kind];
        report_warning(report, (location){each->file, each->line, each->column},
                       "nothing can reach the %s \"%s\": no other content names it%s",
                       faro_name(build->content, FARO_KIND, each->kind), each->name,
                       wanted ? scratch_format(build, ", and it has no \"%s\"", wanted->entry.name)
                              : "");
    }
}

static void survey_content(compiler *build, void *report) {
    /* Without a scenario, it is a program that takes the definitions. */
    if (!faro_count(build->content, FARO_SCENARIO)) {
        return;
    }
    size_t count = (size_t)build->content->names.counts[FARO_DEFINITION];
    survey work = {.build = build, .reached = scratch(build, count * sizeof(bool))};
    for (const module *file = build->content->modules; file; file = file->next) {
        survey_lua_file(&work, file);
    }
    for (int category = 0; category < FARO_CATEGORY_COUNT; category++) {
        for (int i = 0; i < build->declarations[category].count; i++) {
            const declaration *each = &ITEMS(build->declarations[category], declaration)[i];
            if (each->spec && !is_nested(each->entry) && category != FARO_INVARIANT &&
                category != FARO_STUDY) {
                survey_declaration(&work, each);
            }
        }
    }
    warn_of_the_rest(&work, report);
}

bool faro_content_check_reach(const faro_load_options *options, faro_report *report) {
    faro_report *unheard = report_create(options->host);
    faro_content *content =
        unheard ? content_load_and(options, survey_content, report, unheard) : NULL;
    if (!unheard || report_ran_out(unheard)) {
        report_out_of_memory(report);
    }
    faro_report_destroy(unheard);
    bool loaded = content != NULL;
    faro_content_destroy(content);
    return loaded;
}
