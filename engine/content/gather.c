#include "content/gather.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/spelling.h"
#include "content/additions.h"
#include "content/declarations.h"
#include "content/patches.h"
#include "content/theme_compiler.h"
#include "loops/for_each.h"

#define MIGRATIONS ((faro_category)(FARO_CATEGORY_COUNT + 1))
#define ADDITIONS ((faro_category)(FARO_CATEGORY_COUNT + 3))
#define THEME ((faro_category)(FARO_CATEGORY_COUNT + 64))

static const section SECTIONS[] = {
    {"kinds", FARO_KIND, 0},       {"groups", GROUPS, 0},
    {"stats", FARO_STAT, 0},       {"fields", FARO_FIELD, 0},
    {"zones", FARO_ZONE, 0},       {"signals", FARO_SIGNAL, 0},
    {"actions", FARO_ACTION, 0},   {"functions", FARO_FUNCTION, 0},
    {"scenes", FARO_SCENE, 0},     {"scenarios", FARO_SCENARIO, 0},
    {"bots", FARO_BOT, 0},         {"streams", FARO_STREAM, 0},
    {"migrations", MIGRATIONS, 0}, {"theme", THEME, 0},
    {"tables", FARO_TABLE, 0},     {"hints", FARO_HINT, 0},
    {"patches", PATCHES, 0},       {"invariants", FARO_INVARIANT, 0},
    {"studies", FARO_STUDY, 0},    {"additions", ADDITIONS, 0},
};

typedef struct gathering {
    compiler *build;
    bool kinds_only;
    faro_id only_kind; /* if set, nothing but its definitions is wanted */
    vector items;
} gathering;

bool find_section(compiler *build, const char *key, size_t length, section *found) {
    for (int i = 0; i < COUNT_OF(SECTIONS); i++) {
        if (strlen(SECTIONS[i].key) == length && !memcmp(SECTIONS[i].key, key, length)) {
            *found = SECTIONS[i];
            return true;
        }
    }
    for (faro_id id = faro_count(build->content, FARO_KIND); id > 0; id--) {
        const kind *each = kind_at(build->content, id);
        if (each->key && strlen(each->key) == length && !memcmp(each->key, key, length) &&
            pack_is_visible(build, each->entry.pack) &&
            !version_hiding_entry(build, &each->entry)) {
            *found = (section){each->key, FARO_DEFINITION, id};
            return true;
        }
    }
    return false;
}

/* The innermost folder that is named for something. */
static bool find_folder_section(compiler *build, const char *path, section *found) {
    bool any = false;
    for (const char *slash; (slash = strchr(path, '/')); path = slash + 1) {
        any |= find_section(build, path, (size_t)(slash - path), found);
    }
    return any;
}

static void report_unknown_key(compiler *build, const node *member) {
    spelling search = spelling_begin(member->key);
    for (int i = 0; i < COUNT_OF(SECTIONS); i++) {
        spelling_consider(&search, SECTIONS[i].key);
    }
    for (faro_id id = 1; id <= faro_count(build->content, FARO_KIND); id++) {
        const kind *each = kind_at(build->content, id);
        if (each->key && !strcmp(each->key, member->key) &&
            pack_is_visible(build, each->entry.pack)) {
            report_hidden(build, member->key_where, "key", member->key, each->entry.pack,
                          version_hiding_entry(build, &each->entry));
            return;
        }
        if (each->key && !strcmp(each->key, member->key)) {
            compile_error(build, member->key_where, "\"%s\" belongs to the pack \"%s\"; %s",
                          member->key, build->packs.packs[each->entry.pack].info.id,
                          build->packs.packs[build->pack].native
                              ? "a native pack sees only the native packs in its \"required\""
                              : "add that to \"requires\" in pack.json");
            return;
        }
        spelling_consider(&search, each->key);
    }
    compile_error(build, member->key_where, "a file cannot hold \"%s\"%s", member->key,
                  search.nearest ? suggestion(build, search.nearest)
                                 : "; expected a key such as \"cards\" or \"stats\"");
}

static void add_by_id(compiler *build, const node *spec, const char *noun, vector *found) {
    if (!expect_type(build, spec, NODE_OBJECT)) {
        return;
    }
    const node *id = require_key(build, spec, "id", scratch_format(build, "this %s", noun));
    if (id && expect_type(build, id, NODE_STRING)) {
        *PUSH(build, found, named_spec) = (named_spec){id->text, id->where, spec};
    }
}

void list_named_specs(compiler *build, const node *value, const char *noun, vector *found) {
    const node *id = node_get(value, "id");
    if (id && id->type == NODE_STRING) {
        add_by_id(build, value, noun, found);
        return;
    }
    if (value->type != NODE_OBJECT && !expect_type(build, value, NODE_ARRAY)) {
        return;
    }
    FOR_EACH (const node, each, value->items, value->count) {
        const node *inner = value->type == NODE_OBJECT ? node_get(each, "id") : NULL;
        if (inner && (inner->type != NODE_STRING || strcmp(inner->text, each->key) != 0)) {
            compile_error(build, inner->where, "this \"id\" differs from its key, \"%s\"",
                          each->key);
        }
        if (value->type == NODE_OBJECT) {
            *PUSH(build, found, named_spec) = (named_spec){each->key, each->key_where, each};
        } else {
            add_by_id(build, each, noun, found);
        }
    }
}

