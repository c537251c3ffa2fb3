/* What a name means in an expression, alone or after a point. */
#include <string.h>

#include "base/spelling.h"
#include "content/expression_compiler.h"
#include "content/patches.h"
#include "content/value_uses.h"
#include "loops/for_each.h"

/* What every entity has besides its stats. */
typedef struct property {
    const char *name;
    operation op;
    value_type type;
} property;

static const property PROPERTIES[] = {
    {"owner", OP_OWNER, {.base = FARO_TYPE_ENTITY, .kinds = ANY_KIND}},
    {"definition", OP_DEFINITION, {.base = FARO_TYPE_DEFINITION, .kinds = ANY_KIND}},
    {"zone", OP_ZONE_OF, {.base = FARO_TYPE_ZONE, .kinds = ANY_KIND}},
    {"position", OP_POSITION, {.base = FARO_TYPE_NUMBER}},
    {"level", OP_LEVEL, {.base = FARO_TYPE_NUMBER}},
    {"max_level", OP_MAX_LEVEL, {.base = FARO_TYPE_NUMBER}},
    {"seat", OP_SEAT, {.base = FARO_TYPE_NUMBER}},
    {"slot", OP_SLOT_OF, {.base = FARO_TYPE_ENTITY, .kinds = ANY_KIND}},
    {"occupant", OP_OCCUPANT, {.base = FARO_TYPE_ENTITY, .kinds = ANY_KIND}},
    {"attachments", OP_ATTACHMENTS, {.base = FARO_TYPE_ENTITY, .list = true, .kinds = ANY_KIND}},
};

const definition *look_up_definition(context *in, kind_set kinds, const char *name) {
    const definition *nested = NULL;
    for (const definition *each = in->family; each && !nested; each = each->whole) {
        nested = each->fields
                     ? look_up(in->build, FARO_DEFINITION, kinds,
                               scratch_format(in->build, "%s.%s", each->entry.full_name, name))
                     : NULL;
    }
    return nested ? nested : look_up(in->build, FARO_DEFINITION, kinds, name);
}

static bool goes_by_short_name(const context *in, const definition *nested) {
    const definition *each = in->family;
    while (each && each != nested->parent && each != nested->whole) {
        each = each->whole;
    }
    return each != NULL;
}

static const char *nearest_nested(context *in, kind_set kinds, const char *name) {
    spelling search = spelling_begin(name);
    const faro_content *content = in->build->content;
    for (faro_id id = 1; in->family && id <= faro_count(content, FARO_DEFINITION); id++) {
        const definition *each = definition_at(content, id);
        if (goes_by_short_name(in, each) && kinds & kind_bit(each->entry.kind)) {
            spelling_consider(&search, strrchr(each->entry.name, '.') + 1);
        }
    }
    return search.nearest;
}

const definition *resolve_definition(context *in, kind_set kinds, const char *name,
                                     location where) {
    authorship outer = begin_authorship(in->build, where);
    const definition *found = look_up_definition(in, kinds, name);
    end_authorship(in->build, outer);
    const char *nearest = found || in->quiet ? NULL : nearest_nested(in, kinds, name);
    if (nearest) {
        compile_error(in->build, where, "\"%s\" has no \"%s\"%s", in->family->entry.name, name,
                      suggestion(in->build, nearest));
    } else if (!found && !in->quiet) {
        (void)resolve(in->build, FARO_DEFINITION, kinds, name, where);
    }
    return found;
}

static const expression *compile_word(context *in, const char *text, location where,
                                      value_type hint) {
    compiler *build = in->build;
    spelling search = spelling_begin(text);
    const char *listed = "";
    for (int i = 0; i < hint.word_count; i++) {
        const char *allowed = faro_name(build->content, FARO_WORD, hint.words[i]);
        if (!strcmp(allowed, text)) {
            return make_constant(build, WORD_TYPE, hint.words[i]);
        }
        spelling_consider(&search, allowed);
        listed = scratch_format(build, "%s%s%s", listed, i ? ", " : "", allowed);
    }
    if (hint.word_count) {
        compile_error(build, where, "\"%s\" is not one of %s%s", text, listed,
                      suggestion(build, search.nearest));
        return make_invalid();
    }
    if (!hint.text && (strlen(text) > MAX_NAME_LENGTH || strpbrk(text, "\"#@\t\r\n"))) {
        compile_error(build, where, "a word has at most %d bytes, on one line, without \", # or @",
                      MAX_NAME_LENGTH);
        return make_invalid();
    }
    return make_constant(build, WORD_TYPE,
                         in->seeks ? seek_word(build, text, where) : give_word(build, text));
}

