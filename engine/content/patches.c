#include "content/patches.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/spelling.h"
#include "content/additions.h"
#include "content/node_edits.h"
#include "loops/for_each.h"

static const char *const EDIT_KEYS[EDIT_COUNT] = {"remove", "set", "merge", "append"};

/* The categories, besides definitions, that a patch can name. */
static const faro_category PATCHABLE[] = {
    FARO_STAT,     FARO_FIELD, FARO_ZONE,  FARO_SIGNAL, FARO_ACTION,    FARO_FUNCTION, FARO_SCENE,
    FARO_SCENARIO, FARO_BOT,   FARO_TABLE, FARO_HINT,   FARO_INVARIANT, FARO_STUDY};

typedef struct patch_file {
    const char *file;
    int pack;
} patch_file;

typedef struct deletion {
    const gathered_item *item;
    location where;
} deletion;

/* A field that some pack has changed, in a list that starts at the item. */
typedef struct patched_field {
    const struct patched_field *earlier;
    const char *path; /* empty for the patch as a whole */
    location where;
    int pack;
    bool adds; /* it only appends or removes items, as another pack may too */
} patched_field;

/* ---- Whose names ---- */

static int compare_files(const void *first, const void *second) {
    return strcmp(((const patch_file *)first)->file, ((const patch_file *)second)->file);
}

authorship begin_authorship(compiler *build, location where) {
    authorship outer = build->author;
    if (build->patch_files.count && where.file) {
        if (where.file != build->file_asked) {
            const patch_file *found =
                bsearch(&(patch_file){where.file}, build->patch_files.items,
                        (size_t)build->patch_files.count, sizeof *found, compare_files);
            build->file_asked = where.file;
            build->file_author = found ? found->pack : 0;
        }
        build->author = (authorship){.pack = build->file_author, .host = build->pack};
    }
    return outer;
}

void end_authorship(compiler *build, authorship outer) {
    build->author = outer;
}

/* The core has no patches, so a pack of 0 is none. */
int author_of_names(const compiler *build) {
    return build->author.pack && build->author.host == build->pack ? build->author.pack
                                                                   : build->pack;
}

int last_patching_pack(const compiler *build) {
    int last = 0;
    for (int i = 0; i < build->patch_files.count; i++) {
        int each = ITEMS(build->patch_files, patch_file)[i].pack;
        last = each > last ? each : last;
    }
    return last;
}

bool report_deleted(compiler *build, faro_category category, const char *name, location where) {
    for (int i = 0; i < build->deletions.count; i++) {
        const deletion *each = &ITEMS(build->deletions, deletion)[i];
        if (each->item->in.category == category &&
            !strcmp(each->item->named.name, registry_bare_name(name))) {
            compile_error(build, each->where,
                          "\"%s\" cannot be deleted while %s:%d:%d names it; patch that too", name,
                          where.file, where.line, where.column);
            return true;
        }
    }
    return false;
}

/* ---- Finding the target ---- */

/* The first item that is not before this name. */
static gathered_item *seek(const vector *items, faro_category category, const char *name) {
    gathered_item *first = items->items;
    for (int count = items->count; count > 0;) {
        gathered_item *middle = first + count / 2;
        bool is_before = middle->in.category != category ? middle->in.category < category
                                                         : strcmp(middle->named.name, name) < 0;
        first = is_before ? middle + 1 : first;
        count = is_before ? count - count / 2 - 1 : count / 2;
    }
    return first;
}

/* A kind of 0 is any. */
static gathered_item *find_item(const vector *items, section in, const char *name) {
    for (gathered_item *each = seek(items, in.category, name);
         each && each < ITEMS(*items, gathered_item) + items->count &&
         each->in.category == in.category && !strcmp(each->named.name, name);
         each++) {
        if (!in.kind || each->in.kind == in.kind) {
            return each;
        }
    }
    return NULL;
}

typedef struct patching {
    compiler *build;
    vector *by_pack;
} patching;

static bool names_a_definition(const void *user, const char *name) {
    const patching *work = user;
    for (int i = 0; i < work->build->packs.count; i++) {
        if (find_item(&work->by_pack[i], (section){.category = FARO_DEFINITION},
                      registry_bare_name(name))) {
            return true;
        }
    }
    return false;
}

static bool read_sort(compiler *build, const char *key, section *in) {
    for (int i = 0; i < COUNT_OF(PATCHABLE); i++) {
        if (!strcmp(key, faro_category_name(PATCHABLE[i]))) {
            *in = (section){key, PATCHABLE[i], 0};
            return true;
        }
    }
    const entry *named = look_up(build, FARO_KIND, ANY_KIND, key);
    *in = (section){key, FARO_DEFINITION, named ? named->id : 0};
    return named != NULL;
}

static bool is_in_pack(const compiler *build, int index, const char *name) {
    const char *id = build->packs.packs[index].info.id;
    size_t length = (size_t)(registry_bare_name(name) - name);
    return pack_is_visible(build, index) &&
           (!length || (strlen(id) == length - 1 && !strncmp(id, name, length - 1)));
}

