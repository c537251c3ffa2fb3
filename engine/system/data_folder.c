#include "system/data_folder.h"

#include <stdio.h>
#include <string.h>

#include "faro/system.h"
#include "system/conventions.h"
#include "system/packed_folder.h"

static file_error join(const faro_host *host, const char *root, const char *below,
                       const char *owner, const char *name, char **path) {
    size_t size = strlen(root) + strlen(below) + strlen(owner) + strlen(name) + sizeof "/";
    *path = memory_reserve(host, size);
    if (!*path) {
        return FILE_NO_MEMORY;
    }
    snprintf(*path, size, "%s%s%s/%s", root, below, owner, name);
    faro_path_from_user(*path);
    return FILE_OK;
}

static file_error find_folder(const faro_host *host, user_folder kind, const char *owner,
                              const char *name, char **path) {
    const char *chosen = environment_get("FARO_DATA");
    if (chosen) {
        return join(host, chosen, kind == USER_CACHE ? "/.cache" : "", "", name, path);
    }
    for (const folder_place *place = system_folder_places(kind); place->variable; place++) {
        const char *root = environment_get(place->variable);
        /* The XDG specification has a relative path ignored. */
        if (root && path_is_absolute(root)) {
            return join(host, root, place->below, owner, name, path);
        }
    }
    return FILE_MISSING;
}

file_error data_folder_find(const faro_host *host, const char *game_id, char **path) {
    arena memory = {.host = host};
    const char *packed = NULL;
    file_error error = packed_folder_find(&memory, &packed);
    arena_free(&memory);
    if (error == FILE_NO_MEMORY) {
        return error;
    }
    /* A player knows the game, and may never have heard of Faro. */
    return find_folder(host, USER_DATA, error ? "/faro" : "", game_id, path);
}

file_error cache_folder_find(const faro_host *host, const char *name, char **path) {
    return find_folder(host, USER_CACHE, "/faro", name, path);
}
