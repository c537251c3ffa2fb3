/* The files that an operand stands for, which may be a folder. */
#ifndef FARO_CLI_OPERAND_FILES_H
#define FARO_CLI_OPERAND_FILES_H

#include "invocation.h"

typedef struct file_search {
    const char *extension; /* with its dot, in any case. Other names are passed over */
    bool looks_deeper;     /* into the folders inside, but not through links */
    void (*take)(const char *path, void *user);
    void *user;
} file_search;

/* Takes the path itself unless it is a folder, and else its files in the order of their names, but
 * for hidden ones. Returns how many it took, or -1 after an error if a folder cannot be read. */
int take_operand_files(invocation *call, const char *path, const file_search *search);

#endif
