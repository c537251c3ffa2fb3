/* The files that tell an editor what a game's content can say. */
#ifndef FARO_CLI_SCHEMA_H
#define FARO_CLI_SCHEMA_H

#include "invocation.h"

enum { SCHEMA_FILE_COUNT = 4 };

extern const char *const schema_files[SCHEMA_FILE_COUNT];

/* Writes them for the loaded content, and makes the folder. Returns false after an error. */
bool write_schemas(invocation *call, const char *folder);
/* Writes a file, and makes the folders above it. Returns false after an error. */
bool write_text_file(invocation *call, const char *path, const char *contents, bool replaces);

#endif
