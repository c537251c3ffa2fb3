/* Charts, as inline SVG that the page's style sheet colours. */
#ifndef FARO_BALANCE_CHARTS_H
#define FARO_BALANCE_CHARTS_H

#include "balance/markup.h"

/* A range with round ends, and the distance between its ticks. */
typedef struct axis {
    double low;
    double high;
    double step;
    notation form;
} axis;

/* It holds zero, and the intervals of a column. */
axis axis_of_column(markup *page, row_set rows, const char *column_name, notation form);

/* For a table: the ticks in its heading, and one interval in each row. `tone` is a class. */
void chart_ticks(markup *page, axis along);
void chart_interval(markup *page, axis along, estimate shown, const char *tone);

/* The class that colours a row by its verdict, or an empty string. */
const char *tone_of(data_row row);

/* Rows of "endings". With `shows_wins`, the games that were won are set apart. */
void chart_endings(markup *page, row_set rows, const char *stage, bool shows_wins);
/* Rows of "worth", the best first, over what their row of "studies" says is usual. */
void chart_worth(markup *page, row_set rows, data_row of_study, const char *score);
/* A column of rows of "wins" against their swept value, with the game as it is for a rule. */
void chart_sweep(markup *page, row_set rows, data_row plain, const char *column_name, notation form,
                 const char *const titles[2]);

#endif
