/* Texts that last as long as one packing does, and looking at the disk. */
#ifndef FARO_CLI_PACKING_PATHS_H
#define FARO_CLI_PACKING_PATHS_H

#include "text.h"

/* Zeroed, it is empty. It owns its items. */
typedef struct text_list {
    char **items;
    int count;
} text_list;

/* Returns the new item. */
char *list_add(text_list *list, const char *format, ...) FARO_PRINTF_LIKE(2, 3);
/* Adds a result of the library's, and frees it. NULL gives NULL, and adds nothing. */
char *list_adopt(text_list *list, char *result);
bool list_has(const text_list *list, const char *item);
void list_sort(text_list *list);
void list_free(text_list *list);
/* Adds each line of a text that is not empty. */
void list_add_lines(text_list *list, const char *lines);
/* Adds the names in a folder, in order. Sets errno if it fails. */
bool list_add_names(text_list *list, const char *folder);

bool is_file(const char *path);
bool is_folder(const char *path);
/* What follows the last slash. */
const char *name_in(const char *path);
/* The rest of `path` after `folder` and a slash; "" if they are the same; else NULL. */
const char *path_within(const char *folder, const char *path);
bool starts_with(const char *string, const char *start);
/* Whether one of the patterns, which have spaces between them, fits the name in any letter case.
 * A pattern may start or end with a star. */
bool name_fits(const char *name, const char *patterns);

#endif
