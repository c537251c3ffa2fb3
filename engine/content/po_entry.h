/* One message of a gettext PO file. engine/language reads and writes them. */
#ifndef FARO_CONTENT_PO_ENTRY_H
#define FARO_CONTENT_PO_ENTRY_H

#include "base/report.h"
#include "core/catalog.h"

typedef struct po_entry {
    message_key key;
    const char *plural; /* NULL if it has one form */
    const char *forms[MAX_PLURAL_FORMS];
    int form_count;
    bool is_fuzzy;
    bool is_obsolete;
    location where;        /* of "msgid" */
    location where_formed; /* of the first "msgstr" */
    /* Each of these is whole lines as they are written, or NULL. */
    const char *comments; /* the translator's */
    const char *origin;   /* "#." and "#:" */
    const char *previous; /* "#|" */
    const char *flags;    /* all but "fuzzy", each after ", " */
} po_entry;

#endif