static void report_no_target(const patching *work, section in, const node *name) {
    spelling search = spelling_begin(registry_bare_name(name->text));
    for (int i = 0; i < work->build->packs.count; i++) {
        const gathered_item *items = work->by_pack[i].items;
        for (int j = 0; j < work->by_pack[i].count && is_in_pack(work->build, i, name->text); j++) {
            bool suits = items[j].in.category == in.category && items[j].in.kind == in.kind;
            spelling_consider(&search, suits ? items[j].named.name : NULL);
        }
    }
    compile_error(work->build, name->where, "no pack that this one requires has the %s \"%s\"%s",
                  in.key, name->text,
                  strchr(name->text, '.') && !search.nearest
                      ? "; reach a nested one by a path in a patch of its parent"
                      : suggestion(work->build, search.nearest));
}

/* A bare name is the nearest pack's, as elsewhere. */
static gathered_item *find_target(const patching *work, section in, const node *name) {
    compiler *build = work->build;
    gathered_item *found = NULL;
    int holder = 0;
    bool has_rival = false;
    const char *hidden_by = NULL;
    int hider = 0;
    pack_list visible = visible_packs(build);
    for (int step = 0; step < visible.count; step++) {
        int i = visible.packs[step];
        gathered_item *each = is_in_pack(build, i, name->text)
                                  ? find_item(&work->by_pack[i], in, registry_bare_name(name->text))
                                  : NULL;
        const char *version = each ? version_hiding(build, i, in, name->text) : NULL;
        if (version) {
            hidden_by = version;
            hider = i;
        } else if (each && (!found || pack_distance(build, i) <= pack_distance(build, holder))) {
            has_rival = found && pack_distance(build, i) == pack_distance(build, holder);
            found = each;
            holder = i;
        }
    }
    if (!found && hidden_by) {
        report_hidden(build, name->where, in.key, name->text, hider, hidden_by);
    } else if (!found) {
        report_no_target(work, in, name);
    } else if (has_rival) {
        compile_error(build, name->where,
                      "several packs have the %s \"%s\"; write the full name, such as \"%s:%s\"",
                      in.key, name->text, build->packs.packs[holder].info.id, name->text);
    } else if (holder == CORE_PACK) {
        compile_error(build, name->where, "what the core declares cannot be patched");
    }
    return has_rival || holder == CORE_PACK ? NULL : found;
}

static bool is_instruction(const char *key) {
    return key_set_has((key_set){"remove set merge append delete description", NULL}, key);
}

static gathered_item *read_target(const patching *work, const node *patch) {
    compiler *build = work->build;
    const node *name = NULL;
    section in = {0};
    FOR_EACH (const node, member, patch->items, patch->count) {
        if (is_instruction(member->key)) {
            continue;
        }
        if (name || !read_sort(build, member->key, &in)) {
            compile_error(build, member->key_where,
                          "a patch has no field \"%s\"; it takes one target, as in \"card\": "
                          "\"jab\", and set, merge, append, remove or delete",
                          member->key);
            return NULL;
        }
        name = member;
    }
    if (!name) {
        compile_error(build, patch->where, "a patch needs a target, as in \"card\": \"jab\"");
    }
    return expect_type(build, name, NODE_STRING) ? find_target(work, in, name) : NULL;
}

/* ---- Who has changed what ---- */

static bool lies_within(const char *path, const char *outer) {
    size_t length = strlen(outer);
    return !strncmp(path, outer, length) && (!path[length] || path[length] == '.');
}

/* A pack that requires another overrides it on purpose. */
static void note_field(compiler *build, gathered_item *target, patched_field change) {
    for (const patched_field *each = target->patched; each && *change.path; each = each->earlier) {
        bool overlaps =
            !(change.adds && each->adds) && *each->path &&
            (lies_within(change.path, each->path) || lies_within(each->path, change.path));
        if (overlaps && !pack_is_visible(build, each->pack)) {
            report_warning(
                build->report, change.where,
                "the mods \"%s\" (at %s:%d) and \"%s\" both patch \"%s\" of \"%s\"; \"%s\" "
                "loads later, and wins",
                build->packs.packs[each->pack].info.id, each->where.file, each->where.line,
                build->packs.packs[build->pack].info.id, change.path, target->named.name,
                build->packs.packs[build->pack].info.id);
            break;
        }
    }
    change.earlier = target->patched;
    change.pack = build->pack;
    target->patched = memcpy(scratch(build, sizeof change), &change, sizeof change);
}

static void note_merged(compiler *build, gathered_item *target, const char *path,
                        const node *value) {
    for (int i = 0; value->type == NODE_OBJECT && i < value->count; i++) {
        note_merged(build, target, scratch_format(build, "%s.%s", path, value->items[i].key),
                    &value->items[i]);
    }
    if (value->type != NODE_OBJECT) {
        note_field(build, target, (patched_field){.path = path, .where = value->key_where});
    }
}

