/* Writing a file without ever losing the one that is there. */
#ifndef FARO_SYSTEM_OUTPUT_FILE_H
#define FARO_SYSTEM_OUTPUT_FILE_H

#include "faro/host.h"

/* A new file is written in place, so that it holds all that was written if the program dies. An
 * existing one is replaced, in one step, by a draft that was written beside it. A pipe or a device
 * is just written to. Missing folders are made. */
typedef struct output_file output_file;

/* Returns NULL on failure, and sets `problem` to the reason. */
output_file *output_file_open(const faro_host *host, const char *path, const char **problem);
/* The same, but a new file too is written as a draft, so that nobody finds half of it. */
output_file *output_file_open_whole(const faro_host *host, const char *path, const char **problem);
/* Nothing is buffered. After a failure it does nothing, and output_file_close gives the reason. */
void output_file_write(output_file *file, const char *bytes, size_t size);
/* Ends the writing, and replaces nothing yet. Returns NULL if all is on the disk; else the reason.
 */
const char *output_file_finish(output_file *file);
/* Frees the file. Returns NULL on success; else the reason, and the path is as it was before. */
const char *output_file_close(output_file *file);
/* Frees the file, and leaves the path as it was before. */
void output_file_abandon(output_file *file);

#endif
