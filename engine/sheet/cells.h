/* A field's value as the text of a cell, and back. */
#ifndef FARO_SHEET_CELLS_H
#define FARO_SHEET_CELLS_H

#include "sheet/columns.h"

/* Without its guard. `value` may be NULL. */
const char *cell_text(const sheet *table, const node *value);
/* Returns whether the cell says something else than `old`, and if so sets `value`, to NULL for a
 * blank. It is false after an error. `old` may be NULL. */
bool cell_read(const sheet *table, const column *which, const csv_cell *cell, const node *old,
               const node **value);
/* Reports a mistake in a cell, with its column's letters and header. Returns false. */
bool cell_refuse(const sheet *table, const column *which, const csv_cell *cell, const char *cause);

#endif