/* ---- Applying ---- */

static void make_edit(const patching *work, gathered_item *target, edit change) {
    compiler *build = work->build;
    if (lies_within(change.path, "id") || strlen(change.path) > 4 * (size_t)MAX_NAME_LENGTH) {
        compile_error(build, change.where,
                      "a patch cannot change an id, and a path is at most %d bytes long",
                      4 * MAX_NAME_LENGTH);
        return;
    }
    if (change.type == EDIT_MERGE) {
        note_merged(build, target, change.path, change.value);
    } else {
        note_field(build, target,
                   (patched_field){.path = change.path,
                                   .where = change.where,
                                   .adds = change.type != EDIT_SET && change.value});
    }
    target->named.spec =
        node_edit(&(editing){build, names_a_definition, work}, target->named.spec, &change);
}

static void make_edits(const patching *work, gathered_item *target, edit_type type,
                       const node *given) {
    int count = 0;
    const node *paths =
        type == EDIT_REMOVE && given->type != NODE_OBJECT ? as_list(given, &count) : NULL;
    for (int i = 0; i < count; i++) {
        if (expect_type(work->build, &paths[i], NODE_STRING)) {
            make_edit(work, target, (edit){type, paths[i].text, paths[i].where, NULL});
        }
    }
    for (int i = 0; !paths && expect_type(work->build, given, NODE_OBJECT) && i < given->count;
         i++) {
        const node *member = &given->items[i];
        make_edit(work, target, (edit){type, member->key, member->key_where, member});
    }
}

/* A stat that is only its default, an action that is only its list, and so on. */
static void spell_out(compiler *build, gathered_item *target) {
    const node *bare = target->named.spec;
    if (bare->type != NODE_OBJECT) {
        node *pair = scratch(build, 2 * sizeof *pair);
        pair[1] = *bare;
        pair[1].key = target->in.category == FARO_STAT     ? "default"
                      : target->in.category == FARO_ACTION ? "do"
                                                           : "value";
        pair[1].key_where = bare->where;
        pair[0] = (node){.type = NODE_OBJECT, .where = bare->where, .count = 1, .items = &pair[1]};
        target->named.spec = pair;
    }
}

/* One patch for each target keeps the result from depending on the order of a pack's files. */
static bool is_first_patch(compiler *build, const gathered_item *target, const node *patch) {
    for (const patched_field *each = target->patched; each && each->pack == build->pack;
         each = each->earlier) {
        if (!*each->path) {
            compile_error(build, patch->where,
                          "\"%s\" is patched twice; join this with the patch at %s:%d:%d",
                          target->named.name, each->where.file, each->where.line,
                          each->where.column);
            return false;
        }
    }
    return true;
}

static void apply_patch(const patching *work, const node *patch) {
    compiler *build = work->build;
    gathered_item *target =
        expect_type(build, patch, NODE_OBJECT) ? read_target(work, patch) : NULL;
    if (!target || !is_first_patch(build, target, patch)) {
        return;
    }
    if (target->deleted_by) {
        report_warning(build->report, patch->where,
                       "this does nothing, because the mod \"%s\" has deleted \"%s\"",
                       build->packs.packs[target->deleted_by].info.id, target->named.name);
        return;
    }
    note_field(build, target, (patched_field){.path = "", .where = patch->where});
    spell_out(build, target);
    bool does_anything = read_flag(build, patch, "delete");
    if (does_anything) {
        target->deleted_by = build->pack;
        *PUSH(build, &build->deletions, deletion) = (deletion){target, patch->where};
    }
    for (int type = 0; type < EDIT_COUNT; type++) {
        const node *given = node_get(patch, EDIT_KEYS[type]);
        if (given) {
            make_edits(work, target, (edit_type)type, given);
            does_anything = true;
        }
    }
    if (!does_anything) {
        compile_error(build, patch->where, "a patch needs set, merge, append, remove or delete");
    }
}

void apply_patches(compiler *build, vector *by_pack) {
    patching work = {build, by_pack};
    for (build->pack = 0; build->pack < build->packs.count; build->pack++) {
        const vector *items = &by_pack[build->pack];
        uint64_t hash = 0;
        for (const gathered_item *each = seek(items, PATCHES, "");
             each && each < ITEMS(*items, gathered_item) + items->count &&
             each->in.category == PATCHES;
             each++) {
            *PUSH(build, &build->patch_files, patch_file) =
                (patch_file){each->named.where.file, build->pack};
            hash += node_hash(each->named.spec);
            apply_patch(&work, each->named.spec);
        }
        faro_pack_info *info = &build->packs.packs[build->pack].info;
        info->hash = hash ? hash_combine(info->hash, hash) : info->hash;
    }
    if (build->patch_files.count) {
        qsort(build->patch_files.items, (size_t)build->patch_files.count, sizeof(patch_file),
              compare_files);
    }
    build->file_asked = NULL;
}
