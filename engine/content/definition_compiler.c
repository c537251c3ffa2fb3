/* Definitions: their values, their rows of stats at each level, and their fields. */
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/spelling.h"
#include "content/ability_compiler.h"
#include "content/asset_list.h"
#include "content/coverage_compiler.h"
#include "content/declarations.h"
#include "content/gather.h"
#include "content/key_checks.h"
#include "content/node_text.h"
#include "content/presentation_compiler.h"
#include "content/script_compiler.h"
#include "content/supplied_parameters.h"
#include "core/recompute.h"
#include "loops/for_each.h"

#define DEFINITION_KEYS ABOUT_KEYS " art values upgrade max_level host " ABILITY_KEYS

enum { MAX_VALUES = 256 };

static field *field_of(compiler *build, const definition *of, const node *member) {
    return look_up_key(build, FARO_FIELD, kind_bit(of->entry.kind), member);
}

static void declare_nested(compiler *build, definition *of, const field *part, const node *value) {
    vector found = {0};
    vector entries = {0};
    if (of->parent) {
        compile_error(build, value->key_where, "a nested definition cannot have nested ones");
        return;
    }
    warn_of_lost_order(build, value);
    list_named_specs(build, value, faro_name(build->content, FARO_KIND, part->nested_kind), &found);
    FOR_EACH (const named_spec, each, ITEMS(found, named_spec), found.count) {
        definition *nested = NULL;
        if (check_name(build, each->name, each->where, true) &&
            expect_type(build, each->spec, NODE_OBJECT)) {
            nested = declare(build, FARO_DEFINITION,
                             scratch_format(build, "%s.%s", of->entry.name, each->name),
                             part->nested_kind, each->where);
        }
        if (nested) {
            *(part->has_parts ? &nested->whole : &nested->parent) = of;
            declare_spec(build, &nested->entry, each->spec);
            PUSH(build, &entries, field_entry)->definition = nested->entry.id;
        }
    }
    of->fields[part->index] =
        (field_value){.count = entries.count, .entries = KEEP_ITEMS(build, entries, field_entry)};
}

static void declare_values(compiler *build, definition *of, const node *values) {
    vector own = {0};
    if (expect_type(build, values, NODE_OBJECT) && (of->parent || values->count > MAX_VALUES)) {
        compile_error(build, values->key_where,
                      of->parent ? "a nested definition uses the values of the one that it is in"
                                 : "a definition can have at most 256 values");
        return;
    }
    for (int i = 0; values && values->type == NODE_OBJECT && i < values->count; i++) {
        const stat_rule *stat = declare_value(build, of, &values->items[i]);
        if (stat && stat->slots[of->entry.kind] == SLOT_VARIES) {
            *PUSH(build, &own, const stat_rule *) = stat;
        }
    }
    of->values = KEEP_ITEMS(build, own, const stat_rule *);
    of->value_count = own.count;
}

void shape_definition(compiler *build, void *record, const node *spec) {
    definition *shaped = record;
    const kind *of = kind_at(build->content, shaped->entry.kind);
    declare_values(build, shaped, node_get(spec, "values"));
    shaped->hosts = read_kinds(build, node_get(spec, "host"), 0);
    shaped->slot_count = of->slot_count + shaped->value_count;
    shaped->size_class = heap_size_class(shaped->slot_count);
    (void)as_list(node_get(spec, "upgrade"), &shaped->row_count);
    shaped->row_count = shaped->row_count < MAX_LEVEL ? shaped->row_count + 1 : MAX_LEVEL;
    shaped->max_level =
        (int)read_whole(build, spec, "max_level", shaped->row_count, MAX_LEVEL, shaped->row_count);
    if (!of->field_count) {
        return;
    }
    shaped->fields = KEEP(build, field_value, of->field_count);
    FOR_EACH (const node, member, spec->items, spec->count) {
        const field *part = field_of(build, shaped, member);
        if (part && part->form == FIELD_NESTED && part->nested_kind) {
            declare_nested(build, shaped, part, member);
        }
    }
}

/* ---- Rows ---- */

typedef struct row_builder {
    context in;
    definition *of;
    faro_value *row;
    bool *given;
    vector initialisers;
} row_builder;

