/* For POSIX. */
#include "system/file_system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

const char *file_error_text(file_error error) {
    static const char *const texts[] = {
        [FILE_OK] = "it is a file",
        [FILE_MISSING] = "it does not exist",
        [FILE_DENIED] = "permission is denied",
        [FILE_IS_FOLDER] = "it is a folder",
        [FILE_IS_SPECIAL] = "it is a pipe, a socket or a device, not an ordinary file",
        [FILE_LINK_LOOP] = "it is a symbolic link that leads in a loop",
        [FILE_NAME_TOO_LONG] = "its path is too long",
        [FILE_TOO_LARGE] = "it is too large",
        [FILE_NO_MEMORY] = "out of memory",
        [FILE_DISK_FULL] = "the disk is full, or a limit on the size of files was reached",
        [FILE_READ_ONLY] = "the disk is read-only",
        [FILE_NOT_FOLDER] = "a file is in the place of one of its folders",
        [FILE_BUSY] = "another program is writing in its folder, and has not finished",
        [FILE_FAILED] = "the system reported an input or output error",
    };
    return texts[error];
}

file_error file_last_error(void) {
    switch (errno) {
    case ENOENT:
    case ENOTDIR:
        return FILE_MISSING;
    case EACCES:
    case EPERM:
        return FILE_DENIED;
    case ELOOP:
        return FILE_LINK_LOOP;
    case ENAMETOOLONG:
        return FILE_NAME_TOO_LONG;
    case EOVERFLOW:
        return FILE_TOO_LARGE;
    case ENOMEM:
        return FILE_NO_MEMORY;
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return FILE_DISK_FULL;
    case EROFS:
        return FILE_READ_ONLY;
    case EISDIR:
        return FILE_IS_FOLDER;
    default:
        return FILE_FAILED;
    }
}

static int64_t microseconds(struct timespec moment) {
    return (int64_t)moment.tv_sec * 1000000 + moment.tv_nsec / 1000;
}

int64_t time_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return microseconds(now);
}

file_facts file_inspect(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0) {
        return (file_facts){.error = file_last_error()};
    }
    file_facts facts = {.is_link = S_ISLNK(status.st_mode)};
    if (facts.is_link && stat(path, &status) != 0) {
        facts.error = file_last_error();
    } else if (S_ISREG(status.st_mode)) {
        facts.size = (uint64_t)status.st_size;
        facts.changed = microseconds(status.st_mtim);
    } else {
        facts.error = S_ISDIR(status.st_mode) ? FILE_IS_FOLDER : FILE_IS_SPECIAL;
    }
    return facts;
}

/* Stops early if the file has shrunk since it was measured. */
static file_error read_up_to(int descriptor, char *bytes, size_t capacity, size_t *size) {
    *size = 0;
    while (*size < capacity) {
        ssize_t count = read(descriptor, bytes + *size, capacity - *size);
        if (count == 0) {
            break;
        }
        if (count > 0) {
            *size += (size_t)count;
        } else if (errno != EINTR) {
            return file_last_error();
        }
    }
    return FILE_OK;
}

file_error file_read(const char *path, size_t limit, char **bytes, size_t *size) {
    file_facts facts = file_inspect(path);
    if (facts.error || facts.size > limit) {
        return facts.error ? facts.error : FILE_TOO_LARGE;
    }
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return file_last_error();
    }
    char *buffer = malloc((size_t)facts.size + 1);
    file_error error =
        buffer ? read_up_to(descriptor, buffer, (size_t)facts.size, size) : FILE_NO_MEMORY;
    close(descriptor);
    if (error) {
        free(buffer);
        return error;
    }
    *bytes = buffer;
    return FILE_OK;
}

static int compare_names(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* The list has room up to the next power of two. */
static bool add_name(arena *memory, folder_listing *listing, const char *name) {
    size_t count = (size_t)listing->count;
    if ((count & (count - 1)) == 0) {
        const char **names = arena_allocate(memory, (count ? 2 * count : 1) * sizeof *names);
        if (!names) {
            return false;
        }
        for (size_t i = 0; i < count; i++) {
            names[i] = listing->names[i];
        }
        listing->names = names;
    }
    listing->names[count] = arena_copy_text(memory, name, strlen(name));
    listing->count++;
    return listing->names[count] != NULL;
}

static file_error read_names(arena *memory, DIR *folder, int limit, folder_listing *listing) {
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (!entry) {
            return errno ? file_last_error() : FILE_OK;
        }
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) {
            continue;
        }
        if (listing->count >= limit) {
            return FILE_TOO_LARGE;
        }
        if (!add_name(memory, listing, entry->d_name)) {
            return FILE_NO_MEMORY;
        }
    }
}

file_error folder_list(arena *memory, const char *path, int limit, folder_listing *listing) {
    *listing = (folder_listing){0};
    DIR *folder = opendir(path);
    if (!folder) {
        return file_last_error();
    }
    file_error error = read_names(memory, folder, limit, listing);
    closedir(folder);
    if (error) {
        *listing = (folder_listing){0};
    } else if (listing->count) {
        qsort(listing->names, (size_t)listing->count, sizeof *listing->names, compare_names);
    }
    return error;
}

file_error file_real_path(arena *memory, const char *path, const char **real) {
    char *resolved = realpath(path, NULL);
    if (!resolved) {
        return file_last_error();
    }
    *real = arena_copy_text(memory, resolved, strlen(resolved));
    free(resolved);
    return *real ? FILE_OK : FILE_NO_MEMORY;
}

/* POSIX has no call for this. Where there is no /proc, external/ has to be named. */
file_error file_of_executable(arena *memory, const char **path) {
    return file_real_path(memory, "/proc/self/exe", path);
}

bool path_is_absolute(const char *path) {
    return *path == '/';
}

const char *environment_get(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}
