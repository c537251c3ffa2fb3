/* The files of a new mod or game, made from the folders of tools/templates. */
#ifndef FARO_CLI_SCAFFOLD_H
#define FARO_CLI_SCAFFOLD_H

#include "invocation.h"

enum { MOST_BLANKS = 12 };

/* "@ID@" in a template is the blank ID. */
typedef struct blank {
    const char *name;
    text value;
    bool is_code; /* it is written as it stands, and not escaped for the type of the file */
} blank;

typedef struct planned_file {
    text path;
    const char *source; /* NULL if the caller writes it */
} planned_file;

/* Zeroed but for the first two, it is empty. */
typedef struct scaffold {
    invocation *call;
    const char *folder;
    blank blanks[MOST_BLANKS];
    int blank_count;
    planned_file *files;
    int file_count;
    text *new_folders; /* that writing made, the outermost first */
    int new_folder_count;
} scaffold;

/* The value of a new blank, for the caller to write. */
text *scaffold_blank(scaffold *made, const char *name, bool is_code);
/* Plans the files of a template's folder. `inner` is "", or a folder of the result with a slash. */
void scaffold_add(scaffold *made, const char *layer, const char *inner);
/* Plans the settings and schemas for editors. write_schemas is left to the caller. */
void scaffold_add_editors(scaffold *made, const char *inner);
/* Plans a file that the caller will write. */
void scaffold_reserve(scaffold *made, const char *inner, const char *path);

/* Writes the planned files, and then calls `finish` to write the reserved ones. Returns false after
 * an error, such as that one of them exists, and the disk is then as it was. */
bool scaffold_write(scaffold *made, bool (*finish)(scaffold *made, const void *user),
                    const void *user);
void scaffold_free(scaffold *made);

#endif
