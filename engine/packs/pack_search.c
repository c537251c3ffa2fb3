#include "packs/pack_search.h"

#include <string.h>

#include "base/letter_case.h"
#include "packs/external_folder.h"
#include "packs/pack_files.h"
#include "packs/pack_manifest.h"
#include "packs/pack_version.h"
#include "system/data_folder.h"
#include "system/file_system.h"

/* ---- A pack's folder ---- */

/* `manifest_name` stays NULL if the folder has no such file. */
static file_error open_folder(pack_workspace *work, const char *path, pack_folder *folder) {
    *folder = (pack_folder){.path = path};
    folder_listing listing = {0};
    file_error error = file_real_path(work->memory, path, &folder->real_path);
    if (!error && has_extension(path, ".zip") && !workspace_is_folder(work, path)) {
        folder->is_packed = true;
        folder->manifest_name = PACK_MANIFEST_NAME;
    } else if (!error) {
        error = folder_list(work->memory, path, PACK_ENTRY_LIMIT, &listing);
    }
    if (error == FILE_NO_MEMORY) {
        workspace_run_out(work);
    }
    /* Lower case sorts last, so the exact name wins. */
    for (int i = 0; i < listing.count; i++) {
        if (compare_ignoring_case(listing.names[i], PACK_MANIFEST_NAME) == 0) {
            folder->manifest_name = listing.names[i];
        }
    }
    return error;
}

/* Unpacking a zip by hand often leaves the pack one folder further down. */
static void look_inside(pack_workspace *work, pack_folder *outer) {
    folder_listing listing;
    if (folder_list(work->memory, outer->path, PACK_ENTRY_LIMIT, &listing) == FILE_NO_MEMORY) {
        workspace_run_out(work);
    }
    pack_folder found = *outer;
    int count = 0;
    for (int i = 0; i < listing.count; i++) {
        pack_folder inner;
        if (!pack_ignores_name(listing.names[i]) &&
            !open_folder(work, workspace_join(work, outer->path, listing.names[i]), &inner) &&
            inner.manifest_name) {
            found = inner;
            count++;
        }
    }
    *outer = count == 1 ? found : *outer;
}

/* What a player meant as a mod is listed even if it is none, so that they are told why. */
static bool is_meant_as_pack(const pack_workspace *work, const char *path) {
    static const char *const archives[] = {".7z", ".rar", ".tar", ".tar.gz", ".tgz", ".zip"};
    for (int i = 0; i < COUNT_OF(archives); i++) {
        if (has_extension(path, archives[i])) {
            return true;
        }
    }
    return workspace_is_folder(work, path);
}

static const char *text_of(pack_workspace *work, const node *value, const char *otherwise) {
    return value && value->type == NODE_STRING ? workspace_format(work, "%s", value->text)
                                               : otherwise;
}

/* A pack whose pack.json gives no id goes by its folder's name, so that whoever asks for it is
 * told what is wrong with it. */
static shelved_pack identify(pack_workspace *work, const pack_folder *folder, const char *name) {
    arena scratch = {.host = work->memory->host};
    pack_workspace quiet = {.memory = &scratch, .report = report_create(scratch.host)};
    const node *root = folder->manifest_name ? pack_read_manifest_file(&quiet, folder) : NULL;
    shelved_pack found = {.id = text_of(work, node_get(root, "id"), name),
                          .version = text_of(work, node_get(root, "version"), ""),
                          .folder = *folder};
    found.version = version_is_valid(found.version) ? found.version : "0.0.0";
    if (quiet.out_of_memory || !quiet.report || report_ran_out(quiet.report)) {
        workspace_run_out(work);
    }
    faro_report_destroy(quiet.report);
    arena_free(&scratch);
    return found;
}

/* A folder beats a zip of the same version, since it is the one that gets edited. */
static void keep_newer(pack_workspace *work, shelved_pack *kept, shelved_pack other) {
    int order = version_order(other.version, kept->version);
    if (order > 0 || (order == 0 && kept->folder.is_packed && !other.folder.is_packed)) {
        shelved_pack older = *kept;
        *kept = other;
        other = older;
    }
    report_warning(work->report, (location){.file = other.folder.path},
                   "this is not used, because the mod \"%s\" is also in %s, at version %s",
                   kept->id, kept->folder.path, kept->version);
}

