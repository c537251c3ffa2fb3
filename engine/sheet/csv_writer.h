/* Writes CSV for spreadsheets: UTF-8 with a byte-order mark, which Excel needs, and CRLF. */
#ifndef FARO_SHEET_CSV_WRITER_H
#define FARO_SHEET_CSV_WRITER_H

#include "base/text_store.h"

/* With its store and its separator set, and the rest zero, it is ready. */
typedef struct csv_writer {
    text_store *store;
    char separator;
    stored_list letters;
    bool in_row;
} csv_writer;

/* Text is guarded, so that no spreadsheet takes it for a formula. Returns the bytes that a reader
 * will find in the cell. */
size_t csv_add_cell(csv_writer *writer, const char *cell, bool is_text);
void csv_end_row(csv_writer *writer);
/* The whole table. Empty if memory has run out. */
const char *csv_finish(csv_writer *writer);

#endif