static const expression *make_id(compiler *build, faro_type base, const entry *named) {
    if (named && base == FARO_TYPE_STAT) {
        note_stat_naming(build, named->id);
    }
    return named ? make_constant(build, (value_type){.base = base}, named->id) : make_invalid();
}

const expression *compile_quoted(context *in, const char *text, location where, value_type hint) {
    compiler *build = in->build;
    switch (hint.base) {
    case FARO_TYPE_ENTITY:
    case FARO_TYPE_DEFINITION:
        return make_definition(build, resolve_definition(in, hint.kinds, text, where));
    case FARO_TYPE_STAT:
        return make_id(build, hint.base, resolve(build, FARO_STAT, ANY_KIND, text, where));
    case FARO_TYPE_SCENE:
        return make_id(build, hint.base, resolve(build, FARO_SCENE, ANY_KIND, text, where));
    default:
        return compile_word(in, text, where, hint);
    }
}

kind_set counted_kinds(const compiler *build) {
    kind_set kinds = 0;
    for (faro_id id = 1; id <= faro_count(build->content, FARO_KIND); id++) {
        kinds |= kind_at(build->content, id)->counter ? kind_bit(id) : 0;
    }
    return kinds;
}

/* `target.poison`: the counter of an attachment, which is 0 if there is none. */
static const expression *make_counter(compiler *build, const expression *host,
                                      const definition *of) {
    const expression *attached =
        make_binary(build, OP_ATTACHED, ENTITY_TYPE(kind_bit(of->entry.kind)), host,
                    make_definition(build, of));
    return make_stat(build, attached, kind_at(build->content, of->entry.kind)->counter);
}

/* What a definition has by itself needs no entity, though a rule test's names stand for those. */
static const expression *definition_of(compiler *build, const expression *of) {
    if (of->op == OP_REQUIRED && of->constant) {
        return make_definition(build, definition_at(build->content, of->constant));
    }
    return try_convert(build, of, DEFINITION_TYPE(ANY_KIND));
}

static const expression *find_property(compiler *build, const expression *of, const char *name) {
    FOR_EACH (const property, each, PROPERTIES, COUNT_OF(PROPERTIES)) {
        if (strcmp(each->name, name) != 0) {
            continue;
        }
        value_type type = each->type;
        type.kinds = each->op == OP_DEFINITION ? of->type.kinds : type.kinds;
        if (each->op == OP_MAX_LEVEL) {
            of = definition_of(build, of);
        } else if (of->type.base != FARO_TYPE_ENTITY) {
            return NULL;
        }
        return make_unary(build, each->op, type, of);
    }
    return NULL;
}

static const expression *find_formula(compiler *build, const expression *of, const char *name) {
    const field *part = look_up(build, FARO_FIELD, of->type.kinds, name);
    if (!part || part->form == FIELD_SCRIPT) {
        return NULL;
    }
    if (part->form != FIELD_FORMULA || part->as_player) {
        bool is_list = part->form != FIELD_FORMULA;
        of = definition_of(build, of);
        expression head = {.op = is_list ? OP_ENTRIES : OP_PLAYER_FORMULA,
                           .type = is_list ? list_of(part->type) : part->type,
                           .field = part,
                           .rolls = part->rolls};
        return make_node(build, head, &of, 1);
    }
    if (of->type.base != FARO_TYPE_ENTITY) {
        return NULL;
    }
    expression head = {.op = OP_FORMULA, .type = part->type, .field = part, .rolls = part->rolls};
    return make_node(build, head, &of, 1);
}

