/* Putting an edited sheet back into its pack. */
#ifndef FARO_SHEET_SHEET_WRITER_H
#define FARO_SHEET_SHEET_WRITER_H

#include "sheet/sheet.h"

/* The file for new definitions at that path in the pack, which need not exist yet. Returns NULL,
 * and sets `cause`, if it cannot take them. */
sheet_file *sheet_file_for(sheet *table, const char *path, const char **cause);
/* Adds definitions, a vector of sheet_row, to their files. The sheet's own rows go stale. */
void sheet_add_definitions(sheet *table, const vector *added);
/* Writes the files that differ if the game loads with them, unless it is a dry run. Returns how
 * many there are. It reports any failure. */
int sheet_write(sheet *table, const faro_load_options *load);

#endif
