/* A gettext PO file in the compiler's scratch memory. */
#ifndef FARO_LANGUAGE_PO_FILE_H
#define FARO_LANGUAGE_PO_FILE_H

#include "content/compiler.h"
#include "content/po_entry.h"

enum { PO_MEBIBYTE_LIMIT = 32, PO_ENTRY_LIMIT = 250000, PO_TEXT_LIMIT = 16384 };

typedef struct po_file {
    po_entry header; /* its one form is empty if the file has none */
    vector entries;  /* of po_entry, as they are written. Those with mistakes are left out */
    const char *last_comments;
    bool has_mistakes;
} po_file;

/* Reads the file at `path`, which messages call `name`. Mistakes go to compile_error. */
po_file po_read(compiler *build, const char *path, const char *name);
/* The value of a line of the header, or NULL. */
const char *po_header_value(compiler *build, const po_file *file, const char *name);
/* Whether every form has a text. */
bool po_is_translated(const po_entry *message);
/* Terminated UTF-8. */
const char *po_format(compiler *build, const po_file *file);
/* The "#|" lines that say what an entry's source was. */
const char *po_format_previous(compiler *build, const po_entry *message);

#endif
