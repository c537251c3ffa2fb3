/* Rows of a report as a table of the page. */
#ifndef FARO_BALANCE_PAGE_TABLES_H
#define FARO_BALANCE_PAGE_TABLES_H

#include "balance/markup.h"

typedef struct page_column {
    const char *name; /* in the data. A number is shown with its interval, if it has one */
    const char *heading;
    notation form;
    bool is_plotted;
    const char *blank;   /* what an empty cell says */
    const char *tooltip; /* the name of a column that explains this one */
} page_column;

/* `columns` end with one that has no name. One that is empty in every row is left out. */
void page_table(markup *page, row_set rows, const page_column *columns);

#endif