static void shelve(pack_search *search, shelved_pack added) {
    for (int i = 0; added.shelf == SHELF_USER && i < search->count; i++) {
        if (search->packs[i].shelf == SHELF_USER && strcmp(search->packs[i].id, added.id) == 0) {
            keep_newer(search->work, &search->packs[i], added);
            return;
        }
    }
    shelved_pack *packs = workspace_grow(search->work, search->packs, search->count, sizeof *packs);
    if (packs) {
        packs[search->count++] = added;
        search->packs = packs;
    }
}

static const char *shelf_path(pack_search *search, pack_shelf shelf) {
    if (shelf == SHELF_USER) {
        return search->user_shelf;
    }
    return workspace_join(search->work, search->external, shelf == SHELF_GAMES ? "games" : "mods");
}

static void read_shelf(pack_search *search, pack_shelf shelf) {
    pack_workspace *work = search->work;
    const char *path = shelf_path(search, shelf);
    shelf = shelf == SHELF_MODS && search->is_packed ? SHELF_USER : shelf;
    folder_listing listing;
    file_error error = folder_list(work->memory, path, PACK_ENTRY_LIMIT, &listing);
    if (error == FILE_NO_MEMORY) {
        workspace_run_out(work);
    } else if (error && error != FILE_MISSING) {
        report_warning(work->report, (location){.file = path}, "cannot read this folder: %s",
                       file_error_text(error));
    }
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        if (pack_ignores_name(name)) {
            continue;
        }
        pack_folder folder;
        if (!open_folder(work, workspace_join(work, path, name), &folder) &&
            !folder.manifest_name) {
            look_inside(work, &folder);
        }
        if (folder.manifest_name || (shelf == SHELF_USER && is_meant_as_pack(work, folder.path))) {
            shelved_pack found = identify(work, &folder, name);
            found.shelf = shelf;
            shelve(search, found);
        }
    }
}

static void read_shelves(pack_search *search) {
    if (search->has_looked) {
        return;
    }
    search->has_looked = true;
    find_external(search);
    if (search->external) {
        read_shelf(search, SHELF_GAMES);
        read_shelf(search, SHELF_MODS);
    }
}

void pack_search_read_all(pack_search *search) {
    read_shelves(search);
    char *usual = NULL;
    file_error error = !search->data_folder && search->game_id
                           ? data_folder_find(search->work->memory->host, search->game_id, &usual)
                           : FILE_MISSING;
    if (error == FILE_NO_MEMORY) {
        workspace_run_out(search->work);
    } else if (!error) {
        search->data_folder = workspace_format(search->work, "%s", usual);
        faro_free(usual);
    }
    if (search->data_folder && !search->user_shelf) {
        search->user_shelf = workspace_join(search->work, search->data_folder, "mods");
        read_shelf(search, SHELF_USER);
    }
}

int pack_search_by_id(pack_search *search, const char *id, pack_shelf shelves, pack_folder *found) {
    read_shelves(search);
    int count = 0;
    for (int i = 0; i < search->count; i++) {
        const shelved_pack *candidate = &search->packs[i];
        if (!(candidate->shelf & shelves) || strcmp(candidate->id, id) != 0 ||
            !candidate->folder.manifest_name) {
            continue;
        }
        if (count++ == 0) {
            *found = candidate->folder;
        } else {
            report_error(search->work->report, (location){0},
                         "two packs have the id \"%s\": %s and %s; remove one or change its id", id,
                         found->path, candidate->folder.path);
        }
    }
    return count;
}

void pack_search_consider_ids(pack_search *search, pack_shelf shelves, spelling *nearest) {
    read_shelves(search);
    for (int i = 0; i < search->count; i++) {
        if (search->packs[i].shelf & shelves) {
            spelling_consider(nearest, search->packs[i].id);
        }
    }
}

const char *pack_search_describe(pack_search *search, pack_shelf shelves) {
    read_shelves(search);
    if (!search->external) {
        return search->why_none;
    }
    if (shelves != SHELF_ANY) {
        return workspace_format(search->work, "no pack in %s has that id",
                                shelf_path(search, shelves));
    }
    return workspace_format(search->work, "no pack in %s or %s has that id",
                            shelf_path(search, SHELF_GAMES), shelf_path(search, SHELF_MODS));
}

/* ---- What the user named ---- */

