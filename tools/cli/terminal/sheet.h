/* Laying out a page: rows whose columns line up, paragraphs and rules. */
#ifndef FARO_CLI_SHEET_H
#define FARO_CLI_SHEET_H

#include "viewpoint.h"

/* In place of a row's number. */
enum { ROW_PLAIN = 0, ROW_BARRED = -1, ROW_HEADING = -2 };

typedef struct row {
    int number;
    int copies;
    text label;
    text price;
    text cost;
    text words;
    text refusal;
} row;

/* Zeroed, it is empty. */
typedef struct sheet {
    row *rows;
    int count;
} sheet;

/* The row is valid until the next is added. */
row *sheet_add(sheet *rows, int number);
/* A blank line, and then the words if there are any. */
void sheet_add_heading(sheet *rows, const char *words);
/* Counts the last row as a copy of one that reads the same, no more than `reach` rows above it.
 * Returns whether there was one. */
bool sheet_merge_last(sheet *rows, int reach);
/* By label. */
void sheet_sort(sheet *rows);
/* Writes the rows, and frees them. */
void add_sheet(text *page, const viewpoint *view, sheet *rows);

/* Unless the page ends with one. */
void add_blank_line(text *page);
/* Goes on at the present column, wraps to it, keeps line breaks, and ends the line. */
void add_lines(text *page, const viewpoint *view, const char *words);
/* The same after an indent and a lead-in, such as "Belt: ". Adds nothing for no words. */
void add_paragraph(text *page, const viewpoint *view, const char *lead, const char *words);
/* "-- Title --------", after a blank line. */
void add_rule(text *page, const viewpoint *view, const char *title);

#endif
