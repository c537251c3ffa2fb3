/* A number that changes when a file of a pack does. */
#ifndef FARO_SYSTEM_FILE_STAMP_H
#define FARO_SYSTEM_FILE_STAMP_H

#include "faro/host.h"

/* Covers the name, size and time of a file, or of those in a folder at any depth. Hidden files and
 * those of a type that no pack uses, such as an editor's drafts and replays, do not count. */
uint64_t file_stamp(const faro_host *host, const char *path);

#endif
