/* For POSIX. */
#include "system/cache_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/memory.h"

enum { FOLDER_MODE = 0700 };

static file_error make_folders(const faro_host *host, const char *path, size_t known, int *made) {
    char *above = memory_copy_text(host, path);
    if (!above) {
        return FILE_NO_MEMORY;
    }
    file_error error = FILE_OK;
    for (char *slash = above + known; !error && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(above, FOLDER_MODE) == 0) {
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
    *file = fopen(path, "wbx");
    if (*file) {
        return FILE_OK;
    }
    return errno == EEXIST || errno == ENOTDIR ? FILE_BUSY : file_last_error();
}

static file_error empty_below(int parent, const char *name) {
    int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0) {
        return file_last_error();
    }
    DIR *folder = fdopendir(descriptor);
    if (!folder) {
        close(descriptor);
        return FILE_NO_MEMORY;
    }
    file_error error = FILE_OK;
    for (const struct dirent *each; !error && (each = readdir(folder));) {
        if (strcmp(each->d_name, ".") == 0 || strcmp(each->d_name, "..") == 0 ||
            unlinkat(descriptor, each->d_name, 0) == 0) {
            continue;
        }
        error = empty_below(descriptor, each->d_name);
        if (!error && unlinkat(descriptor, each->d_name, AT_REMOVEDIR) != 0) {
            error = file_last_error();
        }
    }
    closedir(folder);
    return error;
}

file_error cache_folder_empty(const char *path) {
    return empty_below(AT_FDCWD, path);
}
