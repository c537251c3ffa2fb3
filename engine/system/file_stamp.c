#include "system/file_stamp.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/letter_case.h"
#include "system/file_system.h"

/* Links may lead in a circle, so the walk has limits. */
enum { MAX_DEPTH = 32, MAX_ENTRIES = 100000, PATH_SIZE = 4096 };

typedef struct stamp_walk {
    arena memory;
    char path[PATH_SIZE];
    int entries_left;
    uint64_t stamp;
} stamp_walk;

static bool has_pack_ending(const char *path) {
    static const char *const endings[] = {".json", ".lua", ".po",  ".zip", ".svg", ".png", ".jpg",
                                          ".jpeg", ".ogg", ".wav", ".ttf", ".otf", ".ttc"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < sizeof endings / sizeof *endings; i++) {
        if (compare_ignoring_case(ending, endings[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void visit(stamp_walk *walk, int depth) {
    size_t length = strlen(walk->path);
    file_facts facts = file_inspect_for(walk->memory.host, walk->path);
    if (facts.error == FILE_OK && (depth == 0 || has_pack_ending(walk->path))) {
        uint64_t file = hash_combine(hash_text(walk->path, length), facts.size);
        walk->stamp = hash_combine(walk->stamp, hash_combine(file, (uint64_t)facts.changed));
    }
    folder_listing listing;
    if (facts.error != FILE_IS_FOLDER || depth == MAX_DEPTH ||
        folder_list(&walk->memory, walk->path, walk->entries_left, &listing) != FILE_OK) {
        return;
    }
    walk->entries_left -= listing.count;
    size_t room = sizeof walk->path - length;
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        if (name[0] != '.' && (size_t)snprintf(walk->path + length, room, "/%s", name) < room) {
            visit(walk, depth + 1);
        }
    }
}

uint64_t file_stamp(const faro_host *host, const char *path) {
    stamp_walk walk = {.memory.host = host, .entries_left = MAX_ENTRIES};
    (void)snprintf(walk.path, sizeof walk.path, "%s", path);
    visit(&walk, 0);
    arena_free(&walk.memory);
    return walk.stamp;
}
