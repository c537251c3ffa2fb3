/* Numbers as the spreadsheets of different countries write them. */
#ifndef FARO_SHEET_CELL_NUMBER_H
#define FARO_SHEET_CELL_NUMBER_H

#include "faro/base.h"

typedef enum number_reading {
    READS_AS_TEXT,
    READS_AS_NUMBER,
    READS_TWO_WAYS, /* 1.234 */
    READS_AS_DATE,
    READS_BRACKETED, /* (5), which accountants mean as -5 */
    READS_SHORTENED, /* 1.23457E+11 */
    READS_TOO_LARGE
} number_reading;

typedef struct cell_number {
    number_reading reading;
    faro_number value;
    faro_number grouped; /* the other of two ways, with the mark between thousands */
} cell_number;

/* `decimal_mark` settles what reads two ways, unless it is 0. */
cell_number cell_number_read(const char *text, char decimal_mark);

#endif
