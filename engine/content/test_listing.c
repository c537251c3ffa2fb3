#include "content/test_listing.h"

#include <string.h>

#include "base/letter_case.h"
#include "content/patches.h"
#include "loops/for_each.h"
#include "packs/pack_files.h"
#include "system/file_system.h"

#define TESTS_FOLDER "tests/"
#define COMPANIONS_FOLDER "tests/with/"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

static bool is_group(const node *root) {
    return node_get(root, "tests") || node_get(root, "replays");
}

const node *test_specs_of(const node *root, int *count) {
    return as_list(is_group(root) ? node_get(root, "tests") : root, count);
}

uint64_t read_test_seed(compiler *build, const node *spec) {
    const node *seed = node_get(spec, "seed");
    return seed && seed->type == NODE_STRING
               ? faro_seed_from_text(seed->text)
               : (uint64_t)read_whole(build, spec, "seed", 0, FARO_NUMBER_MAX / FARO_ONE, 1);
}

/* ---- Recipes ---- */

static const char *const *read_names(compiler *build, const node *given, int *count) {
    const node *items = as_list(given, count);
    const char **names = KEEP(build, const char *, *count);
    for (int i = 0; i < *count; i++) {
        names[i] =
            expect_type(build, &items[i], NODE_STRING) ? keep_text(build, items[i].text) : "";
    }
    return names;
}

/* As it would be typed after --option. */
static const char *option_text(compiler *build, const node *given) {
    int count = 0;
    const node *items = as_list(given, &count);
    char *text = scratch(build, 1);
    for (int i = 0; i < count; i++) {
        const node *item = &items[i];
        const char *word = "";
        if (item->type == NODE_BOOLEAN) {
            word = item->value ? "true" : "false";
        } else if (item->type == NODE_NUMBER || expect_type(build, item, NODE_STRING)) {
            word = item->text;
        }
        text = scratch_format(build, "%s%s%s", text, i ? ", " : "", word);
    }
    return keep_text(build, text);
}

static void read_recipe_options(compiler *build, const node *given, golden_recipe *recipe) {
    recipe->option_count = expect_type(build, given, NODE_OBJECT) ? given->count : 0;
    faro_option *options = KEEP(build, faro_option, recipe->option_count);
    for (int i = 0; i < recipe->option_count; i++) {
        options[i] = (faro_option){keep_text(build, given->items[i].key),
                                   option_text(build, &given->items[i])};
    }
    recipe->options = options;
}

static const golden_recipe *read_recipe(compiler *build, const node *spec, const node *file) {
    check_keys(build, spec, (key_set){"name scenario seed options bots mods moves", NULL},
               "a golden replay");
    const node *named = node_get(node_get(spec, "scenario") ? spec : file, "scenario");
    golden_recipe *recipe = KEEP(build, golden_recipe, 1);
    *recipe = (golden_recipe){
        .where = {keep_file(build, spec->where.file), spec->where.line, spec->where.column},
        .scenario = expect_type(build, named, NODE_STRING) ? keep_text(build, named->text) : NULL,
        .seed = read_test_seed(build, spec),
        .move_limit = (int)read_whole(build, spec, "moves", 1, INT32_MAX, 0)};
    recipe->bots = read_names(build, node_get(spec, "bots"), &recipe->bot_count);
    recipe->mods = read_names(build, node_get(spec, "mods"), &recipe->mod_count);
    read_recipe_options(build, node_get(spec, "options"), recipe);
    return recipe;
}

/* ---- Golden replays and unread folders ---- */

static bool is_zip(const compiler *build, const pack *owner) {
    return !owner->native && file_inspect_for(build->scratch.host, owner->path).error == FILE_OK;
}

static bool lies_in(compiler *build, const char *path, const char *folder) {
    return !compare_ignoring_case(scratch_format(build, "%.*s", (int)strlen(folder), path), folder);
}

bool is_test_content(compiler *build, const entry *of) {
    const pack *from = &build->packs.packs[of->pack];
    for (int i = 0; of->file && i < from->file_count; i++) {
        if (!strcmp(from->files[i].root->where.file, of->file)) {
            return lies_in(build, from->files[i].path, TESTS_FOLDER);
        }
    }
    return false;
}

