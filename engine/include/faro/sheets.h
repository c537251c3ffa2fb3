/* A pack's definitions as a table for spreadsheets, and back. docs/spreadsheets.md has the format.
 */
#ifndef FARO_SHEETS_H
#define FARO_SHEETS_H

#include "faro/content.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Valid only during the call that it is passed to. */
typedef struct faro_sheet_change {
    const char *id;
    const char *file;   /* within the pack */
    const char *column; /* empty for a new definition, whose fields follow */
    const char *before; /* JSON; empty if the field is added */
    const char *after;  /* JSON; empty if the field is removed */
} faro_sheet_change;

typedef struct faro_sheet_options {
    const char *path; /* of the CSV file */
    const char *pack; /* by default the mod that loads last, or without mods the game */
    const char *kind; /* by default the one that the table names, or else cards */
    /* '.' or ','. A comma makes an export use semicolons. An import needs it only for 1.234. */
    char decimal_mark;
    bool dry_run; /* an import does everything but write */
    /* Told of each change, once the import has succeeded. */
    void (*visit)(const faro_sheet_change *change, void *user);
    void *user;
} faro_sheet_options;

/* Writes the table. Returns how many definitions it has, or -1 after reporting an error. */
int faro_sheet_export(const faro_load_options *load, const faro_sheet_options *options,
                      faro_report *report);
/* Edits the pack's JSON files to agree with the table, if the game still loads then. Returns how
 * many files differ, or -1 after reporting an error. */
int faro_sheet_import(const faro_load_options *load, const faro_sheet_options *options,
                      faro_report *report);

#ifdef __cplusplus
}
#endif
#endif