const expression *find_member(compiler *build, const expression *of, const char *name) {
    const stat_rule *stat = look_up(build, FARO_STAT, of->type.kinds, name);
    const expression *found = stat ? make_stat(build, of, stat) : find_formula(build, of, name);
    found = found ? found : find_property(build, of, name);
    if (found || of->type.base != FARO_TYPE_ENTITY) {
        return found;
    }
    const zone *own = look_up(build, FARO_ZONE, ANY_KIND, name);
    const definition *counted = look_up(build, FARO_DEFINITION, counted_kinds(build), name);
    if (own) {
        return make_zone(build, of, own);
    }
    return counted ? make_counter(build, of, counted) : NULL;
}

static void consider_members(compiler *build, spelling *search, kind_set kinds) {
    consider_names(build, search, FARO_STAT, kinds);
    consider_names(build, search, FARO_FIELD, kinds);
    consider_names(build, search, FARO_ZONE, ANY_KIND);
    consider_names(build, search, FARO_DEFINITION, counted_kinds(build));
    for (int i = 0; i < COUNT_OF(PROPERTIES); i++) {
        spelling_consider(search, PROPERTIES[i].name);
    }
}

static const expression *read_local(context *in, const char *name, const char *result) {
    const local *found = find_local(in, name);
    if (!found) {
        const expression *outer = in->scheduler ? read_local(in->scheduler, name, result) : NULL;
        return outer ? capture(in, result ? scratch_format(in->build, "%s.%s", name, result) : name,
                               outer)
                     : NULL;
    }
    in->read_local = true;
    if (!result) {
        return found->value;
    }
    int index = found->results_of ? signature_index(&found->results_of->results, result) : -1;
    if (index <= 0) {
        return index ? NULL : found->value;
    }
    return make_local(in->build, (int)found->value->constant + index,
                      found->results_of->results.items[index].type);
}

static const expression *report_member(context *in, const syntax *member, const expression *of) {
    compiler *build = in->build;
    const syntax *base = member->operands[0];
    const local *results = base->type == SYNTAX_NAME ? find_local(in, base->text) : NULL;
    bool has_members = !of->type.list &&
                       (of->type.base == FARO_TYPE_ENTITY || of->type.base == FARO_TYPE_DEFINITION);
    spelling search = spelling_begin(member->text);
    for (int i = 0; results && results->results_of && i < results->results_of->results.count; i++) {
        spelling_consider(&search, results->results_of->results.items[i].info.name);
    }
    if (has_members) {
        consider_members(build, &search, of->type.kinds);
    }
    if (!in->quiet &&
        !report_unreachable(build, FARO_STAT, of->type.kinds, member->text, member->where)) {
        bool several = of->type.list || of->type.base == FARO_TYPE_ZONE;
        const char *advice =
            several && !search.nearest
                ? "; read it with count, first, sum or map, or change each item in a \"for_each\""
                : suggestion(build, search.nearest);
        if (search.nearest && !strcmp(search.nearest, member->text)) {
            advice = of->type.base == FARO_TYPE_DEFINITION ? "; only an entity has one" : "";
        }
        compile_error(build, member->where, "%s has no \"%s\"%s", type_name(build, of->type),
                      member->text, advice);
    }
    return make_invalid();
}

/* `maw.bite`: a nested definition, by the name that it has outside its family. */
static const expression *find_nested(compiler *build, const syntax *member) {
    const char *name = member->text;
    while (member->type == SYNTAX_MEMBER) {
        member = member->operands[0];
        name = scratch_format(build, "%s.%s", member->text ? member->text : "", name);
    }
    const definition *nested =
        member->type == SYNTAX_NAME ? look_up(build, FARO_DEFINITION, ANY_KIND, name) : NULL;
    return nested ? make_definition(build, nested) : NULL;
}

/* A rule test must not pass on the 0 that none has for every stat. Filters and the defaults of
 * parameters, which are compiled quietly, are written to rely on that 0. */
static const expression *member_owner(context *in, const expression *of, const char *member) {
    if (!in->refuses_none || in->item_depth || in->quiet || of->type.base != FARO_TYPE_ENTITY ||
        of->op == OP_REQUIRED || of->op == OP_LOCAL) {
        return of;
    }
    return make_required(in->build, of, NULL,
                         scratch_format(in->build, "what stands before \".%s\" is none", member));
}