static const char *noun_of(pack_shelf shelf) {
    return shelf == SHELF_GAMES ? "game" : "mod";
}

/* The end of a message that lists what there is to choose from. */
static const char *list_ids(pack_search *search, pack_shelf shelf) {
    enum { LISTED_LIMIT = 10 };
    const char *list = "";
    int count = 0;
    for (int i = 0; i < search->count && count <= LISTED_LIMIT; i++) {
        if (search->packs[i].shelf == shelf) {
            list = workspace_format(search->work, "%s%s%s", list, count ? ", " : "; it has ",
                                    count < LISTED_LIMIT ? search->packs[i].id : "and more");
            count++;
        }
    }
    return list;
}

static void report_unknown_name(pack_search *search, const char *name, pack_shelf shelf) {
    spelling nearest = spelling_begin(name);
    pack_search_consider_ids(search, shelf == SHELF_MODS ? shelf | SHELF_USER : shelf, &nearest);
    report_error(search->work->report, (location){0},
                 "cannot find the %s \"%s\": there is no such folder, and %s%s", noun_of(shelf),
                 name, pack_search_describe(search, shelf),
                 nearest.nearest ? workspace_suggest(search->work, nearest.nearest)
                                 : list_ids(search, shelf));
}

static bool has_manifest(pack_workspace *work, const char *path) {
    pack_folder folder;
    return open_folder(work, path, &folder) == FILE_OK && folder.manifest_name;
}

/* An editor may have added an extension, or an archive one more level of folders. */
static const char *advice_on_missing_manifest(pack_workspace *work, const char *path) {
    folder_listing listing;
    folder_list(work->memory, path, PACK_ENTRY_LIMIT, &listing);
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        if (compare_ignoring_case(name, PACK_MANIFEST_NAME ".txt") == 0) {
            return workspace_format(work, "; rename %s", name);
        }
        const char *inner = workspace_join(work, path, name);
        if (!pack_ignores_name(name) && has_manifest(work, inner)) {
            return workspace_suggest(work, inner);
        }
    }
    const char *parent = workspace_parent(work, path);
    if (has_manifest(work, parent)) {
        return workspace_suggest(work, parent);
    }
    return "; add one such as {\"id\": \"my_pack\", \"version\": \"1.0.0\"}";
}

static void report_no_pack(pack_search *search, const char *name, pack_shelf shelf,
                           file_error opening_error) {
    pack_workspace *work = search->work;
    file_error error = file_inspect_for(work->memory->host, name).error;
    location where = {.file = name};
    if (error == FILE_MISSING) {
        report_unknown_name(search, name, shelf);
    } else if (error == FILE_OK) {
        const char *parent = workspace_parent(work, name);
        report_error(
            work->report, where,
            "this is a file, but a %s is a folder with a pack.json in it, or a .zip of one%s",
            noun_of(shelf), workspace_suggest(work, has_manifest(work, parent) ? parent : NULL));
    } else if (error == FILE_IS_FOLDER && !opening_error) {
        report_error(work->report, where, "this folder has no pack.json, so it is not a %s%s",
                     noun_of(shelf), advice_on_missing_manifest(work, name));
    } else {
        report_error(work->report, where, "cannot open this %s: %s", noun_of(shelf),
                     file_error_text(error == FILE_IS_FOLDER ? opening_error : error));
    }
}

bool pack_search_by_name(pack_search *search, const char *name, pack_shelf shelf,
                         pack_folder *found) {
    if (!name || !*name) {
        report_error(search->work->report, (location){0},
                     "no %s is named; expected a folder or an id", noun_of(shelf));
        return false;
    }
    /* A packed game is itself, whatever lies in the working folder. */
    if (shelf == SHELF_GAMES && packed_external(search->work)) {
        int count = pack_search_by_id(search, name, shelf, found);
        if (count > 0) {
            return count == 1;
        }
    }
    file_error error = open_folder(search->work, name, found);
    if (!error && found->manifest_name) {
        return true;
    }
    int count = pack_search_by_id(search, name, shelf, found);
    if (count == 0 && shelf == SHELF_MODS) {
        pack_search_read_all(search);
        count = pack_search_by_id(search, name, SHELF_USER, found);
    }
    if (count == 0) {
        report_no_pack(search, name, shelf, error);
    }
    return count == 1;
}