const char *path_on_disk(compiler *build, const char *path) {
    const pack *owner = &build->packs.packs[build->pack];
    const char *folder = is_zip(build, owner) ? owner->info.folder : owner->path;
    folder = strcmp(folder, ".") == 0 ? "" : folder;
    bool has_slash = !*folder || folder[strlen(folder) - 1] == '/';
    return scratch_format(build, "%s%s%s", folder, has_slash ? "" : "/", path);
}

static listed_test *add_file(compiler *build, vector *tests, faro_test_kind sort,
                             const char *path) {
    listed_test *added = PUSH(build, tests, listed_test);
    *added = (listed_test){.info = {.kind = sort,
                                    .name = keep_text(build, path + strlen(TESTS_FOLDER)),
                                    .file = keep_text(build, path_on_disk(build, path)),
                                    .pack = build->pack},
                           .compiled = -1};
    if (lies_in(build, path, COMPANIONS_FOLDER)) {
        const char *id = path + strlen(COMPANIONS_FOLDER);
        added->companion =
            keep_text(build, scratch_format(build, "%.*s", (int)strcspn(id, "/"), id));
    }
    return added;
}

/* Letter case does not count, since on some systems it does not tell files apart. */
static const listed_test *find_declared(const compiler *build, const vector *tests,
                                        const char *path) {
    for (int i = 0; i < tests->count; i++) {
        const listed_test *each = &ITEMS(*tests, listed_test)[i];
        if (each->recipe && each->info.pack == build->pack &&
            !compare_ignoring_case(each->info.name, path + strlen(TESTS_FOLDER))) {
            return each;
        }
    }
    return NULL;
}

static void add_declared(compiler *build, vector *tests, const pack_file *file, const node *spec) {
    const golden_recipe *recipe = read_recipe(build, spec, file->root);
    const node *name = require_key(build, spec, "name", "a golden replay");
    if (!expect_type(build, name, NODE_STRING)) {
        return;
    }
    size_t length = strlen(name->text);
    if (length == 0 || length > MAX_NAME_LENGTH || strspn(name->text, NAME_CHARACTERS) < length) {
        compile_error(build, name->where,
                      "this names the replay's file, so it is 1 to %d of the letters A to Z, "
                      "digits, \"_\" and \"-\"",
                      MAX_NAME_LENGTH);
        return;
    }
    const char *path =
        scratch_format(build, "%.*s/%s.jsonl", (int)(strrchr(file->path, '/') - file->path),
                       file->path, name->text);
    const listed_test *twin = find_declared(build, tests, path);
    if (twin) {
        compile_error(build, name->where, "the replay \"%s\" is declared at %s:%d already",
                      name->text, twin->recipe->where.file, twin->recipe->where.line);
        return;
    }
    add_file(build, tests, FARO_GOLDEN_REPLAY, path)->recipe = recipe;
}

static void list_declared(compiler *build, vector *tests) {
    const pack *owner = &build->packs.packs[build->pack];
    for (int file = 0; file < owner->test_count; file++) {
        int count = 0;
        const node *specs = as_list(node_get(owner->tests[file].root, "replays"), &count);
        for (int i = 0; i < count; i++) {
            if (expect_type(build, &specs[i], NODE_OBJECT)) {
                add_declared(build, tests, &owner->tests[file], &specs[i]);
            }
        }
    }
}

void check_golden_recipes(compiler *build) {
    vector tests = {0};
    for (build->pack = 0; build->pack < build->packs.count; build->pack++) {
        list_declared(build, &tests);
    }
}

static void list_undeclared(compiler *build, vector *tests) {
    const pack *owner = &build->packs.packs[build->pack];
    FOR_EACH (const pack_entry, each, owner->entries, owner->entry_count) {
        if (!has_extension(each->path, ".jsonl") || !lies_in(build, each->path, TESTS_FOLDER)) {
            continue;
        }
        if (each->refusal) {
            compile_error(build, (location){.file = path_on_disk(build, each->path)},
                          "cannot read this: %s", each->refusal);
        } else if (!find_declared(build, tests, each->path)) {
            (void)add_file(build, tests, FARO_GOLDEN_REPLAY, each->path);
        }
    }
}