const expression *compile_member(context *in, const syntax *member) {
    const syntax *base = member->operands[0];
    const expression *found =
        base->type == SYNTAX_NAME ? read_local(in, base->text, member->text) : NULL;
    if (found) {
        return found;
    }
    const expression *of = compile_syntax(in, base, ENTITY_TYPE(ANY_KIND));
    if (of->invalid) {
        return of;
    }
    if (!of->type.list &&
        (of->type.base == FARO_TYPE_ENTITY || of->type.base == FARO_TYPE_DEFINITION)) {
        found = find_member(in->build, member_owner(in, of, member->text), member->text);
        found = found ? found : find_nested(in->build, member);
    }
    return found ? found : report_member(in, member, of);
}

static const expression *make_self(const context *in) {
    return make_leaf(in->build, OP_SELF, ENTITY_TYPE(in->self_kinds));
}

const expression *compile_own_stat(context *in, const stat_rule *stat) {
    if (!in->origin) {
        return make_stat(in->build, make_self(in), stat);
    }
    if (in->scheduler) {
        return capture(in, stat->entry.name, compile_own_stat(in->scheduler, stat));
    }
    const expression *origin = make_leaf(in->build, OP_ORIGIN, ENTITY_TYPE(in->self_kinds));
    expression head = *make_stat(in->build, origin, stat);
    head.constant = (faro_value)in->origin->entry.id << 32 | definition_slot(in->origin, stat);
    head.size = 0;
    return make_node(in->build, head, &origin, 1);
}

/* Whether every definition of some one of these kinds has the stat. */
static bool comes_with_kind(const stat_rule *stat, kind_set kinds) {
    for (int id = 1; stat && id < MAX_KINDS; id++) {
        if (kinds & kind_bit(id) && stat->slots[id] && stat->slots[id] != SLOT_VARIES) {
            return true;
        }
    }
    return false;
}

/* Within a filter, a bare name is the item's if its kind has it, but "owner" stays our own. */
static const expression *find_in_item(context *in, const char *name, bool as_last_resort) {
    value_type type = in->items[0];
    if (!in->item_depth || !strcmp(name, "owner") ||
        (type.base != FARO_TYPE_ENTITY && type.base != FARO_TYPE_DEFINITION)) {
        return NULL;
    }
    const expression *item = make_leaf(in->build, OP_ITEM, type);
    const stat_rule *stat = look_up(in->build, FARO_STAT, type.kinds, name);
    if (stat) {
        bool certain =
            type.kinds != ANY_KIND ? comes_with_kind(stat, type.kinds) : stat->holders == ANY_KIND;
        return certain || as_last_resort ? make_stat(in->build, item, stat) : NULL;
    }
    const expression *found = find_formula(in->build, item, name);
    return found ? found : find_property(in->build, item, name);
}

static const expression *make_player(compiler *build) {
    return make_leaf(build, OP_PLAYER, ENTITY_TYPE(kind_set_of(build->content->core.player)));
}

/* Zones belong to players, so `hand` in a filter over cards stays our own. */
static const expression *make_bare_zone(const context *in, const zone *named) {
    compiler *build = in->build;
    value_type item = in->items[0];
    bool is_the_items = in->item_depth && item.base == FARO_TYPE_ENTITY &&
                        item.kinds == kind_set_of(build->content->core.player);
    return make_zone(build, is_the_items ? make_leaf(build, OP_ITEM, item) : make_player(build),
                     named);
}

static const expression *make_root_owner(const context *in) {
    return make_unary(in->build, OP_ROOT_OWNER, ENTITY_TYPE(ANY_KIND), make_self(in));
}

