/* Migrations: the renames and actions that bring a save up to a version of a pack. */
#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"
#include "content/declarations.h"
#include "content/script_compiler.h"
#include "core/migration.h"
#include "loops/for_each.h"
#include "packs/pack_version.h"

typedef struct written_migration {
    int pack;
    named_spec named; /* its name is the version */
} written_migration;

typedef struct written_rename {
    rename_rule rule;
    int migration;
    location where; /* of the new name */
} written_rename;

/* What stored files name, besides definitions. */
static const struct {
    const char *key;
    faro_category category;
} SORTS[] = {{"kinds", FARO_KIND},     {"stats", FARO_STAT}, {"zones", FARO_ZONE},
             {"scenes", FARO_SCENE},   {"moves", FARO_MOVE}, {"scenarios", FARO_SCENARIO},
             {"streams", FARO_STREAM}, {"words", FARO_WORD}};

void declare_migration(compiler *build, const named_spec *named) {
    const char *own = build->packs.packs[build->pack].info.version;
    const written_migration *others = build->migrations.items;
    if (!version_is_valid(named->name)) {
        compile_error(build, named->where,
                      "a migration is named for the version that it leads to, such as \"1.1.0\", "
                      "not \"%.100s\"",
                      named->name);
        return;
    }
    if (version_is_valid(own) && version_order(named->name, own) > 0) {
        compile_error(build, named->where,
                      "this migration leads to %s, but pack.json has the version %s; raise it",
                      named->name, own);
    }
    for (int i = 0; i < build->migrations.count; i++) {
        location other = others[i].named.where;
        if (others[i].pack == build->pack && !strcmp(others[i].named.name, named->name)) {
            compile_error(build, named->where,
                          "the migration to %s is defined twice; the other is at %s:%d:%d",
                          named->name, other.file, other.line, other.column);
            return;
        }
    }
    if (expect_type(build, named->spec, NODE_OBJECT)) {
        *PUSH(build, &build->migrations, written_migration) =
            (written_migration){build->pack, *named};
    }
}

/* Any definition's code can schedule effects, which are named for it. */
static kind_set kinds_nested_in(const faro_content *content, kind_set outer) {
    kind_set nested = kind_set_of(content->core.effect);
    for (kind_set before = 0; before != nested;) {
        before = nested;
        for (faro_id id = 1; id <= faro_count(content, FARO_FIELD); id++) {
            const field *part = field_at(content, id);
            if (part->form == FIELD_NESTED && part->holders & (outer | nested)) {
                nested |= kind_bit(part->nested_kind);
            }
        }
    }
    return nested;
}

/* Gives `rule` its category and kinds. Returns false after reporting. */
static bool read_sort(compiler *build, const node *member, rename_rule *rule) {
    spelling search = spelling_begin(member->key);
    for (int i = 0; i < COUNT_OF(SORTS); i++) {
        if (!strcmp(SORTS[i].key, member->key)) {
            rule->category = SORTS[i].category;
            return true;
        }
        spelling_consider(&search, SORTS[i].key);
    }
    for (faro_id id = faro_count(build->content, FARO_KIND); id > 0; id--) {
        const kind *each = kind_at(build->content, id);
        const char *key = each->key ? each->key : scratch_format(build, "%ss", each->entry.name);
        if (!pack_is_visible(build, each->entry.pack)) {
            continue;
        }
        if (!strcmp(key, member->key)) {
            rule->category = FARO_DEFINITION;
            rule->kind = kind_bit(id);
            rule->nested_kinds = rule->kind | kinds_nested_in(build->content, rule->kind);
            return true;
        }
        spelling_consider(&search, key);
    }
    compile_error(build, member->key_where, "\"%s\" cannot be renamed%s", member->key,
                  search.nearest ? suggestion(build, search.nearest)
                                 : "; expected a kind's key, such as \"cards\", or kinds, stats, "
                                   "zones, scenes, moves, scenarios, streams or words");
    return false;
}

/* A former name cannot be looked up, so a bare one is the pack's own. */
static const char *name_in_full(compiler *build, const rename_rule *rule, const char *name) {
    const char *pack_id = build->packs.packs[build->pack].info.id;
    bool is_full = rule->category == FARO_WORD || strchr(name, ':');
    return keep_text(build, is_full ? name : scratch_format(build, "%s:%s", pack_id, name));
}

static kind_set kinds_named_by(const rename_rule *rule, const char *name) {
    if (rule->category != FARO_DEFINITION) {
        return ANY_KIND;
    }
    return strchr(name, '.') ? rule->nested_kinds : rule->kind;
}

