#include "content/additions.h"

#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"
#include "content/patches.h"
#include "content/types.h"
#include "packs/pack_manifest.h"
#include "packs/pack_version.h"

typedef struct addition {
    section in;
    const char *name;
    const char *version;
    location where;
} addition;

/* What has a name, but no top-level key. */
static const section UNKEYED[] = {{"points", FARO_POINT, 0}, {"moves", FARO_MOVE, 0}};

static bool read_sort(compiler *build, const node *member, section *in) {
    if (find_section(build, member->key, strlen(member->key), in) && in->category <= GROUPS) {
        return true;
    }
    spelling search = spelling_begin(member->key);
    for (int i = 0; i < COUNT_OF(UNKEYED); i++) {
        if (!strcmp(member->key, UNKEYED[i].key)) {
            *in = UNKEYED[i];
            return true;
        }
        spelling_consider(&search, UNKEYED[i].key);
    }
    compile_error(build, member->key_where, "\"%s\" is no sort of name%s", member->key,
                  search.nearest ? suggestion(build, search.nearest)
                                 : "; expected a key such as \"stats\", \"actions\" or \"cards\"");
    return false;
}

static void read_names(compiler *build, const node *member, const char *version) {
    section in;
    int count = 0;
    const node *names = read_sort(build, member, &in) ? as_list(member, &count) : NULL;
    for (int i = 0; i < count; i++) {
        if (expect_type(build, &names[i], NODE_STRING)) {
            *PUSH(build, &build->additions[build->pack], addition) =
                (addition){in, names[i].text, version, names[i].where};
        }
    }
}

void declare_additions(compiler *build, const named_spec *named) {
    const char *own = build->packs.packs[build->pack].info.version;
    if (!version_is_valid(named->name)) {
        compile_error(build, named->where,
                      "additions go under the version that brought them, such as \"1.1.0\", not "
                      "\"%.100s\"",
                      named->name);
        return;
    }
    if (version_is_valid(own) && version_order(named->name, own) > 0) {
        compile_error(build, named->where,
                      "these additions came with %s, but pack.json has the version %s; raise it",
                      named->name, own);
    }
    for (int i = 0; expect_type(build, named->spec, NODE_OBJECT) && i < named->spec->count; i++) {
        if (strcmp(named->spec->items[i].key, "id") != 0) {
            read_names(build, &named->spec->items[i], named->name);
        }
    }
}

static int compare_additions(const void *first, const void *second) {
    const addition *left = first;
    const addition *right = second;
    int order = (int)left->in.category - (int)right->in.category;
    order = order ? order : left->in.kind - right->in.kind;
    return order ? order : strcmp(left->name, right->name);
}

void sort_additions(compiler *build) {
    const vector *own = &build->additions[build->pack];
    addition *all = own->items;
    if (own->count) {
        qsort(all, (size_t)own->count, sizeof *all, compare_additions);
    }
    for (int i = 1; i < own->count; i++) {
        if (!compare_additions(&all[i - 1], &all[i])) {
            const addition *later =
                &all[i - (version_order(all[i - 1].version, all[i].version) > 0)];
            compile_error(build, later->where, "\"%s\" is listed twice among the additions",
                          later->name);
        }
    }
}

static const addition *find_addition(const vector *among, section in, const char *name) {
    const addition wanted = {.in = in, .name = name};
    return among->count ? bsearch(&wanted, among->items, (size_t)among->count, sizeof wanted,
                                  compare_additions)
                        : NULL;
}

/* The built-in packs are released together, so each knows all of the others. */
static bool knows_version(const compiler *build, int pack_index, const char *version) {
    int author = author_of_names(build);
    const pack *reader = &build->packs.packs[author];
    for (int i = 0; i < reader->required_count; i++) {
        if (reader->required[i] == pack_index &&
            version_range_needs(reader->requirements[i].range, version)) {
            return true;
        }
    }
    return author == pack_index || reader->info.is_built_in;
}

const char *version_hiding(const compiler *build, int pack_index, section in, const char *name) {
    const vector *among = &build->additions[pack_index];
    const addition *found = find_addition(among, in, name);
    /* An action brings the point that is named for it. */
    if (!found && in.category == FARO_POINT) {
        found = find_addition(among, (section){.category = FARO_ACTION}, name);
    }
    return found && !knows_version(build, pack_index, found->version) ? found->version : NULL;
}

const char *version_hiding_entry(const compiler *build, const entry *named) {
    /* A field has a kind too, which is no part of its name. */
    section in = {.category = named->category,
                  .kind = named->category == FARO_DEFINITION ? named->kind : 0};
    return version_hiding(build, named->pack, in, named->name);
}

void report_hidden(compiler *build, location where, const char *noun, const char *name,
                   int pack_index, const char *version) {
    const char *id = build->packs.packs[pack_index].info.id;
    compile_error(build, where,
                  "the %s \"%s\" came with version %s of the pack \"%s\"; put \"%s\": \">=%s\" in "
                  "\"requires\" in pack.json",
                  noun, name, version, id, id, version);
}

/* Returns whether the current pack has such a name. */
static bool mark_entry(compiler *build, faro_category category, const addition *added) {
    entry *found = look_up(
        build, category, added->in.kind ? kind_bit(added->in.kind) : ANY_KIND,
        scratch_format(build, "%s:%s", build->packs.packs[build->pack].info.id, added->name));
    if (found) {
        found->is_addition = true;
    }
    return found != NULL;
}

static void link_addition(compiler *build, const addition *added) {
    const kind_group *group = added->in.category == GROUPS ? find_group(build, added->name) : NULL;
    bool exists = added->in.category == GROUPS ? group && group->pack == build->pack
                                               : mark_entry(build, added->in.category, added);
    if (added->in.category == FARO_ACTION) {
        (void)mark_entry(build, FARO_POINT, added);
    }
    /* A later pack's patch may have taken it away. */
    if (!exists && !build->packs.incomplete && last_patching_pack(build) <= build->pack) {
        compile_error(build, added->where, "this pack has no \"%s\" among its %s", added->name,
                      added->in.key);
    }
}

void link_additions(compiler *build) {
    int outer = build->pack;
    for (build->pack = 0; build->pack < build->packs.count; build->pack++) {
        const vector *own = &build->additions[build->pack];
        for (int i = 0; i < own->count; i++) {
            link_addition(build, &ITEMS(*own, addition)[i]);
        }
    }
    build->pack = outer;
}
