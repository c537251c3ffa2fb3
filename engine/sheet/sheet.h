/* The definitions of one kind in one pack, as its JSON files have them before any patch. */
#ifndef FARO_SHEET_SHEET_H
#define FARO_SHEET_SHEET_H

#include "content/compiler.h"
#include "faro/sheets.h"

typedef struct sheet_file {
    const char *path; /* within the pack */
    const char *full_path;
    const char *bytes;
    size_t size;
    const node *written;
    node *wanted; /* a copy, which an import edits */
    bool is_new;
    bool has_rows;
    vector edited; /* of char; empty unless the file changes */
    const node *edited_root;
} sheet_file;

typedef struct sheet_row {
    const char *id;
    sheet_file *file;
    node *spec; /* within the file's `wanted` */
} sheet_row;

typedef struct sheet {
    compiler *build; /* with the pack current */
    const faro_sheet_options *options;
    const pack *owner;
    const kind *of;
    vector files; /* of sheet_file * */
    vector rows;  /* of sheet_row, in the order written */
} sheet;

/* `kind_name` is NULL for cards. Returns false after reporting. */
bool sheet_open(sheet *table, compiler *build, const faro_sheet_options *options,
                const char *kind_name, location kind_where);
/* Whether that is the name of the sheet's kind, bare, in full or as its key. */
bool sheet_is_of(const kind *of, const char *name);
/* Adds a file of the pack with these contents. Returns NULL after reporting. */
sheet_file *sheet_add_file(sheet *table, const char *path, const char *bytes, size_t size);

static inline bool sheet_has_failed(const sheet *table) {
    return faro_report_error_count(table->build->report) > 0;
}

#endif
