#include "test_target.h"

#include <stdlib.h>
#include <string.h>

#include "host.h"

static bool is_pack(const char *folder) {
    text manifest = {0};
    text_add(&manifest, "%s/pack.json", folder);
    bool found = faro_file_exists(text_string(&manifest));
    text_free(&manifest);
    return found;
}

/* Whether `path` is `start`, or lies in it. */
static bool lies_in(const char *path, const char *start) {
    size_t length = strlen(start);
    return strncmp(path, start, length) == 0 && (path[length] == '\0' || path[length] == '/');
}

/* Leaves the target empty unless the path is among the tests of the nearest pack around it. */
static void find_pack_around(test_target *target, const char *named) {
    char *path = is_pack(named) || host_has_extension(named, ".zip") ? NULL : faro_path_real(named);
    for (size_t end = path ? strlen(path) : 0; end > 0; end--) {
        if (path[end] != '/') {
            continue;
        }
        path[end] = '\0';
        if (is_pack(path)) {
            if (lies_in(path + end + 1, "tests")) {
                host_add_shortened(&target->folder, path);
                /* As the suite names its files, even if the working folder lies deeper. */
                const char *folder = text_string(&target->folder);
                if (strcmp(folder, ".") != 0) {
                    text_add(&target->path, "%s/", folder);
                }
                text_add(&target->path, "%s", path + end + 1);
            }
            break;
        }
        path[end] = '/';
    }
    faro_free(path);
}

/* Outside a folder of mods, a pack that starts in a scenario of its own is a game, whatever it
 * builds on. It is loaded without its tests, whose scenarios say nothing of that. */
static void find_game_of_mod(test_target *target) {
    faro_content *content = faro_content_load(&target->load, NULL);
    const faro_pack_info *game = content ? game_beneath(content) : NULL;
    if (game &&
        (!faro_default_scenario(content) || pack_is_among(faro_pack_of_game(content), "mods"))) {
        text_add(&target->game, "%s", game->id);
    }
    faro_content_destroy(content);
}

/* Loads the game with the mod that was named in its place, before those of --mod. */
static void load_as_mod(test_target *target) {
    faro_load_options *load = &target->load;
    size_t count = (size_t)load->mod_count++;
    target->mods = (const char **)resize_or_exit((void *)target->mods, count + 1, sizeof(char *));
    memmove((void *)(target->mods + 1), (const void *)target->mods, count * sizeof(char *));
    target->mods[0] = load->game;
    load->mods = target->mods;
    load->game = text_string(&target->game);
}

faro_suite *test_target_open(test_target *target, invocation *call, bool with_coverage) {
    faro_suite_options options = {.all = find_argument(call, OPTION_ALL) != NULL};
    target->load.coverage = with_coverage;
    target->mods = fill_load_options(call, &target->load);
    find_pack_around(target, call->game);
    if (target->folder.length > 0) {
        target->load.game = text_string(&target->folder);
    }
    flush_report(call);
    faro_suite *suite = faro_suite_open(&target->load, &options, call->report);
    /* A mod's tests may need its game's default scenario even to load. */
    if (!suite || game_beneath(faro_suite_content(suite))) {
        find_game_of_mod(target);
    }
    if (target->game.length == 0) {
        return suite;
    }
    faro_suite_destroy(suite);
    discard_report(call);
    load_as_mod(target);
    return faro_suite_open(&target->load, &options, call->report);
}

bool test_target_has(const test_target *target, const faro_test_info *test) {
    return target->path.length == 0 || lies_in(test->file, text_string(&target->path));
}

void test_target_free(test_target *target) {
    text_free(&target->folder);
    text_free(&target->path);
    text_free(&target->game);
    free((void *)target->mods);
}