static void check_constant(compiler *build, const stat_rule *stat, const node *value,
                           faro_value constant) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    /* A count has been raised to 0 by now. */
    bool is_low = constant < stat->minimum || (value->type == NODE_NUMBER && value->value < 0 &&
                                               stat->type.round == ROUND_COUNT && !stat->type.list);
    if (is_low || constant > stat->maximum) {
        compile_error(build, value->where, "\"%s\" is at %s %s", stat->entry.name,
                      is_low ? "least" : "most",
                      faro_number_format(is_low ? stat->minimum : stat->maximum, digits));
    } else if (public_type(stat->type) == FARO_TYPE_WORD && constant) {
        store_word(build, (faro_id)constant, value->where);
    }
}

/* A stat that is an expression is worked out each time an entity is created. */
static void set_cell(row_builder *rows, const stat_rule *stat, const node *value, bool may_vary) {
    compiler *build = rows->in.build;
    int slot = definition_slot(rows->of, stat);
    const expression *code = compile_value(&rows->in, value, stat->type);
    rows->given[slot] = true;
    if (code->op == OP_CONSTANT) {
        rows->row[slot] = stat_hold(stat, code->constant);
        if (!code->invalid) {
            check_constant(build, stat, value, code->constant);
        }
    } else if (stat->constant) {
        compile_error(build, value->where,
                      "\"%s\" must be a constant, because it is read from the definition",
                      stat->entry.name);
    } else if (may_vary) {
        *PUSH(build, &rows->initialisers, initialiser) = (initialiser){stat, code};
    } else {
        compile_error(build, value->where, "an upgrade must give a constant");
    }
}

/* From the declaration of a stat or value, which must have a default. */
static void set_declared_cell(row_builder *rows, const stat_rule *stat, const node *spec) {
    const node *start = stat_default(spec);
    bool has_type = start != spec && node_get(spec, "type");
    rows->in.untyped_text = start->type == NODE_STRING && !has_type ? start->text : NULL;
    set_cell(rows, stat, start, true);
    rows->in.untyped_text = NULL;
}

static const stat_rule *stat_of(compiler *build, const definition *of, const node *member) {
    const stat_rule *stat = look_up_key(build, FARO_STAT, kind_bit(of->entry.kind), member);
    return stat && definition_slot(of, stat) ? stat : NULL;
}

static bool is_own_key(const compiler *build, const definition *of, const char *key) {
    return key_set_has((key_set){DEFINITION_KEYS, NULL}, key) ||
           key_set_has((key_set){upgrade_keys(build, of->entry.kind), NULL}, key);
}

static const char *key_meant_by(const compiler *build, kind_set kinds, const char *written) {
    if (!strcmp(written, "name")) {
        return "title";
    }
    return strcmp(written, "text") ? key_also_called(build, kinds, written) : "description";
}

static void report_unknown_key(compiler *build, const definition *of, const node *member) {
    kind_set own_kind = kind_bit(of->entry.kind);
    if (report_unreachable(build, FARO_STAT, own_kind, member->key, member->key_where) ||
        report_unreachable(build, FARO_FIELD, own_kind, member->key, member->key_where)) {
        return;
    }
    const char *meant = key_meant_by(build, own_kind, member->key);
    if (meant) {
        compile_error(build, member->key_where, "%s has no field \"%s\"%s",
                      type_name(build, ENTITY_TYPE(own_kind)), member->key,
                      suggestion(build, meant));
        return;
    }
    const char *keys = scratch_format(build, DEFINITION_KEYS " " PRESENTATION_KEYS " %s",
                                      upgrade_keys(build, of->entry.kind));
    const kind *its = kind_at(build->content, of->entry.kind);
    for (int slot = 1; slot < its->slot_count; slot++) {
        keys = scratch_format(build, "%s %s", keys, its->stats[slot]->entry.name);
    }
    for (faro_id id = 1; id <= faro_count(build->content, FARO_FIELD); id++) {
        const field *part = field_at(build->content, id);
        keys = part->holders & own_kind ? scratch_format(build, "%s %s", keys, part->entry.name)
                                        : keys;
    }
    node copy = *member;
    node alone = {.type = NODE_OBJECT, .count = 1, .items = &copy};
    check_keys(build, &alone, (key_set){keys, NULL}, type_name(build, ENTITY_TYPE(own_kind)));
}

