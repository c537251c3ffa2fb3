/* The name of a save slot, and the name of its files. */
#ifndef FARO_RECORD_SAVE_NAME_H
#define FARO_RECORD_SAVE_NAME_H

#include "faro/record.h"

enum { SAVE_STEM_SIZE = 3 * FARO_SAVE_NAME_SIZE, AUTOSAVE_LIMIT = 999 };

typedef struct save_name {
    char text[FARO_SAVE_NAME_SIZE];
    /* Small letters, digits, ' ', '-' and '_', with any other byte as "%2f". So it is one file's
     * name on every system, and two names are the same slot only if their stems are equal. */
    char stem[SAVE_STEM_SIZE];
} save_name;

/* Returns false, after reporting, if the text cannot be a name. */
bool save_name_read(const char *text, save_name *name, faro_report *report);
/* The name that the start of a file's name stands for. Returns false if it stands for none. If the
 * result's stem is not that text, the slot's files would be named otherwise. */
bool save_name_from_stem(const char *stem, size_t length, save_name *name);

/* Autosaves are numbered from 1 to AUTOSAVE_LIMIT. */
save_name save_name_of_autosave(int number);
bool save_name_is_autosave(const save_name *name);

#endif
