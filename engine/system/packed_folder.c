#include "system/packed_folder.h"

#include <string.h>

file_error packed_folder_find(arena *memory, const char **folder) {
    const char *program = NULL;
    file_error error = file_of_executable(memory, &program);
    if (error) {
        return error == FILE_NO_MEMORY ? error : FILE_MISSING;
    }
    size_t length = strlen(program);
    char *path = arena_allocate(memory, length + sizeof "/" PACKED_FILE_PATH);
    if (!path) {
        return FILE_NO_MEMORY;
    }
    memcpy(path, program, length + 1);
    for (int level = 0; level < 2 && strrchr(path, '/'); level++) {
        char *end = strrchr(path, '/');
        memcpy(end, "/" PACKED_FILE_PATH, sizeof "/" PACKED_FILE_PATH);
        bool is_there = file_inspect(path).error == FILE_OK;
        *end = '\0';
        if (is_there) {
            *folder = path;
            return FILE_OK;
        }
    }
    return FILE_MISSING;
}
