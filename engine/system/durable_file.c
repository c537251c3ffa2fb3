#include "system/durable_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "system/disk.h"
#include "system/file_source.h"

enum { LOCK_MILLISECONDS = 5000 };

static file_error outcome_of(bool succeeded) {
    return succeeded ? FILE_OK : file_last_error();
}

static file_error make_one_folder(const char *path, bool holds_user_data) {
    if (file_inspect(path).error == FILE_IS_FOLDER) {
        return FILE_OK;
    }
    if (disk_make_folder(path, holds_user_data)) {
        if (holds_user_data) {
            disk_synchronise_name(path);
        }
        return FILE_OK;
    }
    if (errno != EEXIST) {
        return file_last_error();
    }
    if (file_inspect(path).error == FILE_IS_FOLDER) {
        return FILE_OK;
    }
    errno = ENOTDIR;
    return FILE_NOT_FOLDER;
}

static file_error make_folders(const faro_host *host, const char *path, bool holds_user_data) {
    if (file_inspect(path).error == FILE_IS_FOLDER) {
        return FILE_OK;
    }
    char *above = memory_copy_text(host, path);
    if (!above) {
        errno = ENOMEM;
        return FILE_NO_MEMORY;
    }
    faro_path_from_user(above);
    file_error error = FILE_OK;
    for (size_t i = disk_root_length(above); !error && above[i] != '\0'; i++) {
        if (above[i] == '/') {
            above[i] = '\0';
            error = make_one_folder(above, holds_user_data);
            above[i] = '/';
        }
    }
    faro_free(above);
    return error ? error : make_one_folder(path, holds_user_data);
}

file_error folder_make(const faro_host *host, const char *path) {
    return source_of(host, path) ? FILE_IN_SOURCE : make_folders(host, path, true);
}

file_error folder_make_for_output(const faro_host *host, const char *path) {
    return source_of(host, path) ? FILE_IN_SOURCE : make_folders(host, path, false);
}

bool faro_folder_make(const char *path) {
    return make_folders(NULL, path, false) == FILE_OK;
}

file_error folder_make_above(const faro_host *host, const char *path) {
    char *above = memory_copy_text(host, path);
    if (!above) {
        errno = ENOMEM;
        return FILE_NO_MEMORY;
    }
    faro_path_from_user(above);
    char *slash = strrchr(above + disk_root_length(above), '/');
    file_error error = FILE_OK;
    if (slash) {
        *slash = '\0';
        error = make_folders(host, above, false);
    }
    int reason = errno;
    faro_free(above);
    errno = reason;
    return error;
}

bool faro_folder_make_above(const char *path) {
    return folder_make_above(NULL, path) == FILE_OK;
}

file_error folder_lock_take(const char *path, folder_lock *lock) {
    if (disk_lock_folder(path, LOCK_MILLISECONDS, &lock->folder)) {
        return FILE_OK;
    }
    return errno == EBUSY ? FILE_BUSY : errno == ENOTDIR ? FILE_NOT_FOLDER : file_last_error();
}

void folder_lock_release(folder_lock *lock) {
    disk_unlock_folder(lock->folder);
    lock->folder = -1;
}

/* A leftover is removed and not opened, since it could be a link to something else. */
static file_error write_draft(const char *draft, const char *bytes, size_t size) {
    if (!disk_allows_size(size)) {
        return FILE_DISK_FULL;
    }
    (void)disk_unlink(draft);
    int descriptor = disk_create(draft, DISK_USUAL_PERMISSIONS);
    if (descriptor < 0) {
        return file_last_error();
    }
    file_error error =
        outcome_of(disk_write(descriptor, bytes, size) && disk_synchronise(descriptor));
    if (!disk_close(descriptor) && !error) {
        error = file_last_error();
    }
    return error;
}

/* A second name for the file, so that `path` is never missing. */
static file_error keep_previous(const char *path, const char *previous) {
    if (file_inspect(path).error == FILE_MISSING) {
        return FILE_OK;
    }
    if (!disk_unlink(previous) && errno != ENOENT) {
        return file_last_error();
    }
    return outcome_of(disk_link(path, previous) || faro_file_rename(path, previous));
}

file_error file_replace(const faro_host *host, const folder_lock *lock, const char *path,
                        const char *previous, const char *bytes, size_t size) {
    size_t draft_size = strlen(path) + sizeof DRAFT_SUFFIX;
    char *draft = memory_reserve(host, draft_size);
    if (!draft) {
        return FILE_NO_MEMORY;
    }
    snprintf(draft, draft_size, "%s" DRAFT_SUFFIX, path);
    file_error error = write_draft(draft, bytes, size);
    if (!error && previous) {
        error = keep_previous(path, previous);
    }
    if (!error && !faro_file_rename(draft, path)) {
        error = file_last_error();
    }
    if (error) {
        (void)disk_unlink(draft);
    }
    faro_free(draft);
    return error ? error : outcome_of(disk_synchronise_folder(lock->folder));
}

file_error file_remove(const folder_lock *lock, const char *path) {
    if (!disk_unlink(path)) {
        return errno == ENOENT ? FILE_OK : file_last_error();
    }
    return outcome_of(disk_synchronise_folder(lock->folder));
}
