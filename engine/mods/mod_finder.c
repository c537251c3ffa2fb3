/* Which mods a player has for a game. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "faro/language.h"
#include "faro/record.h"
#include "mods/mods.h"
#include "packs/pack_files.h"

typedef struct mod_finder {
    faro_mods *mods;
    pack_workspace work;
    pack_workspace quiet; /* a mod's mistakes are told when it is loaded */
    pack_search search;
    pack_manifest *manifests; /* for each pack on the shelves */
    bool *is_part_of_game;
    const char **other_games;
} mod_finder;

static const char *keep(mod_finder *finder, const char *text) {
    return workspace_format(&finder->work, "%s", text);
}

static pack_manifest read_manifest(mod_finder *finder, const pack_folder *folder) {
    return pack_manifest_read(&finder->quiet, folder->manifest_name
                                                  ? pack_read_manifest_file(&finder->quiet, folder)
                                                  : NULL);
}

/* The player's shelf comes last, so its packs replace those that are shipped. */
static int find_shelved(const mod_finder *finder, const char *id, pack_shelf shelves) {
    for (int i = finder->search.count - 1; i >= 0; i--) {
        const shelved_pack *each = &finder->search.packs[i];
        if (each->shelf & shelves && strcmp(each->id, id) == 0) {
            return i;
        }
    }
    return -1;
}

static void mark_parts_of_game(mod_finder *finder, const pack_manifest *needy) {
    for (int i = 0; i < needy->required.count; i++) {
        int index = find_shelved(finder, needy->required.items[i].id, SHELF_ANY);
        if (index >= 0 && !finder->is_part_of_game[index]) {
            finder->is_part_of_game[index] = true;
            mark_parts_of_game(finder, &finder->manifests[index]);
        }
    }
}

/* Marks a pack of external/games, or a mod of one, and then the mods that require it. */
static void mark_other_game(mod_finder *finder, int index, const char *game) {
    const char *id = finder->search.packs[index].id;
    const char *own_game = finder->mods->game_id;
    finder->other_games[index] = game;
    for (int i = 0; i < finder->search.count; i++) {
        const node *required = node_get(finder->manifests[i].root, "requires");
        if (!finder->other_games[i] && node_get(required, id) && !node_get(required, own_game)) {
            mark_other_game(finder, i, game);
        }
    }
}

static bool sort_out_shelves(mod_finder *finder, const pack_manifest *game) {
    int count = finder->search.count;
    if (count > PACK_COUNT_LIMIT) {
        report_error(finder->work.report, (location){.file = finder->search.user_shelf},
                     "more than %d packs are installed, which is the limit; the rest are not used",
                     PACK_COUNT_LIMIT);
        count = finder->search.count = PACK_COUNT_LIMIT;
    }
    finder->manifests = workspace_allocate(&finder->work, count + 1, sizeof(pack_manifest));
    finder->is_part_of_game = workspace_allocate(&finder->work, count + 1, sizeof(bool));
    finder->other_games =
        (const char **)workspace_allocate(&finder->work, count + 1, sizeof(char *));
    if (!finder->manifests || !finder->is_part_of_game || !finder->other_games) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        finder->manifests[i] = read_manifest(finder, &finder->search.packs[i].folder);
    }
    mark_parts_of_game(finder, game);
    for (int i = 0; i < count; i++) {
        const shelved_pack *each = &finder->search.packs[i];
        if (each->shelf == SHELF_GAMES && !finder->is_part_of_game[i] &&
            strcmp(each->id, finder->mods->game_id) != 0) {
            mark_other_game(finder, i, each->id);
        }
    }
    return true;
}

static const char *join_authors(mod_finder *finder, const node *authors) {
    enum { SHOWN_LIMIT = 100 };
    const char *joined = "";
    for (int i = 0; authors && i < authors->count && i < SHOWN_LIMIT; i++) {
        if (authors->items[i].type == NODE_STRING) {
            joined = workspace_format(&finder->work, "%s%s%.200s", joined, *joined ? ", " : "",
                                      authors->items[i].text);
        }
    }
    return joined;
}

