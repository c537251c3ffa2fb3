/* Reads CSV as spreadsheets save it, a row at a time, with the place of each cell. */
#ifndef FARO_SHEET_CSV_READER_H
#define FARO_SHEET_CSV_READER_H

#include "content/compiler.h"

enum {
    CSV_MEBIBYTE_LIMIT = 32,
    CSV_ROW_LIMIT = 100000,
    CSV_COLUMN_LIMIT = 4096,
    CSV_CELL_LIMIT = 65536,
    CSV_TITLE_LIMIT = 100 /* the header is among so many first lines */
};

typedef struct csv_cell {
    const char *text; /* without quotes, or space around it */
    location where;
} csv_cell;

typedef struct csv_reader {
    compiler *build;
    const char *next;
    location where; /* of `next` */
    char separator;
    vector cells; /* of csv_cell: the row that was read last */
    vector unquoted;
    int row_count;
    const char *mistake; /* at `where` */
} csv_reader;

/* Reads as far as the header, the first row with a cell "id". Returns false after reporting. */
bool csv_open(csv_reader *reader, compiler *build, const char *path);
/* Skips blank rows. Returns false at the end, or after reporting. */
bool csv_next_row(csv_reader *reader);

#endif