/* No pack can take away what another still has. */
static void check_former_name(compiler *build, const rename_rule *rule, location where) {
    const registry *names = &build->content->names;
    const char *bare = registry_bare_name(rule->from);
    for (const entry *each = NULL; (each = registry_next(names, rule->category, bare, each));) {
        if (each->pack >= 0 && each->pack != build->pack &&
            rename_match(rule, rule->category, kind_bit(each->kind), each->full_name)) {
            compile_error(build, where,
                          "\"%s\" cannot be renamed here: the pack \"%s\" still has it", rule->from,
                          build->packs.packs[each->pack].info.id);
        }
    }
}

static void read_renames(compiler *build, const node *sort, int index, vector *renames) {
    rename_rule rule = {0};
    if (!read_sort(build, sort, &rule) || !expect_type(build, sort, NODE_OBJECT)) {
        return;
    }
    FOR_EACH (const node, each, sort->items, sort->count) {
        if (expect_type(build, each, NODE_STRING)) {
            rule.from = name_in_full(build, &rule, each->key);
            rule.to = name_in_full(build, &rule, each->text);
            check_former_name(build, &rule, each->key_where);
            *PUSH(build, renames, written_rename) = (written_rename){rule, index, each->where};
        }
    }
}

/* The new name must exist today, unless a later migration renames it again. */
static void check_new_name(compiler *build, const vector *renames, int index) {
    const written_rename *all = renames->items;
    const rename_rule *rule = &all[index].rule;
    kind_set kinds = kinds_named_by(rule, rule->to);
    for (int i = index + 1; i < renames->count; i++) {
        if (all[i].migration != all[index].migration &&
            rename_match(&all[i].rule, rule->category, kinds, rule->to)) {
            return;
        }
    }
    const registry *names = &build->content->names;
    const char *bare = rule->category == FARO_WORD ? rule->to : registry_bare_name(rule->to);
    for (const entry *each = NULL; (each = registry_next(names, rule->category, bare, each));) {
        if (!strcmp(each->full_name, rule->to) && (!each->kind || kinds & kind_bit(each->kind))) {
            return;
        }
    }
    if (rule->category == FARO_WORD) {
        compile_error(build, all[index].where, "nothing uses the word \"%s\"", rule->to);
    } else {
        (void)resolve(build, rule->category, kinds, rule->to, all[index].where);
    }
}

static migration compile_migration(compiler *build, const named_spec *named, int index,
                                   vector *renames) {
    const node *spec = named->spec;
    const node *sorts = node_get(spec, "rename");
    check_keys(build, spec, (key_set){"id description rename do", NULL}, "a migration");
    int first = renames->count;
    for (int i = 0; expect_type(build, sorts, NODE_OBJECT) && i < sorts->count; i++) {
        read_renames(build, &sorts->items[i], index, renames);
    }
    rename_rule *rules = KEEP(build, rename_rule, renames->count - first);
    for (int i = first; i < renames->count; i++) {
        rules[i - first] = ITEMS(*renames, written_rename)[i].rule;
    }
    const char *description = read_text(build, spec, "description");
    const char *label = keep_text(build, scratch_format(build, "migration.%s", named->name));
    context in = context_for(build, label, kind_set_of(build->content->core.player));
    return (migration){.pack = build->pack,
                       .version = keep_text(build, named->name),
                       .description = keep_text(build, description ? description : ""),
                       .renames = rules,
                       .rename_count = renames->count - first,
                       .script = compile_script(&in, node_get(spec, "do"))};
}

static int compare_migrations(const void *first, const void *second) {
    const written_migration *left = first;
    const written_migration *right = second;
    return left->pack != right->pack ? left->pack - right->pack
                                     : version_order(left->named.name, right->named.name);
}

void compile_migrations(compiler *build) {
    written_migration *written = build->migrations.items;
    int count = build->migrations.count;
    if (!count) {
        return;
    }
    qsort(written, (size_t)count, sizeof *written, compare_migrations);
    migration *compiled = KEEP(build, migration, count);
    vector renames = {0};
    for (int i = 0; i < count; i++) {
        build->pack = written[i].pack;
        compiled[i] = compile_migration(build, &written[i].named, i, &renames);
    }
    for (int i = 0; i < renames.count; i++) {
        build->pack = written[ITEMS(renames, written_rename)[i].migration].pack;
        check_new_name(build, &renames, i);
    }
    build->content->migrations = compiled;
    build->content->migration_count = count;
}
