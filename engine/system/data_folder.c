#include "system/data_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

file_error data_folder_find(const char *game_id, char **path) {
    /* The XDG specification has a relative path ignored. */
    static const struct {
        const char *variable;
        const char *below;
        bool may_be_relative;
    } places[] = {
        {"FARO_DATA", "", true},
        {"XDG_DATA_HOME", "/faro", false},
        {"HOME", "/.local/share/faro", false},
    };
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        const char *root = environment_get(places[i].variable);
        if (!root || !(places[i].may_be_relative || path_is_absolute(root))) {
            continue;
        }
        size_t size = strlen(root) + strlen(places[i].below) + strlen(game_id) + sizeof "/";
        *path = malloc(size);
        if (!*path) {
            return FILE_NO_MEMORY;
        }
        snprintf(*path, size, "%s%s/%s", root, places[i].below, game_id);
        return FILE_OK;
    }
    return FILE_MISSING;
}