static void set_given_cells(row_builder *rows, const node *spec) {
    compiler *build = rows->in.build;
    const definition *of = rows->of;
    FOR_EACH (const node, member, spec->items, spec->count) {
        if (is_own_key(build, of, member->key) || field_of(build, of, member)) {
            continue;
        }
        const stat_rule *stat = stat_of(build, of, member);
        if (stat && stat->slots[of->entry.kind] != SLOT_VARIES) {
            set_cell(rows, stat, member, true);
        } else if (!presentation_member(build, of, spec, member->key)) {
            report_unknown_key(build, of, member);
        }
    }
    const node *values = node_get(spec, "values");
    for (int i = 0; values && values->type == NODE_OBJECT && i < values->count; i++) {
        const stat_rule *stat = stat_of(build, of, &values->items[i]);
        const node *start = stat_default(&values->items[i]);
        if (stat && rows->given[definition_slot(of, stat)]) {
            compile_error(build, values->items[i].key_where, "\"%s\" is given twice",
                          stat->entry.name);
        } else if (stat && start) {
            set_declared_cell(rows, stat, &values->items[i]);
        }
    }
}

/* A default that is a bare number or boolean comes to the same in every definition. */
typedef struct plain_default {
    bool is_known;
    faro_value value;
} plain_default;

static plain_default *plain_default_of(compiler *build, const stat_rule *stat) {
    while (build->plain_defaults.count <= stat->entry.id) {
        (void)PUSH(build, &build->plain_defaults, plain_default);
    }
    return &ITEMS(build->plain_defaults, plain_default)[stat->entry.id];
}

/* The default of a stat means what it did in the pack that declared it. */
static void set_default_cells(row_builder *rows) {
    compiler *build = rows->in.build;
    const kind *of = kind_at(build->content, rows->of->entry.kind);
    int pack_index = build->pack;
    for (int slot = 1; slot < of->slot_count; slot++) {
        const stat_rule *stat = of->stats[slot];
        plain_default *plain = plain_default_of(build, stat);
        if (rows->given[slot]) {
            continue;
        }
        const node *spec =
            ITEMS(build->declarations[FARO_STAT], declaration)[stat->entry.id - 1].spec;
        const node *start = plain->is_known ? NULL : stat_default(spec);
        build->pack = stat->entry.pack;
        if (start) {
            set_declared_cell(rows, stat, spec);
            *plain = (plain_default){start->type == NODE_NUMBER || start->type == NODE_BOOLEAN,
                                     rows->row[slot]};
        } else {
            rows->row[slot] = plain->is_known ? plain->value : stat_hold(stat, 0);
            rows->given[slot] = plain->is_known;
        }
    }
    build->pack = pack_index;
}

static bool is_initialised(const row_builder *rows, const stat_rule *stat) {
    for (int i = 0; i < rows->initialisers.count; i++) {
        if (ITEMS(rows->initialisers, initialiser)[i].stat == stat) {
            return true;
        }
    }
    return false;
}

static bool names_stat(const expression *code, const stat_rule *stat) {
    bool names = (code->op == OP_STAT || code->op == OP_BASE_STAT) && code->stat == stat;
    for (int i = 0; !names && i < code->count; i++) {
        names = names_stat(code->operands[i], stat);
    }
    return names;
}

static bool waits_for_another(const initialiser *all, int count, const initialiser *each) {
    FOR_EACH (const initialiser, other, all, count) {
        if (other != each &&
            (each->stat->bar_maximum == other->stat || names_stat(each->value, other->stat))) {
            return true;
        }
    }
    return false;
}

/* The order of keys means nothing, so a stat is worked out after its maximum and those it names. */
static void order_initialisers(initialiser *rest, int count) {
    for (; count > 1; rest++, count--) {
        int ready = 0;
        while (ready < count && waits_for_another(rest, count, &rest[ready])) {
            ready++;
        }
        if (ready == count) {
            return;
        }
        initialiser next = rest[ready];
        memmove(rest + 1, rest, (size_t)ready * sizeof *rest);
        *rest = next;
    }
}

