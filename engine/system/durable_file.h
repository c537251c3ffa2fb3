/* Changing files so that a killed process, a power cut or a full disk leaves the old or the new. */
#ifndef FARO_SYSTEM_DURABLE_FILE_H
#define FARO_SYSTEM_DURABLE_FILE_H

#include "system/file_system.h"

/* Makes a folder, and those above it, for the user alone. It may exist already. */
file_error folder_make(const faro_host *host, const char *path);
/* The same with the usual permissions, for what the user asked for and may pass on. */
file_error folder_make_for_output(const faro_host *host, const char *path);
/* Makes those above such a file. It sets errno if it fails. */
file_error folder_make_above(const faro_host *host, const char *path);

/* Keeps other processes and threads that ask for it out of a folder. The system gives it up if the
 * process dies. */
typedef struct folder_lock {
    intptr_t folder;
} folder_lock;

/* Waits a few seconds at most, and then gives FILE_BUSY. On success the same thread unlocks. */
file_error folder_lock_take(const char *path, folder_lock *lock);
void folder_lock_release(folder_lock *lock);

/* What is added to a path for the file that is being written. */
#define DRAFT_SUFFIX ".part"

/* Replaces or makes the file at `path` in one step, and returns when it is on the disk. Unless
 * `previous` is NULL, the file that was there is kept under that path, in place of any other.
 * Both are in the locked folder; the lock is what makes it safe to reuse the draft that a killed
 * write left. If the bytes cannot be written, both files are as they were.
 *
 * Where there are no hard links, a kill can leave the old file at `previous` and none at `path`. */
file_error file_replace(const faro_host *host, const folder_lock *lock, const char *path,
                        const char *previous, const char *bytes, size_t size);

/* A file that does not exist counts as removed. */
file_error file_remove(const folder_lock *lock, const char *path);

#endif