static void gather_section(gathering *work, section in, const node *value) {
    compiler *build = work->build;
    vector found = {0};
    bool is_early = in.category == FARO_KIND || in.category == GROUPS || in.category == ADDITIONS;
    if (is_early != work->kinds_only) {
        return;
    }
    if (work->only_kind && in.kind != work->only_kind) {
        return;
    }
    if (in.category == THEME) {
        declare_theme(build, value);
        return;
    }
    if (in.category == PATCHES) {
        int count = 0;
        for (const node *patch = as_list(value, &count); count > 0; count--, patch++) {
            *PUSH(build, &found, named_spec) = (named_spec){"", patch->where, patch};
        }
    } else if (in.kind && in.kind == build->content->core.game->entry.id &&
               value->type == NODE_OBJECT && !node_get(value, "id")) {
        *PUSH(build, &found, named_spec) = (named_spec){"game", value->where, value};
    } else {
        list_named_specs(build, value,
                         in.kind ? faro_name(build->content, FARO_KIND, in.kind) : "entry", &found);
    }
    for (int i = 0; i < found.count; i++) {
        *PUSH(build, &work->items, gathered_item) =
            (gathered_item){ITEMS(found, named_spec)[i], in, work->items.count};
    }
}

/* For a file in a folder that says what it holds, where keys may be the names of things instead. */
static bool is_keyed(compiler *build, const node *root) {
    section ignored;
    FOR_EACH (const node, each, root->items, root->count) {
        if ((each->type == NODE_OBJECT || each->type == NODE_ARRAY) &&
            find_section(build, each->key, strlen(each->key), &ignored)) {
            return true;
        }
    }
    return !root->count;
}

/* "$schema" is for editors, and may stand at the top of any file. */
static const node *without_schema(compiler *build, const node *root) {
    const node *schema = node_get(root, "$schema");
    if (!schema) {
        return root;
    }
    node *rest = memcpy(scratch(build, sizeof *root), root, sizeof *root);
    rest->items = scratch(build, (size_t)root->count * sizeof(node));
    rest->count = 0;
    FOR_EACH (const node, each, root->items, root->count) {
        if (each != schema) {
            rest->items[rest->count++] = *each;
        }
    }
    return rest;
}

static void gather_file(gathering *work, const pack_file *file) {
    compiler *build = work->build;
    /* Whoever asks for one kind may edit its definitions in place, so those are not copied. */
    const node *root = work->only_kind ? file->root : without_schema(build, file->root);
    section in;
    bool in_folder = find_folder_section(build, file->path, &in);
    bool keyed =
        root->type == NODE_OBJECT && !node_get(root, "id") && (!in_folder || is_keyed(build, root));
    if (!keyed && in_folder) {
        bool lacks_id =
            root->type == NODE_OBJECT && !node_get(root, "id") && in.category == FARO_DEFINITION;
        node list = {.type = NODE_ARRAY,
                     .count = 1,
                     .items = memcpy(scratch(build, sizeof *root), root, sizeof *root)};
        gather_section(work, in, lacks_id ? &list : root);
    } else if (!keyed && !work->kinds_only) {
        compile_error(build, root->where,
                      "this file does not say what it holds; put it under a key, as "
                      "in {\"cards\": [...]}, or in a folder such as cards/");
    }
    for (int i = 0; keyed && i < root->count; i++) {
        const node *member = &root->items[i];
        if (find_section(build, member->key, strlen(member->key), &in)) {
            gather_section(work, in, member);
        } else if (!work->kinds_only && strcmp(member->key, "$schema") != 0) {
            report_unknown_key(build, member);
        }
    }
}

vector gather_one_file(compiler *build, const pack_file *file, faro_id kind_id) {
    gathering work = {.build = build, .only_kind = kind_id};
    gather_file(&work, file);
    return work.items;
}

static int compare_items(const void *first, const void *second) {
    const gathered_item *left = first;
    const gathered_item *right = second;
    if (left->in.category != right->in.category) {
        return left->in.category < right->in.category ? -1 : 1;
    }
    int order = strcmp(left->named.name, right->named.name);
    order = order ? order : left->in.kind - right->in.kind;
    return order ? order : left->order - right->order;
}

static void declare_group(compiler *build, const named_spec *named) {
    kind_set kinds = read_kinds(build, named->spec, 0);
    kind_group *group = find_group(build, named->name);
    if (!group) {
        group = PUSH(build, &build->groups, kind_group);
        *group = (kind_group){named->name, build->pack, 0};
    }
    group->kinds |= kinds;
}

