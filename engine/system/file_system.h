/* Reading files and folders. Paths are UTF-8, with forward slashes. */
#ifndef FARO_SYSTEM_FILE_SYSTEM_H
#define FARO_SYSTEM_FILE_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

typedef enum file_error {
    FILE_OK,
    FILE_MISSING,
    FILE_DENIED,
    FILE_IS_FOLDER,
    FILE_IS_SPECIAL, /* a pipe, a socket or a device */
    FILE_LINK_LOOP,
    FILE_NAME_TOO_LONG,
    FILE_BAD_NAME,
    FILE_IN_USE,
    FILE_TOO_LARGE,
    FILE_NO_MEMORY,
    FILE_DISK_FULL,
    FILE_READ_ONLY,
    FILE_NOT_FOLDER,
    FILE_BUSY,
    FILE_IN_SOURCE,
    FILE_FAILED
} file_error;

/* The reason, to follow "cannot read this file: ". */
const char *file_error_text(file_error error);
/* What errno says. */
file_error file_last_error(void);

/* All but `is_link` describe what a link leads to. */
typedef struct file_facts {
    file_error error; /* FILE_OK for an ordinary file, FILE_IS_FOLDER for a folder */
    bool is_link;
    unsigned permissions; /* as chmod takes them */
    uint64_t size;
    int64_t changed; /* in microseconds since 1970 */
} file_facts;

/* On the disk, for what is about to be written; a failure sets errno. The rest look in the host's
 * sources first. */
file_facts file_inspect(const char *path);
file_facts file_inspect_for(const faro_host *host, const char *path);

/* Reads an ordinary file of at most `limit` bytes, and never waits on a pipe. On success the
 * caller frees `bytes`, which a zero byte follows. */
file_error file_read(const faro_host *host, const char *path, size_t limit, char **bytes,
                     size_t *size);

typedef struct folder_listing {
    const char **names; /* in the order of strcmp, without "." and ".." */
    int count;
} folder_listing;

/* Fails with FILE_TOO_LARGE if the folder has more than `limit` entries. */
file_error folder_list(arena *memory, const char *path, int limit, folder_listing *listing);

/* Finds the absolute path, with no link in it, of something that exists. */
file_error file_real_path(arena *memory, const char *path, const char **real);
/* The real path of the running program. */
file_error file_of_executable(arena *memory, const char **path);
bool path_is_absolute(const char *path);
/* Writes the path, no longer than it was, with single forward slashes between its names and without
 * "." or "..". Returns false if it climbs above where it starts. */
bool path_simplify(char *simple, const char *path);

/* In microseconds since 1970. */
int64_t time_now(void);

/* Returns NULL if the variable is not set or is empty. */
const char *environment_get(const char *name);

#endif
