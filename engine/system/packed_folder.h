/* Telling whether the running program is a game that `faro pack` made. */
#ifndef FARO_SYSTEM_PACKED_FOLDER_H
#define FARO_SYSTEM_PACKED_FOLDER_H

#include "system/file_system.h"

/* In the packed folder. */
#define PACKED_FILE_PATH "external/packed.json"

/* The folder that has that file: the program's own, or the one above it. FILE_MISSING if neither.
 */
file_error packed_folder_find(arena *memory, const char **folder);

#endif
