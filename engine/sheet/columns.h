/* Which fields of a definition are columns, what they are called, and where their values lie. */
#ifndef FARO_SHEET_COLUMNS_H
#define FARO_SHEET_COLUMNS_H

#include "sheet/csv_reader.h"
#include "sheet/sheet.h"

#define KIND_HEADER "of_kind"
#define FILE_HEADER "in_file"

/* In the order of a definition's fields. */
typedef enum column_role {
    COLUMN_IGNORED,
    COLUMN_ID,
    COLUMN_TITLE,
    COLUMN_PLAIN,
    COLUMN_EFFECT,
    COLUMN_VALUE,
    COLUMN_UPGRADE,
    COLUMN_DESCRIPTION,
    COLUMN_KIND,
    COLUMN_FILE
} column_role;

typedef struct column {
    column_role role;
    const char *header;
    const char *key;
    int step;     /* of an upgrade, from 1 */
    int position; /* in an imported table, from 0 */
} column;

/* By role, the key of the object that holds such fields, or NULL. */
extern const char *const COLUMN_GROUPS[COLUMN_FILE + 1];
/* Of a key of a definition. */
column_role column_role_of(const char *key);

/* The columns that the sheet's rows have, sorted. With `all`, also every stat that they could. */
vector columns_of_sheet(const sheet *table, bool all);
/* The columns that a header names, sorted. It reports what it cannot use. */
vector columns_of_header(const sheet *table, const vector *cells);
/* Whether two headers differ only in case, spacing and punctuation. */
bool headers_match(const char *left, const char *right);

/* The type that a column's cells have, if that is known. Plain text is a word. */
value_type column_type(const sheet *table, const column *which);
/* NULL if the definition does not give it. */
const node *column_get(const node *spec, const column *which);
/* Removes the field if `value` is NULL. What it makes on the way stands at `where`. */
void column_set(compiler *build, node *spec, const column *which, const node *value,
                location where);
/* Makes room for an item, and returns it. Earlier items move. */
node *node_insert(compiler *build, node *container, int index);

#endif
