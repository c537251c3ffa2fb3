#include "packs/pack_loader.h"

#include <string.h>

#include "packs/pack_files.h"
#include "packs/pack_order.h"
#include "packs/pack_version.h"
#include "packs/pack_zip.h"

typedef struct pack_loader {
    pack_workspace *work;
    pack_search *search;
    const faro_native_pack *const *natives;
    pack_manifest *native_manifests;
    int native_count;
    int built_in_count;         /* they come first, and the program's own after them */
    pack_candidate *candidates; /* has room for the limit, so a candidate never moves */
    int count;
} pack_loader;

static bool has_id(const pack_manifest *manifest, const char *id) {
    return manifest->id && strcmp(manifest->id, id) == 0;
}

static int find_native(const pack_loader *loader, const char *id) {
    for (int i = 0; i < loader->native_count; i++) {
        if (has_id(&loader->native_manifests[i], id)) {
            return i;
        }
    }
    return -1;
}

static int find_candidate(const pack_loader *loader, const char *id) {
    for (int i = 0; i < loader->count; i++) {
        if (has_id(&loader->candidates[i].manifest, id)) {
            return i;
        }
    }
    return -1;
}

static bool read_native_manifests(pack_loader *loader) {
    bool valid = loader->native_count > 0;
    for (int i = 0; i < loader->native_count; i++) {
        pack_manifest manifest = pack_manifest_of_native(loader->work, loader->natives[i]);
        if (manifest.id && find_native(loader, manifest.id) >= 0) {
            report_error(loader->work->report, manifest.where,
                         "two native packs have the id \"%s\"", manifest.id);
            valid = false;
        }
        valid = valid && manifest.id && manifest.version;
        loader->native_manifests[i] = manifest;
    }
    return valid;
}

/* This and the next two return the candidate's index, or -1 after reporting. */
static int add_candidate(pack_loader *loader, pack_candidate candidate) {
    if (loader->count == PACK_COUNT_LIMIT) {
        report_error(loader->work->report, (location){0},
                     "there are more than %d packs to load, which is the limit", PACK_COUNT_LIMIT);
        return -1;
    }
    candidate.unusable = !candidate.manifest.id || candidate.manifest.requirements_unclear;
    candidate.required = workspace_allocate(
        loader->work, candidate.manifest.required.count + candidate.manifest.optional.count,
        sizeof(int));
    if (!candidate.required) {
        return -1;
    }
    loader->candidates[loader->count] = candidate;
    return loader->count++;
}

static int add_native(pack_loader *loader, int index) {
    return add_candidate(loader, (pack_candidate){.manifest = loader->native_manifests[index],
                                                  .native = loader->natives[index],
                                                  .is_built_in = index < loader->built_in_count});
}

static bool check_id_is_free(const pack_loader *loader, const pack_manifest *manifest,
                             const pack_folder *folder) {
    faro_report *report = loader->work->report;
    if (find_native(loader, manifest->id) >= 0) {
        report_error(report, manifest->where,
                     "the id \"%s\" belongs to a pack that is built in; choose another",
                     manifest->id);
        return false;
    }
    int index = find_candidate(loader, manifest->id);
    if (index < 0) {
        return true;
    }
    const pack_folder *other = &loader->candidates[index].folder;
    if (strcmp(other->real_path, folder->real_path) == 0) {
        report_error(report, (location){.file = folder->path}, "the pack \"%s\" is given twice",
                     manifest->id);
    } else {
        report_error(report, manifest->where,
                     "two packs have the id \"%s\": %s and %s; leave one out or change its id",
                     manifest->id, other->path, folder->path);
    }
    return false;
}

static int add_folder(pack_loader *loader, pack_folder *folder) {
    if (folder->is_packed && !pack_zip_unpack(loader->work, folder)) {
        return -1;
    }
    pack_manifest manifest =
        pack_manifest_read(loader->work, pack_read_manifest_file(loader->work, folder));
    if (manifest.id && !check_id_is_free(loader, &manifest, folder)) {
        return -1;
    }
    return add_candidate(loader, (pack_candidate){.manifest = manifest, .folder = *folder});
}

static int add_named(pack_loader *loader, const char *name, pack_shelf shelf) {
    pack_folder folder;
    bool found = pack_search_by_name(loader->search, name, shelf, &folder);
    return found ? add_folder(loader, &folder) : -1;
}

/* ---- Requirements ---- */

static const char *name_of(const pack_candidate *candidate) {
    return candidate->manifest.id ? candidate->manifest.id : candidate->folder.path;
}

