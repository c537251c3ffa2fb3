/* The functions of faro/system.h for paths that are the same on every system. */
#include <errno.h>
#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "system/conventions.h"
#include "system/disk.h"

static char *copy_of(const char *path) {
    char *copy = memory_copy_text(NULL, path);
    if (!copy) {
        errno = ENOMEM;
    }
    return copy;
}

char *faro_path_real(const char *path) {
    char real[DISK_PATH_SIZE];
    return disk_real_path(path, real) ? copy_of(real) : NULL;
}

char *faro_program_path(void) {
    char real[DISK_PATH_SIZE];
    return disk_program_path(real) ? copy_of(real) : NULL;
}

static char *find_program_in(const char *folder, size_t length, const char *name) {
    char path[DISK_PATH_SIZE];
    bool fits =
        length < sizeof path && (size_t)snprintf(path, sizeof path, "%.*s/%s%s", (int)length,
                                                 folder, name, faro_program_suffix()) < sizeof path;
    if (!fits || file_inspect(path).error || !disk_may_run(path)) {
        errno = ENOENT;
        return NULL;
    }
    faro_path_from_user(path);
    return copy_of(path);
}

char *faro_program_find(const char *folder, const char *name) {
    if (folder) {
        return find_program_in(folder, strlen(folder), name);
    }
    char *found = NULL;
    errno = ENOENT;
    for (const char *rest = faro_environment_get("PATH"); !found && rest && *rest;) {
        size_t length = strcspn(rest, system_path_separator());
        found = path_is_absolute(rest) ? find_program_in(rest, length, name) : NULL;
        rest += length + (rest[length] != '\0');
    }
    return found;
}

bool faro_path_is_absolute(const char *path) {
    return path_is_absolute(path);
}

bool faro_file_exists(const char *path) {
    file_facts facts = file_inspect(path);
    return facts.is_link || facts.error == FILE_OK || facts.error == FILE_IS_FOLDER ||
           facts.error == FILE_IS_SPECIAL;
}

bool faro_path_is_link(const char *path) {
    return file_inspect(path).is_link;
}

faro_path_info faro_path_inspect(const char *path) {
    file_facts facts = file_inspect(path);
    if (facts.error == FILE_OK) {
        return (faro_path_info){FARO_PATH_FILE, facts.size, facts.changed};
    }
    return (faro_path_info){facts.error == FILE_IS_FOLDER ? FARO_PATH_FOLDER : FARO_PATH_MISSING};
}

bool faro_folder_list(const char *path, faro_name_receiver *receive, void *listing) {
    arena memory = {.host = NULL};
    folder_listing found;
    file_error error = folder_list(&memory, path, INT_MAX, &found);
    int reason = error == FILE_NO_MEMORY ? ENOMEM : errno;
    for (int i = 0; i < found.count && receive(listing, found.names[i]); i++) {
    }
    arena_free(&memory);
    errno = reason;
    return !error;
}
