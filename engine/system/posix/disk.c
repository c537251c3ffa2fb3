/* Files, with POSIX and flock. */
#include "system/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_PAUSE_MILLISECONDS = 2, FOLDER_FLAGS = O_RDONLY | O_DIRECTORY | O_CLOEXEC };

_Static_assert(DISK_PATH_SIZE >= PATH_MAX, "realpath fills up to PATH_MAX");

file_facts file_inspect(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0) {
        return (file_facts){.error = file_last_error()};
    }
    file_facts facts = {.is_link = S_ISLNK(status.st_mode)};
    if (facts.is_link && stat(path, &status) != 0) {
        facts.error = file_last_error();
    } else if (S_ISREG(status.st_mode)) {
        facts.permissions = status.st_mode & 0777;
        facts.size = (uint64_t)status.st_size;
        facts.changed = (int64_t)status.st_mtim.tv_sec * 1000000 + status.st_mtim.tv_nsec / 1000;
    } else {
        facts.error = S_ISDIR(status.st_mode) ? FILE_IS_FOLDER : FILE_IS_SPECIAL;
    }
    return facts;
}

const char *faro_errno_text(int reason) {
    return strerror(reason);
}

FILE *faro_file_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

int disk_open_to_read(const char *path) {
    return open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

int disk_open_device(const char *path) {
    return open(path, O_WRONLY | O_CLOEXEC);
}

int disk_open_to_append(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, (mode_t)DISK_USUAL_PERMISSIONS);
}

int disk_create(const char *path, unsigned permissions) {
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, (mode_t)permissions);
}

bool disk_read(int descriptor, char *bytes, size_t capacity, size_t *size) {
    *size = 0;
    while (*size < capacity) {
        ssize_t count = read(descriptor, bytes + *size, capacity - *size);
        if (count == 0) {
            break;
        }
        if (count > 0) {
            *size += (size_t)count;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool disk_write(int descriptor, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (written == 0 || errno != EINTR) {
            errno = written == 0 ? EIO : errno;
            return false;
        }
    }
    return true;
}

/* Some file systems cannot do this for a folder, and say EINVAL. */
bool disk_cut(int descriptor, size_t size) {
    return ftruncate(descriptor, (off_t)size) == 0;
}

bool disk_synchronise(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL;
}

bool disk_close(int descriptor) {
    return close(descriptor) == 0;
}

/* A write past this limit would end the process, by SIGXFSZ. */
bool disk_allows_size(size_t size) {
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) != 0 || size <= limit.rlim_cur;
}

bool disk_may_write(const char *path) {
    return access(path, W_OK) == 0;
}

bool disk_may_run(const char *path) {
    return access(path, X_OK) == 0;
}

bool faro_file_allow_running(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 &&
           chmod(path, (status.st_mode & 0777) | (status.st_mode & 0444) >> 2) == 0;
}

bool disk_unlink(const char *path) {
    return unlink(path) == 0;
}

bool faro_file_remove(const char *path) {
    return remove(path) == 0;
}

bool faro_file_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool disk_link(const char *path, const char *second) {
    return link(path, second) == 0;
}

bool disk_make_folder(const char *path, bool for_user_alone) {
    return mkdir(path, for_user_alone ? 0700 : 0777) == 0;
}

bool disk_synchronise_folder(intptr_t folder) {
    return disk_synchronise((int)folder);
}

void disk_synchronise_name(const char *path) {
    int folder = open(path, FOLDER_FLAGS);
    if (folder < 0) {
        return;
    }
    int parent = openat(folder, "..", FOLDER_FLAGS);
    if (parent >= 0) {
        (void)disk_synchronise(parent);
        close(parent);
    }
    close(folder);
}

static bool close_folder(DIR *folder, bool succeeded) {
    int reason = errno;
    closedir(folder);
    errno = reason;
    return succeeded;
}

static bool empty_below(int parent, const char *name) {
    int descriptor = openat(parent, name, FOLDER_FLAGS | O_NOFOLLOW);
    if (descriptor < 0) {
        return false;
    }
    DIR *folder = fdopendir(descriptor);
    if (!folder) {
        close(descriptor);
        errno = ENOMEM;
        return false;
    }
    bool emptied = true;
    for (const struct dirent *each; emptied && (each = readdir(folder));) {
        emptied = strcmp(each->d_name, ".") == 0 || strcmp(each->d_name, "..") == 0 ||
                  unlinkat(descriptor, each->d_name, 0) == 0 ||
                  (empty_below(descriptor, each->d_name) &&
                   unlinkat(descriptor, each->d_name, AT_REMOVEDIR) == 0);
    }
    return close_folder(folder, emptied);
}

bool disk_empty_folder(const char *path) {
    return empty_below(AT_FDCWD, path);
}

bool disk_list(const char *path, faro_name_receiver *receive, void *listing) {
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    const struct dirent *entry = NULL;
    do {
        errno = 0;
        entry = readdir(folder);
    } while (entry && receive(listing, entry->d_name));
    return close_folder(folder, entry || errno == 0);
}

bool disk_real_path(const char *path, char real[DISK_PATH_SIZE]) {
    return realpath(path, real) != NULL;
}

/* POSIX has no call for this. Where there is no /proc, external/ has to be named. */
bool disk_program_path(char real[DISK_PATH_SIZE]) {
    return disk_real_path("/proc/self/exe", real);
}

size_t disk_root_length(const char *path) {
    return *path == '/';
}

/* NOLINTNEXTLINE(readability-non-const-parameter): on Windows it writes. */
void faro_path_from_user(char *path) {
    (void)path;
}

bool disk_lock_folder(const char *path, int milliseconds, intptr_t *folder) {
    int descriptor = open(path, FOLDER_FLAGS);
    *folder = descriptor;
    if (descriptor < 0) {
        return false;
    }
    for (int waited = 0; waited < milliseconds; waited += LOCK_PAUSE_MILLISECONDS) {
        /* Saving without a lock, on a file system that has none, is better than not saving. */
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            return true;
        }
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_MILLISECONDS * 1000000L}, NULL);
    }
    close(descriptor);
    *folder = -1;
    errno = EBUSY;
    return false;
}

void disk_unlock_folder(intptr_t folder) {
    close((int)folder);
}