static bool is_loaded(const compiler *build, const char *id) {
    for (int i = 0; i < build->packs.count; i++) {
        if (!strcmp(build->packs.packs[i].info.id, id)) {
            return true;
        }
    }
    return false;
}

static void list_unread_folders(compiler *build, vector *tests) {
    const node *optional = node_get(build->packs.packs[build->pack].manifest, "optional");
    for (int i = 0; optional && i < optional->count; i++) {
        const char *id = optional->items[i].key;
        const char *path = scratch_format(build, COMPANIONS_FOLDER "%s", id);
        if (!is_loaded(build, id) &&
            file_inspect_for(build->scratch.host, path_on_disk(build, path)).error ==
                FILE_IS_FOLDER) {
            (void)add_file(build, tests, FARO_UNREAD_TESTS, path);
        }
    }
}

/* ---- The whole listing ---- */

/* `compiled` counts those that the content has, which are in the same order. */
static void list_rule_tests(compiler *build, vector *tests, int *compiled) {
    const pack *owner = &build->packs.packs[build->pack];
    bool is_compiled = build->pack >= last_patching_pack(build);
    for (int file = 0; file < owner->test_count; file++) {
        int count = 0;
        const node *specs = test_specs_of(owner->tests[file].root, &count);
        for (int i = 0; i < count; i++) {
            const node *name = node_get(&specs[i], "name");
            *PUSH(build, tests, listed_test) = (listed_test){
                .info = {.kind = FARO_RULE_TEST,
                         .name = keep_text(build, name && name->text ? name->text : ""),
                         .file = keep_file(build, specs[i].where.file),
                         .line = specs[i].where.line,
                         .pack = build->pack},
                .compiled = is_compiled ? (*compiled)++ : -1};
        }
    }
}

static listed_pack *list_packs(compiler *build) {
    listed_pack *packs = KEEP(build, listed_pack, build->packs.count);
    for (int i = 0; i < build->packs.count; i++) {
        const pack *each = &build->packs.packs[i];
        packs[i] = (listed_pack){.path = each->native ? NULL : keep_text(build, each->path),
                                 .is_zip = is_zip(build, each),
                                 .is_mod = !each->native && i > build->packs.game};
        for (int before = 0; packs[i].is_mod && before <= build->packs.game; before++) {
            packs[before].built_on_by = i;
        }
        for (int required = 0; !each->native && required < each->required_count; required++) {
            const char *id = build->packs.packs[each->required[required]].info.id;
            if (node_get(node_get(each->manifest, "requires"), id)) {
                packs[each->required[required]].built_on_by = i;
            }
        }
    }
    return packs;
}

static const bool *list_test_scenarios(compiler *build) {
    int count = faro_count(build->content, FARO_SCENARIO);
    bool *listed = KEEP(build, bool, count + 1);
    for (faro_id id = 1; id <= count; id++) {
        listed[id] = is_test_content(build, entry_at(build->content, FARO_SCENARIO, id));
    }
    return listed;
}

void list_tests(compiler *build, void *user) {
    vector tests = {0};
    int compiled = 0;
    for (build->pack = 0; build->pack < build->packs.count; build->pack++) {
        list_rule_tests(build, &tests, &compiled);
    }
    for (build->pack = 0; build->pack < build->packs.count; build->pack++) {
        list_declared(build, &tests);
        list_undeclared(build, &tests);
        list_unread_folders(build, &tests);
    }
    *(test_listing *)user = (test_listing){.tests = KEEP_ITEMS(build, tests, listed_test),
                                           .count = tests.count,
                                           .packs = list_packs(build),
                                           .is_test_scenario = list_test_scenarios(build),
                                           .first_compiled_pack = last_patching_pack(build)};
}
