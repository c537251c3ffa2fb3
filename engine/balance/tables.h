/* A report's data, as tables. The JSON, the CSV files and the page are all made from these. */
#ifndef FARO_BALANCE_TABLES_H
#define FARO_BALANCE_TABLES_H

#include "balance/lab.h"
#include "balance/statistics.h"

enum { REPORT_VERSION = 1 };

typedef enum table_id {
    TABLE_ABOUT,
    TABLE_PACKS,
    TABLE_WINS,
    TABLE_METRICS,
    TABLE_ENDINGS,
    TABLE_ENCOUNTERS,
    TABLE_STUDIES,
    TABLE_WORTH,
    TABLE_CHANGES,
    TABLE_FINDINGS,
    TABLE_NOTES,
    TABLE_COUNT
} table_id;

typedef enum datum_type { DATUM_NONE, DATUM_TEXT, DATUM_NUMBER, DATUM_BOOLEAN } datum_type;

typedef struct datum {
    datum_type type;
    const char *text; /* of any type */
    faro_number number;
} datum;

typedef struct data_table {
    const char *name;
    const char *const *columns;
    int column_count;
    text_store *store;
    stored_list cells; /* of datum, row after row */
} data_table;

struct faro_balance {
    text_store store;
    data_table tables[TABLE_COUNT];
    const char *folder;
    const char *json;
    bool is_partial;
};

/* Empty tables. Returns NULL if memory runs out. */
faro_balance *tables_create(const faro_host *host);

/* Rounded to six places, and held within the range. */
faro_number number_of_real(double real);

/* Each adds the next cell, in the order of the columns. Text is copied, and NULL is no value. */
void put_text(data_table *to, const char *text);
void put_number(data_table *to, faro_number number);
void put_whole(data_table *to, int64_t whole);
void put_real(data_table *to, double real);
void put_boolean(data_table *to, bool value);
/* Three cells: the value and its interval. They are empty where too little is known. */
void put_estimate(data_table *to, estimate figure);

typedef struct data_row {
    const data_table *table;
    int index;
} data_row;

int row_count(const data_table *of);
/* An empty one if there is no such row or column. */
datum datum_at(data_row row, const char *column_name);
const char *text_in(data_row row, const char *column_name);
double number_in(data_row row, const char *column_name);
bool text_is(data_row row, const char *column_name, const char *text);

#endif
