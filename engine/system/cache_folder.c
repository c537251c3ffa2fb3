#include "system/cache_folder.h"

#include <errno.h>
#include <string.h>

#include "base/memory.h"
#include "system/disk.h"

static file_error make_folders(const faro_host *host, const char *path, size_t known, int *made) {
    char *above = memory_copy_text(host, path);
    if (!above) {
        return FILE_NO_MEMORY;
    }
    file_error error = FILE_OK;
    for (char *slash = above + known; !error && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (disk_make_folder(above, true)) {
            ++*made;
        } else if (errno != EEXIST) {
            error = errno == ENOTDIR ? FILE_BUSY : file_last_error();
        }
        *slash = '/';
    }
    faro_free(above);
    return error;
}

file_error cache_file_create(const faro_host *host, const char *path, size_t known, int *made,
                             FILE **file) {
    file_error error = make_folders(host, path, known, made);
    if (error) {
        return error;
    }
    *file = faro_file_open(path, "wbx");
    if (*file) {
        return FILE_OK;
    }
    return errno == EEXIST || errno == ENOTDIR ? FILE_BUSY : file_last_error();
}

file_error cache_folder_empty(const char *path) {
    return disk_empty_folder(path) ? FILE_OK : file_last_error();
}