static void report_missing(pack_loader *loader, const pack_candidate *needy,
                           const pack_requirement *requirement) {
    pack_workspace *work = loader->work;
    spelling nearest = spelling_begin(requirement->id);
    for (int i = 0; i < loader->native_count; i++) {
        spelling_consider(&nearest, loader->native_manifests[i].id);
    }
    const char *reason = "a native pack can require only other native packs";
    if (!needy->native && !report_is_full(work->report, FARO_ERROR)) {
        for (int i = 0; i < loader->count; i++) {
            const pack_candidate *other = &loader->candidates[i];
            spelling_consider(&nearest, other == needy ? NULL : other->manifest.id);
        }
        pack_search_consider_ids(loader->search, SHELF_ANY, &nearest);
        reason = workspace_format(work, "it is not built in or given as a mod, and %s",
                                  pack_search_describe(loader->search, SHELF_ANY));
    }
    bool is_game = needy->manifest.id && needy->manifest.id == loader->search->game_id;
    const char *advice = is_game && !nearest.nearest
                             ? "; if this pack is a mod of that one, name that one's folder as the "
                               "game, and this as a mod; if that one is written in C, use the "
                               "game's own command, such as build/game, in place of faro"
                             : workspace_suggest(work, nearest.nearest);
    report_error(work->report, requirement->where,
                 "the pack \"%s\" requires \"%s\", which is missing: %s%s", name_of(needy),
                 requirement->id, reason, advice);
}

/* The candidate for a folder of external/ whose pack.json has already been found faulty. */
static int find_folder(const pack_loader *loader, const pack_folder *folder) {
    for (int i = 0; i < loader->count; i++) {
        const char *real_path = loader->candidates[i].folder.real_path;
        if (real_path && strcmp(real_path, folder->real_path) == 0) {
            return i;
        }
    }
    return -1;
}

static int find_required(pack_loader *loader, const pack_candidate *needy,
                         const pack_requirement *requirement) {
    int native = find_native(loader, requirement->id);
    int index = native >= 0 || !needy->native ? find_candidate(loader, requirement->id) : -1;
    if (index >= 0) {
        return index;
    }
    if (native >= 0) {
        return add_native(loader, native);
    }
    pack_folder folder;
    int count =
        needy->native ? 0 : pack_search_by_id(loader->search, requirement->id, SHELF_ANY, &folder);
    if (count == 0) {
        report_missing(loader, needy, requirement);
    }
    if (count != 1) {
        return -1;
    }
    index = find_folder(loader, &folder);
    return index >= 0 ? index : add_folder(loader, &folder);
}

static bool check_version(const pack_loader *loader, const pack_candidate *needy, const char *verb,
                          const pack_requirement *requirement, const pack_candidate *found) {
    const char *version = found->manifest.version;
    version_fit fit =
        version ? version_compare_to_range(version, requirement->range) : VERSION_FITS;
    /* It keeps all that its earlier versions had, and a player cannot choose one of those. */
    if (fit == VERSION_TOO_NEW && found->is_built_in) {
        return true;
    }
    if (fit != VERSION_FITS) {
        report_error(loader->work->report, requirement->where,
                     "the pack \"%s\" %s \"%s\" %s, but %s is version %s, which is too %s%s",
                     name_of(needy), verb, requirement->id, requirement->range,
                     found->native ? "the one built in" : found->folder.path, version,
                     fit == VERSION_TOO_OLD ? "old" : "new",
                     found->is_built_in ? "; use a newer Faro" : "");
    }
    return fit == VERSION_FITS;
}

/* The loop reaches the candidates that it adds. */
static void meet_requirements(pack_loader *loader) {
    for (int i = 0; i < loader->count; i++) {
        pack_candidate *needy = &loader->candidates[i];
        for (int j = 0; j < needy->manifest.required.count; j++) {
            const pack_requirement *requirement = &needy->manifest.required.items[j];
            int index = find_required(loader, needy, requirement);
            needy->required[j] = index;
            if (index < 0 || !check_version(loader, needy, "requires", requirement,
                                            &loader->candidates[index])) {
                needy->unusable = true;
            }
        }
    }
}

/* An optional pack is never fetched, but once it is there it counts as required. */
static void adopt_optional_packs(pack_loader *loader, pack_candidate *needy) {
    pack_manifest *manifest = &needy->manifest;
    for (int i = 0; i < manifest->optional.count; i++) {
        const pack_requirement *wish = &manifest->optional.items[i];
        int index = find_candidate(loader, wish->id);
        if (index < 0) {
            continue;
        }
        needy->required[manifest->required.count] = index;
        pack_mentions_add(loader->work, &manifest->required, *wish);
        needy->unusable |=
            !check_version(loader, needy, "works only with", wish, &loader->candidates[index]);
    }
}

