#include "system/data_folder.h"

#include <stdio.h>
#include <string.h>

#include "system/packed_folder.h"

enum { PLACE_COUNT = 3 };

typedef struct folder_place {
    const char *variable;
    const char *below;
    bool may_be_relative; /* the XDG specification has a relative path ignored */
} folder_place;

static file_error find_folder(const faro_host *host, const folder_place places[PLACE_COUNT],
                              const char *name, char **path) {
    for (int i = 0; i < PLACE_COUNT; i++) {
        const char *root = environment_get(places[i].variable);
        if (!root || !(places[i].may_be_relative || path_is_absolute(root))) {
            continue;
        }
        size_t size = strlen(root) + strlen(places[i].below) + strlen(name) + sizeof "/";
        *path = memory_reserve(host, size);
        if (!*path) {
            return FILE_NO_MEMORY;
        }
        snprintf(*path, size, "%s%s/%s", root, places[i].below, name);
        return FILE_OK;
    }
    return FILE_MISSING;
}

file_error data_folder_find(const faro_host *host, const char *game_id, char **path) {
    static const folder_place places[PLACE_COUNT] = {
        {"FARO_DATA", "", true},
        {"XDG_DATA_HOME", "/faro", false},
        {"HOME", "/.local/share/faro", false},
    };
    /* A player knows the game, and may never have heard of Faro. */
    static const folder_place packed_places[PLACE_COUNT] = {
        {"FARO_DATA", "", true},
        {"XDG_DATA_HOME", "", false},
        {"HOME", "/.local/share", false},
    };
    arena memory = {.host = host};
    const char *packed = NULL;
    file_error error = packed_folder_find(&memory, &packed);
    arena_free(&memory);
    if (error == FILE_NO_MEMORY) {
        return error;
    }
    return find_folder(host, error ? places : packed_places, game_id, path);
}

file_error cache_folder_find(const faro_host *host, const char *name, char **path) {
    static const folder_place places[PLACE_COUNT] = {
        {"FARO_DATA", "/.cache", true},
        {"XDG_CACHE_HOME", "/faro", false},
        {"HOME", "/.cache/faro", false},
    };
    return find_folder(host, places, name, path);
}