/* A bar that is not given starts full. Returns whether there is any bar. */
static bool fill_bars(row_builder *rows, int level) {
    compiler *build = rows->in.build;
    const kind *of = kind_at(build->content, rows->of->entry.kind);
    bool any = false;
    for (int slot = 1; slot < of->slot_count; slot++) {
        const stat_rule *maximum = of->stats[slot]->bar_maximum;
        any |= maximum != NULL;
        if (!maximum || rows->given[slot]) {
            continue;
        }
        rows->row[slot] = stat_hold(of->stats[slot], rows->row[definition_slot(rows->of, maximum)]);
        if (level == 1 && is_initialised(rows, maximum)) {
            const expression *origin = make_leaf(build, OP_ORIGIN, ENTITY_TYPE(kind_set_of(of)));
            expression head = {.op = OP_BASE_STAT, .type = NUMBER_TYPE, .stat = maximum};
            *PUSH(build, &rows->initialisers, initialiser) =
                (initialiser){of->stats[slot], make_node(build, head, &origin, 1)};
        }
    }
    return any;
}

static void set_upgraded_cells(row_builder *rows, const node *changes) {
    compiler *build = rows->in.build;
    for (int i = 0; expect_type(build, changes, NODE_OBJECT) && i < changes->count; i++) {
        const node *member = &changes->items[i];
        const stat_rule *stat = stat_of(build, rows->of, member);
        if (stat && !is_initialised(rows, stat)) {
            set_cell(rows, stat, member, false);
            continue;
        }
        if (field_of(build, rows->of, member) || is_own_key(build, rows->of, member->key)) {
            compile_error(build, member->key_where,
                          "an upgrade changes stats and values, not \"%s\"; code and text can ask "
                          "\"level > 1\"",
                          member->key);
            continue;
        }
        spelling search = spelling_begin(member->key);
        for (int slot = 1; !stat && slot < rows->of->slot_count; slot++) {
            spelling_consider(&search, definition_stat(build->content, rows->of, slot)->entry.name);
        }
        compile_error(build, member->key_where,
                      "\"%s\" has no constant stat or value \"%s\" to upgrade%s",
                      rows->of->entry.name, member->key, suggestion(build, search.nearest));
    }
}

void fill_rows(compiler *build, void *record, const node *spec) {
    definition *of = record;
    size_t size = (size_t)of->slot_count * sizeof(faro_value);
    faro_value *all = passing(build, size * (size_t)of->row_count);
    row_builder rows = {.in = context_of_definition(build, of),
                        .of = of,
                        .row = all,
                        .given = passing(build, (size_t)of->slot_count)};
    set_given_cells(&rows, spec);
    set_default_cells(&rows);
    of->simple = !fill_bars(&rows, 1) && !rows.initialisers.count;
    order_initialisers(rows.initialisers.items, rows.initialisers.count);
    int count = 0;
    const node *upgrades = as_list(node_get(spec, "upgrade"), &count);
    for (int level = 2; level <= of->row_count; level++) {
        rows.row = memcpy(rows.row + of->slot_count, rows.row, size);
        set_upgraded_cells(&rows, &upgrades[level - 2]);
        (void)fill_bars(&rows, level);
    }
    of->row = add_cells(build, all, of->slot_count * of->row_count);
    of->initialisers = KEEP_ITEMS(build, rows.initialisers, initialiser);
    of->initialiser_count = rows.initialisers.count;
}

/* ---- Code ---- */

static int compare_entries(const void *first, const void *second) {
    return ((const field_entry *)first)->definition - ((const field_entry *)second)->definition;
}

/* An object of names and numbers, or a list of names, or one name; those count 1 each. */
static field_value compile_table(context *in, const field *part, const node *value) {
    compiler *build = in->build;
    int count = value->count;
    const node *items = value->type == NODE_OBJECT ? value->items : as_list(value, &count);
    field_entry *entries = KEEP(build, field_entry, count);
    for (int i = 0; i < count; i++) {
        const definition *named = NULL;
        if (value->type == NODE_OBJECT) {
            named = resolve_definition(in, part->type.kinds, items[i].key, items[i].key_where);
            entries[i].value = compile_value(in, &items[i], NUMBER_TYPE);
        } else if (expect_type(build, &items[i], NODE_STRING)) {
            named = resolve_definition(in, part->type.kinds, items[i].text, items[i].where);
            entries[i].value = make_number(build, 1);
        }
        entries[i].definition = named ? named->entry.id : 0;
    }
    if (value->type == NODE_OBJECT) {
        qsort(entries, (size_t)count, sizeof *entries, compare_entries);
    }
    return (field_value){.count = count, .entries = entries};
}