static void check_conflicts(const pack_loader *loader, const pack_candidate *wary) {
    for (int i = 0; i < wary->manifest.conflicts.count; i++) {
        const pack_requirement *conflict = &wary->manifest.conflicts.items[i];
        int index = find_candidate(loader, conflict->id);
        const char *version = index >= 0 ? loader->candidates[index].manifest.version : NULL;
        if (version && version_compare_to_range(version, conflict->range) == VERSION_FITS) {
            report_error(loader->work->report, conflict->where,
                         "the pack \"%s\" conflicts with \"%s\" %s; leave one of them out",
                         name_of(wary), conflict->id, version);
        }
    }
}

/* ---- The packs ---- */

static pack describe_pack(const pack_candidate *candidate) {
    const pack_manifest *manifest = &candidate->manifest;
    return (pack){
        .info.id = name_of(candidate),
        .info.version = manifest->version ? manifest->version : "0.0.0",
        .info.title = manifest->title,
        .info.folder = candidate->native ? "" : candidate->folder.real_path,
        /* The priority decides whose patch wins, so it is a part of what the pack says. */
        .info.hash = (uint64_t)manifest->priority,
        .info.is_built_in = candidate->is_built_in,
        .native = candidate->native,
        .path = candidate->folder.path,
        .manifest = manifest->root,
        .required = candidate->required,
        .requirements = manifest->required.items,
        .required_count = manifest->required.count,
    };
}

/* A pack that is left out is read too, so that the mistakes in its files are not hidden. */
static void read_pack(pack_loader *loader, pack_set *set, const pack_candidate *candidate,
                      bool tests) {
    pack loaded = describe_pack(candidate);
    bool complete = candidate->native
                        ? pack_read_native(loader->work, &loaded, tests)
                        : pack_read_folder(loader->work, &loaded, &candidate->folder, tests);
    if (candidate->position < 0) {
        return;
    }
    for (int i = 0; i < loaded.required_count; i++) {
        loaded.required[i] = loader->candidates[loaded.required[i]].position;
    }
    set->incomplete = set->incomplete || !complete;
    set->packs[candidate->position] = loaded;
}

/* A mistake in the game's id, which has been reported, need not hide those in its content. */
static void name_if_unnamed(pack_candidate *game) {
    if (!game->manifest.id && !game->manifest.requirements_unclear) {
        game->manifest.id = "unnamed";
        game->manifest.title = game->manifest.id;
        game->unusable = false;
    }
}

static bool load(pack_loader *loader, pack_set *set, const faro_load_options *options) {
    if (!read_native_manifests(loader) || !pack_search_check_option(loader->search) ||
        add_native(loader, 0) < 0) {
        return false;
    }
    int game = add_named(loader, options->game, SHELF_GAMES);
    loader->search->game_id = game >= 0 ? loader->candidates[game].manifest.id : NULL;
    for (int i = 0; i < options->mod_count; i++) {
        add_named(loader, options->mods ? options->mods[i] : NULL, SHELF_MODS);
    }
    if (game < 0) {
        return false;
    }
    name_if_unnamed(&loader->candidates[game]);
    meet_requirements(loader);
    for (int i = 0; i < loader->count; i++) {
        adopt_optional_packs(loader, &loader->candidates[i]);
        check_conflicts(loader, &loader->candidates[i]);
    }
    set->count = pack_order(loader->work, loader->candidates, loader->count, game);
    set->game = loader->candidates[game].position;
    set->packs = workspace_allocate(loader->work, set->count, sizeof(pack));
    for (int i = 0; set->packs && i < loader->count; i++) {
        read_pack(loader, set, &loader->candidates[i], options->tests);
    }
    return set->game > 0;
}

bool pack_set_load(pack_set *set, arena *memory, const faro_load_options *options,
                   const struct faro_native_pack *const *natives, int native_count,
                   faro_report *report) {
    pack_workspace work = {.memory = memory, .report = report};
    bool has_external = options->external && *options->external;
    pack_search search = {.work = &work, .option = has_external ? options->external : NULL};
    pack_loader loader = {
        .work = &work,
        .search = &search,
        .natives = natives,
        .native_manifests = workspace_allocate(&work, native_count, sizeof(pack_manifest)),
        .native_count = native_count,
        .built_in_count = native_count - options->native_pack_count,
        .candidates = workspace_allocate(&work, PACK_COUNT_LIMIT, sizeof(pack_candidate)),
    };
    *set = (pack_set){0};
    if (!loader.native_manifests || !loader.candidates || !load(&loader, set, options) ||
        work.out_of_memory) {
        *set = (pack_set){0};
        return false;
    }
    return true;
}