/* Our own stat; else that of the player, or of whichever fighter we belong to; else the game's. */
static const expression *find_stat(context *in, const char *name) {
    compiler *build = in->build;
    const core_names *core = &build->content->core;
    kind_set players = kind_set_of(core->player);
    const stat_rule *stat =
        look_up(build, FARO_STAT, in->self_kinds & ~kind_set_of(core->game), name);
    if (stat && (in->origin ? definition_slot(in->origin, stat) != 0
                            : (stat->holders & in->self_kinds) == in->self_kinds)) {
        return compile_own_stat(in, stat);
    }
    stat = look_up(build, FARO_STAT, players, name);
    if (comes_with_kind(stat, players)) {
        bool shared = comes_with_kind(stat, ANY_KIND & ~players);
        return make_stat(build, shared ? make_root_owner(in) : make_player(build), stat);
    }
    stat = look_up(build, FARO_STAT, kind_set_of(core->game), name);
    if (in->origin && stat && stat->slots[core->game->entry.id] == SLOT_VARIES &&
        definition_slot(in->origin, stat)) {
        return compile_own_stat(in, stat);
    }
    return stat ? make_stat(build, make_leaf(build, OP_GAME, ENTITY_TYPE(stat->holders)), stat)
                : NULL;
}

static const expression *find_keyword(context *in, const char *name) {
    compiler *build = in->build;
    if (!strcmp(name, "true") || !strcmp(name, "false")) {
        return make_constant(build, BOOLEAN_TYPE, *name == 't');
    }
    if (!strcmp(name, "none")) {
        return make_constant(build, NO_TYPE, 0);
    }
    if (!strcmp(name, "it") && in->item_depth > 0) {
        return make_leaf(build, OP_ITEM, in->items[0]);
    }
    if (!strcmp(name, "outer") && in->item_depth > 1) {
        return make_leaf(build, OP_OUTER_ITEM, in->items[1]);
    }
    return strcmp(name, "self") != 0 ? NULL : make_self(in);
}

static const expression *find_variable(context *in, const syntax *name, value_type hint) {
    compiler *build = in->build;
    const zone *own = look_up(build, FARO_ZONE, ANY_KIND, name->text);
    const expression *found = read_local(in, name->text, NULL);
    if (!found && !(own && hint.base == FARO_TYPE_ZONE)) {
        found = find_in_item(in, name->text, false);
        found = found ? found : find_stat(in, name->text);
    }
    if (found || own) {
        return found ? found : make_bare_zone(in, own);
    }
    const function *called = look_up(build, FARO_FUNCTION, ANY_KIND, name->text);
    if (called && function_takes_nothing(called)) {
        return compile_call(in, called, name, hint);
    }
    found = find_in_item(in, name->text, true);
    found = found ? found : find_formula(build, make_self(in), name->text);
    return found ? found : find_property(build, make_self(in), name->text);
}

static const expression *find_definition(context *in, const char *name, value_type hint) {
    compiler *build = in->build;
    bool as_count = hint.base == FARO_TYPE_NUMBER || hint.base == FARO_TYPE_BOOLEAN ||
                    hint.base == FARO_TYPE_NONE;
    const definition *found =
        as_count ? look_up(build, FARO_DEFINITION, counted_kinds(build), name) : NULL;
    if (found) {
        bool of_item = in->item_depth && in->items[0].base == FARO_TYPE_ENTITY &&
                       in->items[0].kinds != kind_set_of(build->content->core.card);
        return make_counter(
            build, of_item ? make_leaf(build, OP_ITEM, in->items[0]) : make_root_owner(in), found);
    }
    found = look_up_definition(in, hint.kinds ? hint.kinds : ANY_KIND, name);
    if (!found || !in->names_instances || in->seeks) {
        return found ? make_definition(build, found) : NULL;
    }
    value_type type = ENTITY_TYPE(kind_bit(found->entry.kind));
    const expression *is_one =
        make_binary(build, OP_EQUAL, BOOLEAN_TYPE,
                    make_unary(build, OP_DEFINITION, DEFINITION_TYPE(type.kinds),
                               make_leaf(build, OP_ITEM, type)),
                    make_definition(build, found));
    const expression *instances = make_binary(
        build, OP_WHERE, list_of(type), make_leaf(build, OP_EVERYTHING, list_of(type)), is_one);
    const char *complaint =
        scratch_format(build,
                       "\"%s\" means an entity here, and the game has no such %s now; expect "
                       "\"%s\": false to say so, or write '%s'.STAT for a stat of its definition",
                       name, faro_name(build->content, FARO_KIND, found->entry.kind), name, name);
    return make_required(build, make_binary(build, OP_AT, type, instances, make_number(build, 0)),
                         found, complaint);
}

