/* The ready-made file source: a list of files in memory. */
#include <string.h>

#include "system/file_source.h"

/* What follows the folder in the file's path, or NULL if the file is not below it. */
static const char *below(const char *folder, const faro_memory_file *file) {
    size_t length = strlen(folder);
    if (!length) {
        return file->path;
    }
    bool is_below = strncmp(file->path, folder, length) == 0 && file->path[length] == '/';
    return is_below ? file->path + length + 1 : NULL;
}

static faro_path_info inspect(const void *user, const char *path) {
    for (const faro_memory_file *file = user; file->path; file++) {
        if (strcmp(file->path, path) == 0) {
            return (faro_path_info){.kind = FARO_PATH_FILE, .size = file->size};
        }
        if (below(path, file)) {
            return (faro_path_info){.kind = FARO_PATH_FOLDER};
        }
    }
    return (faro_path_info){.kind = *path ? FARO_PATH_MISSING : FARO_PATH_FOLDER};
}

static bool read_file(const void *user, const char *path, void *bytes, size_t size) {
    for (const faro_memory_file *file = user; file->path; file++) {
        if (file->size == size && strcmp(file->path, path) == 0) {
            return !size || memcpy(bytes, file->bytes, size);
        }
    }
    return false;
}

static bool list(const void *user, const char *path, faro_name_receiver *receive, void *listing) {
    char name[SOURCE_PATH_SIZE];
    for (const faro_memory_file *file = user; file->path; file++) {
        const char *rest = below(path, file);
        if (!rest) {
            continue;
        }
        size_t length = strcspn(rest, "/");
        if (length >= sizeof name) {
            return false;
        }
        memcpy(name, rest, length);
        name[length] = '\0';
        if (!receive(listing, name)) {
            break;
        }
    }
    return true;
}

faro_file_source faro_memory_source(const char *root, const faro_memory_file *files) {
    return (faro_file_source){root, files, inspect, read_file, list};
}