/* Returns NULL if memory runs out. `name` stands in for a missing id. */
static mod *add_mod(mod_finder *finder, pack_manifest manifest, const char *name, const char *path,
                    faro_mod_source source) {
    faro_mods *mods = finder->mods;
    mod *items = workspace_grow(&finder->work, mods->items, mods->count, sizeof *items);
    if (!items) {
        return NULL;
    }
    const char *id = manifest.id ? manifest.id : name;
    const node *description = node_get(manifest.root, "description");
    mods->items = items;
    items[mods->count] =
        (mod){.info = {.id = id,
                       .version = manifest.version ? manifest.version : "",
                       .title = manifest.title ? manifest.title : id,
                       .description =
                           description && description->type == NODE_STRING ? description->text : "",
                       .authors = join_authors(finder, node_get(manifest.root, "authors")),
                       .path = path,
                       .source = source,
                       .problem = ""},
              .manifest = manifest};
    return &items[mods->count++];
}

static const mod *find_added(const faro_mods *mods, const char *id) {
    for (int i = 0; i < mods->count; i++) {
        if (strcmp(mods->items[i].info.id, id) == 0) {
            return &mods->items[i];
        }
    }
    return NULL;
}

static bool add_named(mod_finder *finder, const char *name) {
    pack_folder folder;
    if (!pack_search_by_name(&finder->search, name ? keep(finder, name) : NULL, SHELF_MODS,
                             &folder)) {
        return false;
    }
    pack_manifest manifest = read_manifest(finder, &folder);
    const mod *twin = manifest.id ? find_added(finder->mods, manifest.id) : NULL;
    if (twin) {
        report_error(finder->work.report, (location){.file = folder.path},
                     "the mod \"%s\" is given twice; the other is %s", manifest.id,
                     twin->info.path);
        return false;
    }
    return add_mod(finder, manifest, folder.path, folder.path, FARO_MOD_NAMED);
}

static void add_shelved(mod_finder *finder, int index) {
    const shelved_pack *each = &finder->search.packs[index];
    bool is_shipped = each->shelf != SHELF_USER;
    if (each->shelf == SHELF_GAMES || find_added(finder->mods, each->id) ||
        (is_shipped && (finder->is_part_of_game[index] || finder->other_games[index]))) {
        return;
    }
    mod *added = add_mod(finder, finder->manifests[index], each->id, each->folder.path,
                         is_shipped ? FARO_MOD_SHIPPED : FARO_MOD_USER);
    if (added) {
        added->other_game = finder->other_games[index];
    }
}

static int compare_mods(const void *left, const void *right) {
    return strcmp(((const mod *)left)->info.id, ((const mod *)right)->info.id);
}

static bool find_mods(mod_finder *finder, const faro_load_options *load) {
    faro_mods *mods = finder->mods;
    pack_folder folder;
    if (!pack_search_check_option(&finder->search) ||
        !pack_search_by_name(&finder->search, mods->load.game, SHELF_GAMES, &folder)) {
        return false;
    }
    pack_manifest game = read_manifest(finder, &folder);
    finder->search.game_id = game.id;
    mods->game_id = game.id ? game.id : "";
    pack_search_read_all(&finder->search);
    bool found = sort_out_shelves(finder, &game);
    for (int i = 0; found && i < load->mod_count; i++) {
        found = add_named(finder, load->mods ? load->mods[i] : NULL);
    }
    for (int i = finder->search.count - 1; found && i >= 0; i--) {
        add_shelved(finder, i);
    }
    if (mods->count > 1) {
        qsort(mods->items, (size_t)mods->count, sizeof(mod), compare_mods);
    }
    return found;
}

static void copy_options(mod_finder *finder, const faro_mods_options *options) {
    faro_load_options *load = &finder->mods->load;
    *load = options->load;
    load->language = load->language ? keep(finder, load->language) : NULL;
    load->game = load->game ? keep(finder, load->game) : NULL;
    load->external = load->external && *load->external ? keep(finder, load->external) : NULL;
    const faro_native_pack **natives = (const faro_native_pack **)workspace_allocate(
        &finder->work, load->native_pack_count + 1, sizeof(const faro_native_pack *));
    for (int i = 0; natives && i < load->native_pack_count; i++) {
        natives[i] = load->native_packs[i];
    }
    load->native_packs = natives;
    finder->search.option = load->external;
    if (options->folder) {
        finder->search.data_folder = keep(finder, *options->folder ? options->folder : ".");
    }
}