static const char *word_advice(const context *in, const char *name) {
    if (!in->untyped_text || strcmp(in->untyped_text, name) != 0) {
        return "";
    }
    return scratch_format(in->build,
                          "; for a word, write {\"type\": \"word\", \"default\": \"%s\"}", name);
}

static void report_name(context *in, const syntax *name) {
    static const faro_category CATEGORIES[] = {FARO_STAT, FARO_ZONE, FARO_FUNCTION,
                                               FARO_DEFINITION};
    compiler *build = in->build;
    spelling search = spelling_begin(name->text);
    if (look_up(build, FARO_STAT, ANY_KIND, name->text)) {
        compile_error(build, name->where, "say whose \"%s\" is meant, as in \"target.%s\"",
                      name->text, name->text);
        return;
    }
    if (look_up(build, FARO_FUNCTION, ANY_KIND, name->text)) {
        compile_error(build, name->where, "the function \"%s\" needs arguments", name->text);
        return;
    }
    for (int i = 0; i < COUNT_OF(CATEGORIES); i++) {
        if (report_deleted(build, CATEGORIES[i], name->text, name->where) ||
            report_unreachable(build, CATEGORIES[i], ANY_KIND, name->text, name->where)) {
            return;
        }
        consider_names(build, &search, CATEGORIES[i], ANY_KIND);
    }
    consider_members(build, &search, in->self_kinds);
    for (const context *each = in; each; each = each->scheduler) {
        for (int i = 0; i < each->locals.count; i++) {
            spelling_consider(&search, ITEMS(each->locals, local)[i].name);
        }
    }
    if (search.nearest || !build->packs.incomplete) {
        compile_error(build, name->where, "\"%s\" means nothing here%s%s", name->text,
                      word_advice(in, name->text), suggestion(build, search.nearest));
    }
}

/* An entity can stand for its definition, but the function `left` must not hide a card "left". */
static bool hides_definition(context *in, const expression *found, const char *name,
                             value_type hint) {
    return hint.base == FARO_TYPE_DEFINITION && found->type.base != FARO_TYPE_DEFINITION &&
           look_up_definition(in, hint.kinds ? hint.kinds : ANY_KIND, name) &&
           !read_local(in, name, NULL);
}

/* In a filter, a value of our own that some items may have too could be either. */
static const expression *unless_ambiguous(context *in, const syntax *name,
                                          const expression *found) {
    const stat_rule *stat =
        in->item_depth && in->origin && found->op == OP_STAT
            ? look_up(in->build, FARO_STAT, kind_bit(in->origin->entry.kind), name->text)
            : NULL;
    if (!stat || stat->slots[in->origin->entry.kind] != SLOT_VARIES ||
        !definition_slot(in->origin, stat) || read_local(in, name->text, NULL) ||
        find_in_item(in, name->text, false) || !find_in_item(in, name->text, true)) {
        return found;
    }
    if (!in->quiet) {
        compile_error(in->build, name->where,
                      "\"%s\" is ambiguous here; write \"it.%s\" for each item's, or \"self.%s\" "
                      "for that of \"%s\"",
                      name->text, name->text, name->text, in->origin->entry.name);
    }
    return make_invalid();
}

/* Where a definition, word, stat or scene is wanted, a name is that unless a variable of the same
 * type has it. */
const expression *compile_name(context *in, const syntax *name, value_type hint) {
    const expression *found = find_keyword(in, name->text);
    if (found) {
        return found;
    }
    found = find_variable(in, name, hint);
    if (hint.base >= FARO_TYPE_DEFINITION && hint.base != FARO_TYPE_ZONE) {
        bool fits = found && (found->invalid || (try_convert(in->build, found, list_of(hint)) &&
                                                 !hides_definition(in, found, name->text, hint)));
        /* A loop's item is never a misspelt name, so the error to give is that of its type. */
        return fits || (found && !strcmp(name->text, "it"))
                   ? unless_ambiguous(in, name, found)
                   : compile_quoted(in, name->text, name->where, hint);
    }
    found = found ? unless_ambiguous(in, name, found) : find_definition(in, name->text, hint);
    if (!found && !in->quiet) {
        report_name(in, name);
    }
    return found ? found : make_invalid();
}
