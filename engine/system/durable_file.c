/* For POSIX, with flock. */
#include "system/durable_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/memory.h"
#include "system/file_source.h"

enum {
    FOLDER_MODE = 0700,
    FILE_MODE = 0666,
    LOCK_ATTEMPTS = 2500,
    LOCK_PAUSE_NANOSECONDS = 2000000
};

/* Some file systems cannot do this for a folder, and say EINVAL. */
static file_error synchronise(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL ? FILE_OK : file_last_error();
}

/* A new folder outlives a power cut only once the folder above it is on the disk. */
static void synchronise_parent(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        return;
    }
    int parent = openat(folder, "..", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (parent >= 0) {
        synchronise(parent);
        close(parent);
    }
    close(folder);
}

static file_error make_one_folder(const char *path) {
    if (file_inspect(path).error == FILE_IS_FOLDER) {
        return FILE_OK;
    }
    if (mkdir(path, FOLDER_MODE) == 0) {
        synchronise_parent(path);
        return FILE_OK;
    }
    if (errno != EEXIST) {
        return file_last_error();
    }
    return file_inspect(path).error == FILE_IS_FOLDER ? FILE_OK : FILE_NOT_FOLDER;
}

file_error folder_make(const faro_host *host, const char *path) {
    if (source_of(host, path)) {
        return FILE_IN_SOURCE;
    }
    if (file_inspect(path).error == FILE_IS_FOLDER) {
        return FILE_OK;
    }
    char *above = memory_copy_text(host, path);
    if (!above) {
        return FILE_NO_MEMORY;
    }
    file_error error = FILE_OK;
    for (size_t i = 0; !error && path[i] != '\0'; i++) {
        if (i > 0 && path[i] == '/') {
            above[i] = '\0';
            error = make_one_folder(above);
            above[i] = '/';
        }
    }
    faro_free(above);
    return error ? error : make_one_folder(path);
}

file_error folder_lock_take(const char *path, folder_lock *lock) {
    lock->descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock->descriptor < 0) {
        return errno == ENOTDIR ? FILE_NOT_FOLDER : file_last_error();
    }
    for (int attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
        /* Saving without a lock, on a file system that has none, is better than not saving. */
        if (flock(lock->descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            return FILE_OK;
        }
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NANOSECONDS}, NULL);
    }
    folder_lock_release(lock);
    return FILE_BUSY;
}

void folder_lock_release(folder_lock *lock) {
    close(lock->descriptor);
    lock->descriptor = -1;
}

static file_error write_all(int descriptor, const char *bytes, size_t size) {
    /* A write past this limit would end the process, by SIGXFSZ. */
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && size > limit.rlim_cur) {
        return FILE_DISK_FULL;
    }
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (written == 0 || errno != EINTR) {
            return written == 0 ? FILE_FAILED : file_last_error();
        }
    }
    return FILE_OK;
}

/* A leftover is removed and not opened, since it could be a link to something else. */
static file_error write_draft(const char *draft, const char *bytes, size_t size) {
    unlink(draft);
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE);
    if (descriptor < 0) {
        return file_last_error();
    }
    file_error error = write_all(descriptor, bytes, size);
    if (!error) {
        error = synchronise(descriptor);
    }
    if (close(descriptor) != 0 && !error) {
        error = file_last_error();
    }
    return error;
}

/* A second name for the file, so that `path` is never missing. */
static file_error keep_previous(const char *path, const char *previous) {
    if (file_inspect(path).error == FILE_MISSING) {
        return FILE_OK;
    }
    if (unlink(previous) != 0 && errno != ENOENT) {
        return file_last_error();
    }
    return link(path, previous) == 0 || rename(path, previous) == 0 ? FILE_OK : file_last_error();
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
    if (!error && rename(draft, path) != 0) {
        error = file_last_error();
    }
    if (error) {
        unlink(draft);
    }
    faro_free(draft);
    return error ? error : synchronise(lock->descriptor);
}

file_error file_remove(const folder_lock *lock, const char *path) {
    if (unlink(path) != 0) {
        return errno == ENOENT ? FILE_OK : file_last_error();
    }
    return synchronise(lock->descriptor);
}
