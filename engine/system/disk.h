/* The system's calls for files, on which the rest of this folder builds. posix/ and windows/ each
 * have them. Paths are UTF-8, and a call that fails sets errno. */
#ifndef FARO_SYSTEM_DISK_H
#define FARO_SYSTEM_DISK_H

#include "faro/system.h"
#include "system/file_system.h"

enum { DISK_PATH_SIZE = 4096, DISK_USUAL_PERMISSIONS = 0666 };

/* Each of these four gives a descriptor, or -1. This one's reads do not wait on a pipe. */
int disk_open_to_read(const char *path);
int disk_open_device(const char *path);
/* Makes the file if need be. Before writing, say by disk_cut where it is to go on. */
int disk_open_to_append(const char *path);
/* Fails with EEXIST if anything has the path. */
int disk_create(const char *path, unsigned permissions);
/* Stops early at the end of the file. `size` gets how many bytes were read. */
bool disk_read(int descriptor, char *bytes, size_t capacity, size_t *size);
bool disk_write(int descriptor, const char *bytes, size_t size);
/* Drops all but the first `size` bytes. The next write goes after them. */
bool disk_cut(int descriptor, size_t size);
/* Returns when what was written is on the disk. */
bool disk_synchronise(int descriptor);
bool disk_close(int descriptor);

/* Whether this process may write a file of that size. */
bool disk_allows_size(size_t size);
bool disk_may_write(const char *path);
bool disk_may_run(const char *path);
/* Removes anything but a folder. */
bool disk_unlink(const char *path);
/* Gives a file a second name. */
bool disk_link(const char *path, const char *second);
bool disk_make_folder(const char *path, bool for_user_alone);
/* Returns when the names in the folder are on the disk. */
bool disk_synchronise_folder(intptr_t folder);
/* The same for the name of a folder, as far as it can. */
void disk_synchronise_name(const char *path);
/* Removes what is in a folder. Links are removed, not followed. */
bool disk_empty_folder(const char *path);
/* In any order, perhaps with "." and "..". It is no failure if `receive` wants no more. */
bool disk_list(const char *path, faro_name_receiver *receive, void *listing);
bool disk_real_path(const char *path, char real[DISK_PATH_SIZE]);
bool disk_program_path(char real[DISK_PATH_SIZE]);
/* How much of the path names a root that cannot be made, such as "/" or "C:/"; 0 if none does. */
size_t disk_root_length(const char *path);

/* Keeps others that ask out of a folder. Fails with EBUSY after waiting that long. The thread that
 * locks must unlock. */
bool disk_lock_folder(const char *path, int milliseconds, intptr_t *folder);
void disk_unlock_folder(intptr_t folder);

#endif