/* Whoever shows the settings reports a damaged file. */
static const char *players_language(mod_finder *finder, bool skips_settings) {
    char text[FARO_LANGUAGE_SIZE] = "";
    faro_setting stored = {.name = FARO_LANGUAGE_SETTING,
                           .type = FARO_TYPE_WORD,
                           .text = text,
                           .text_size = sizeof text};
    if (finder->search.data_folder && !skips_settings && finder->quiet.report) {
        (void)faro_settings_read(NULL, finder->search.data_folder, &stored, 1,
                                 finder->quiet.report);
    }
    return keep(finder, *text ? text : faro_environment_language(text));
}

faro_mods *faro_mods_open(const faro_mods_options *options, faro_report *report) {
    faro_mods *mods = memory_allocate(options->load.host, 1, sizeof *mods);
    if (!mods) {
        report_out_of_memory(report);
        return NULL;
    }
    mods->memory.host = options->load.host;
    mods->problems.host = options->load.host;
    mod_finder finder = {
        .mods = mods,
        .work = {.memory = &mods->memory, .report = report},
        .quiet = {.memory = &mods->memory, .report = report_create(options->load.host)},
        .search.work = &finder.work};
    copy_options(&finder, options);
    bool found = find_mods(&finder, &options->load);
    mods->named_only = options->named_only;
    mods->insists_on_language = options->players_language && options->load.language;
    if (options->players_language && !options->load.language) {
        mods->load.language = players_language(&finder, options->skips_settings);
    }
    mods->data_folder = finder.search.data_folder;
    mods->mods_folder = finder.search.user_shelf ? finder.search.user_shelf : "";
    if (mods->data_folder) {
        mods->list_path = workspace_join(&finder.work, mods->data_folder, "mods.json");
    }
    if (finder.quiet.out_of_memory || !finder.quiet.report || report_ran_out(finder.quiet.report)) {
        workspace_run_out(&finder.work);
    }
    faro_report_destroy(finder.quiet.report);
    if (found && !finder.work.out_of_memory && !mod_list_read(mods, report)) {
        workspace_run_out(&finder.work);
    }
    if (!found || finder.work.out_of_memory) {
        faro_mods_destroy(mods);
        return NULL;
    }
    return mods;
}

void faro_mods_destroy(faro_mods *mods) {
    if (mods) {
        arena_free(&mods->memory);
        arena_free(&mods->problems);
        faro_free(mods);
    }
}

int faro_mods_count(const faro_mods *mods) {
    return mods->count;
}

const faro_mod_info *faro_mods_get(const faro_mods *mods, int index) {
    return index >= 0 && index < mods->count ? &mods->items[index].info : NULL;
}

mod *mods_find(const faro_mods *mods, const char *id) {
    mod sought = {.info.id = id};
    return mods->count
               ? bsearch(&sought, mods->items, (size_t)mods->count, sizeof(mod), compare_mods)
               : NULL;
}

const faro_mod_info *faro_mods_find(const faro_mods *mods, const char *id) {
    const mod *found = mods_find(mods, id);
    return found ? &found->info : NULL;
}

const char *faro_mods_folder(const faro_mods *mods) {
    return mods->mods_folder;
}

void mods_clear_marks(faro_mods *mods) {
    for (int i = 0; i < mods->count; i++) {
        mods->items[i].marked = false;
    }
}

void mods_mark_required(faro_mods *mods, mod *needy) {
    if (!needy || needy->marked) {
        return;
    }
    needy->marked = true;
    for (int i = 0; i < needy->manifest.required.count; i++) {
        mods_mark_required(mods, mods_find(mods, needy->manifest.required.items[i].id));
    }
}