static void name_kind(compiler *build, kind *declared, const node *spec) {
    const node *key = node_get(spec, "key");
    section taken;
    const char *text = key && key->type == NODE_NULL ? NULL
                       : expect_type(build, key, NODE_STRING)
                           ? key->text
                           : scratch_format(build, "%ss", declared->entry.name);
    /* A pack's own key hides that of a pack it requires, which may thus gain kinds. */
    if (text && find_section(build, text, strlen(text), &taken) &&
        (!taken.kind || kind_at(build->content, taken.kind)->entry.pack == build->pack ||
         kind_at(build->content, taken.kind)->entry.pack == CORE_PACK)) {
        compile_error(build, key ? key->where : spec->where,
                      "the key \"%s\" is taken; give the kind another \"key\"", text);
    }
    if (text && *text == '$') {
        compile_error(build, key ? key->where : spec->where,
                      "keys that begin with \"$\" are kept for later releases of Faro");
    }
    declared->key = text ? keep_text(build, text) : NULL;
}

static void declare_item(compiler *build, const gathered_item *each) {
    faro_category category = each->in.category;
    const named_spec *named = &each->named;
    bool is_id = category == FARO_DEFINITION || category == FARO_SCENARIO || category == FARO_BOT;
    bool may_be_bare =
        category == FARO_STAT || category == FARO_FUNCTION || category == FARO_ACTION;
    if (category == MIGRATIONS) {
        declare_migration(build, named);
        return;
    }
    if (category == ADDITIONS) {
        declare_additions(build, named);
        return;
    }
    if (!check_name(build, named->name, named->where, is_id)) {
        return;
    }
    if (category == GROUPS) {
        declare_group(build, named);
        return;
    }
    if (category == FARO_KIND && faro_count(build->content, FARO_KIND) == MAX_KINDS - 1) {
        compile_error(build, named->where, "there can be at most %d kinds", MAX_KINDS - 1);
        return;
    }
    if (!may_be_bare && !expect_type(build, named->spec, NODE_OBJECT)) {
        return;
    }
    entry *declared = declare(build, category, named->name, each->in.kind, named->where);
    if (declared) {
        declare_spec(build, declared, named->spec);
    }
    if (declared && category == FARO_KIND) {
        name_kind(build, (kind *)declared, named->spec);
    }
}

/* The current pack's items, sorted. They go into its hash as it wrote them, before any patch. */
static vector gather_pack(compiler *build, bool kinds_only) {
    pack *each = &build->packs.packs[build->pack];
    gathering work = {.build = build, .kinds_only = kinds_only};
    for (int i = 0; i < each->file_count; i++) {
        gather_file(&work, &each->files[i]);
    }
    if (work.items.count) {
        qsort(work.items.items, (size_t)work.items.count, sizeof(gathered_item), compare_items);
    }
    uint64_t *hash = &each->info.hash;
    for (int i = 0; i < work.items.count; i++) {
        const gathered_item *found = &ITEMS(work.items, gathered_item)[i];
        if (found->in.category != PATCHES) {
            *hash = hash_combine(*hash, hash_text(found->in.key, strlen(found->in.key)));
            *hash = hash_combine(*hash, hash_text(found->named.name, strlen(found->named.name)));
            *hash = hash_combine(*hash, node_hash(found->named.spec));
        }
    }
    return work.items;
}

static void declare_items(compiler *build, vector items) {
    for (int i = 0; i < items.count; i++) {
        const gathered_item *each = &ITEMS(items, gathered_item)[i];
        if (each->in.category != PATCHES && !each->deleted_by) {
            declare_item(build, each);
        }
    }
}

void gather_kinds(compiler *build) {
    for (build->pack = 0; build->pack < build->packs.count; build->pack++) {
        declare_items(build, gather_pack(build, true));
        sort_additions(build);
    }
}

/* A pack that would pass the limit counts as unread, so that its refusal is quick and alone. */
static vector within_limit(compiler *build, vector items, int *total) {
    const pack *owner = &build->packs.packs[build->pack];
    if (owner->native || (*total += items.count) <= DEFINITION_LIMIT) {
        return items;
    }
    if (*total - items.count <= DEFINITION_LIMIT) {
        compile_error(build, (location){.file = owner->manifest->where.file},
                      "with the pack \"%s\" there are more than %d definitions, which is the limit",
                      owner->info.id, DEFINITION_LIMIT);
    }
    *total = DEFINITION_LIMIT + 1;
    build->packs.incomplete = true;
    return (vector){0};
}

void gather_declarations(compiler *build) {
    vector *by_pack = scratch(build, (size_t)build->packs.count * sizeof *by_pack);
    int total = 0;
    for (build->pack = 0; build->pack < build->packs.count; build->pack++) {
        by_pack[build->pack] = within_limit(build, gather_pack(build, false), &total);
    }
    apply_patches(build, by_pack);
    for (build->pack = 0; build->pack < build->packs.count; build->pack++) {
        declare_items(build, by_pack[build->pack]);
    }
}
