/* Files that can be made again, so that nothing waits for them to reach the disk. */
#ifndef FARO_SYSTEM_CACHE_FOLDER_H
#define FARO_SYSTEM_CACHE_FOLDER_H

#include <stdio.h>

#include "system/file_system.h"

/* Makes the folders that `path` names after its first `known` bytes, and adds to `made` how many
 * were new. Then creates the file, which must not exist: FILE_BUSY if it does. The caller closes.
 */
file_error cache_file_create(const faro_host *host, const char *path, size_t known, int *made,
                             FILE **file);

/* Removes what is in a folder. Links are removed, not followed. */
file_error cache_folder_empty(const char *path);

#endif
