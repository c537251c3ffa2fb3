/* The paths that a host's file sources have in place of the disk. */
#ifndef FARO_SYSTEM_FILE_SOURCE_H
#define FARO_SYSTEM_FILE_SOURCE_H

#include "system/file_system.h"

enum { SOURCE_PATH_SIZE = 4096 };

typedef struct source_path {
    const faro_file_source *source;
    char inner[SOURCE_PATH_SIZE]; /* as the source's functions get it */
    file_facts facts;             /* a path that climbs out of the root is missing */
} source_path;

/* The source that has the path, or NULL for the disk. `host` may be NULL. */
const faro_file_source *source_of(const faro_host *host, const char *path);
/* Returns false if the path is the disk's. */
bool source_find(const faro_host *host, const char *path, source_path *found);

#endif