static void compile_field_value(compiler *build, definition *of, const field *part,
                                const node *value) {
    context in = context_of_definition(build, of);
    if (part->as_player) {
        in.origin = NULL;
        in.self_kinds = kind_set_of(build->content->core.player);
    }
    field_value *compiled = &of->fields[part->index];
    if (part->form == FIELD_SCRIPT) {
        add_parameters(&in, &part->parameters);
        *compiled = (field_value){.count = 1, .script = compile_script(&in, value)};
        probe_field(build, of, part, value->key_where);
        return;
    }
    in.no_dice = part->rolls ? NULL : scratch_format(build, "\"%s\"", part->entry.name);
    if (part->form == FIELD_FORMULA) {
        *compiled = (field_value){.count = 1, .formula = compile_value(&in, value, part->type)};
    } else if (part->form == FIELD_TABLE) {
        *compiled = compile_table(&in, part, value);
    }
    if (part->most_entries && compiled->count > part->most_entries) {
        compile_error(build, value->key_where, "\"%s\" can have at most %d entries",
                      part->entry.name, part->most_entries);
    }
}

static const field *given_field(compiler *build, const definition *of, const node *member) {
    return is_own_key(build, of, member->key) ? NULL : field_of(build, of, member);
}

static void compile_field_values(compiler *build, definition *of, const node *spec) {
    FOR_EACH (const node, member, spec->items, spec->count) {
        const field *part = given_field(build, of, member);
        if (part) {
            compile_field_value(build, of, part, member);
        }
    }
    FOR_EACH (const node, member, spec->items, spec->count) {
        const field *part = given_field(build, of, member);
        if (part) {
            warn_of_unsupplied(build, of, part, member->key_where);
        }
    }
}

/* By default art/cards/spark.svg, in its own pack or else in the game's, which so dresses what is
 * built in. */
static void compile_art(compiler *build, definition *of, const node *art) {
    const kind *its = kind_at(build->content, of->entry.kind);
    const char *folder = its->key ? its->key : scratch_format(build, "%ss", its->entry.name);
    int holder = build->packs.packs[build->pack].native ? build->packs.game : build->pack;
    const char *path =
        art ? resolve_picture(build, art)
            : find_picture(build, holder,
                           scratch_format(build, "art/%s/%s", folder, of->entry.name));
    of->art = path ? keep_text(build, path) : NULL;
}

static void warn_of_idle_abilities(compiler *build, const definition *of, const node *spec) {
    const node *kind_spec =
        ITEMS(build->declarations[FARO_KIND], declaration)[of->entry.kind - 1].spec;
    const node *abstract = node_get(kind_spec, "abstract");
    if (of->ability_count && abstract && abstract->value) {
        report_warning(build->report, spec->where,
                       "%s is never in play, so the abilities of \"%s\" do nothing; give them to a "
                       "rule under \"game\"",
                       type_name(build, ENTITY_TYPE(kind_bit(of->entry.kind))), of->entry.name);
    }
}

void compile_definition(compiler *build, void *record, const node *spec) {
    definition *of = record;
    build->value_uses.reader = of;
    compile_field_values(build, of, spec);
    compile_abilities(build, of, spec);
    compile_upgrades(build, of, spec);
    if (of->parent && of->ability_count) {
        compile_error(build, spec->where,
                      "a nested definition has no abilities; give them to \"%s\"",
                      of->parent->entry.name);
    }
    warn_of_idle_abilities(build, of, spec);
    compile_description(build, of, spec);
    compile_presentation(build, of, spec);
    compile_art(build, of, node_get(spec, "art"));
    build->value_uses.reader = NULL;
}

bool is_ever_given(const compiler *build, const field *part) {
    for (faro_id id = 1; id <= faro_count(build->content, FARO_DEFINITION); id++) {
        if (definition_field(definition_at(build->content, id), part)->count) {
            return true;
        }
    }
    return false;
}
