/* Building a page. Whatever comes from content or from the user goes through `escaped`, and no
 * number through the locale. */
#ifndef FARO_BALANCE_MARKUP_H
#define FARO_BALANCE_MARKUP_H

#include "balance/tables.h"

typedef struct markup {
    text_store *store;
    stored_list letters;
} markup;

void markup_add(markup *page, const char *format, ...) PRINTF_LIKE(2, 3);
/* For an element's text, or an attribute's in double quotes. */
const char *escaped(markup *page, const char *text);
const char *escaped_in(markup *page, data_row row, const char *column_name);

typedef enum notation {
    AS_TEXT,
    AS_WHOLE,
    AS_REAL,
    AS_CHANGE,  /* with its sign */
    AS_PERCENT, /* of a share */
    AS_POINTS,  /* a change of a share, in percentage points */
    AS_TICK     /* as short as it can be */
} notation;

const char *figure(markup *page, double number, notation form);

/* Some rows of a table. */
typedef struct row_set {
    const data_table *table;
    stored_list indices;
} row_set;

row_set all_rows(markup *page, const data_table *of);
row_set rows_where(markup *page, row_set from, const char *column_name, const char *text);
/* An empty row if there is none such. */
data_row row_at(row_set rows, int index);

/* A number with its interval, from the columns NAME, NAME_low and NAME_high. */
estimate estimate_in(markup *page, data_row row, const char *column_name);

#endif
