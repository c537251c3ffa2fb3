/* Where a user's saves and profile are kept. */
#ifndef FARO_SYSTEM_DATA_FOLDER_H
#define FARO_SYSTEM_DATA_FOLDER_H

#include "system/file_system.h"

/* Gives FILE_MISSING if the environment names no such place. Makes nothing. On success the caller
 * frees `path`. */
file_error data_folder_find(const faro_host *host, const char *game_id, char **path);
/* The same for a folder of files that can be made again. */
file_error cache_folder_find(const faro_host *host, const char *name, char **path);

#endif
