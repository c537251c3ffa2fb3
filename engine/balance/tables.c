#include "balance/tables.h"

#include <math.h>
#include <string.h>

#define COLUMNS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const struct {
    const char *name;
    const char *const *columns;
} SHAPES[TABLE_COUNT] = {
    [TABLE_ABOUT] = {"about",
                     COLUMNS("game", "title", "scenario", "seats", "bots", "seed", "options",
                             "score", "stage", "sweep", "games", "played", "planned", "partial")},
    [TABLE_PACKS] = {"packs", COLUMNS("variant", "pack", "version", "hash")},
    [TABLE_WINS] = {"wins", COLUMNS("variant", "swept", "option", "value", "seat", "games",
                                    "faults", "wins", "ties", "rate", "rate_low", "rate_high",
                                    "score", "score_low", "score_high")},
    [TABLE_METRICS] = {"metrics",
                       COLUMNS("variant", "metric", "mean", "mean_low", "mean_high", "deviation")},
    [TABLE_ENDINGS] = {"endings", COLUMNS("variant", "from", "to", "games", "won", "share")},
    [TABLE_ENCOUNTERS] = {"encounters",
                          COLUMNS("variant", "encounter", "title", "stage", "met", "damage",
                                  "damage_low", "damage_high", "worst", "turns", "defeats", "rate",
                                  "rate_low", "rate_high")},
    [TABLE_STUDIES] = {"studies", COLUMNS("study", "title", "description", "method", "things",
                                          "median", "usual_low", "usual_high")},
    [TABLE_WORTH] = {"worth", COLUMNS("study", "kind", "id", "title", "label", "text", "pairs",
                                      "dropped", "changed", "worth", "worth_low", "worth_high",
                                      "wins", "wins_low", "wins_high", "verdict", "outlier")},
    [TABLE_CHANGES] = {"changes", COLUMNS("variant", "swept", "option", "value", "seat", "measure",
                                          "metric", "pairs", "before", "after", "change",
                                          "change_low", "change_high", "verdict")},
    [TABLE_FINDINGS] = {"findings", COLUMNS("finding", "variant", "id", "title", "text", "games",
                                            "seed", "replay", "replay_without", "mod")},
    [TABLE_NOTES] = {"notes", COLUMNS("note")},
};

faro_balance *tables_create(const faro_host *host) {
    faro_balance *made = memory_allocate(host, 1, sizeof *made);
    for (int i = 0; made && i < TABLE_COUNT; i++) {
        data_table *each = &made->tables[i];
        *each = (data_table){SHAPES[i].name, SHAPES[i].columns, 0, &made->store};
        while (each->columns[each->column_count]) {
            each->column_count++;
        }
        made->store.memory.host = host;
    }
    return made;
}

void faro_balance_destroy(faro_balance *balance) {
    if (balance) {
        arena_free(&balance->store.memory);
        faro_free(balance);
    }
}

static void put(data_table *to, datum_type type, const char *text, faro_number number) {
    datum added = {type, store_copy(to->store, text, strlen(text)), number};
    store_append(to->store, &to->cells, &added, sizeof added);
}

void put_text(data_table *to, const char *text) {
    put(to, text ? DATUM_TEXT : DATUM_NONE, text ? text : "", 0);
}

void put_number(data_table *to, faro_number number) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    put(to, DATUM_NUMBER, faro_number_format(number, digits), number);
}

void put_whole(data_table *to, int64_t whole) {
    put_number(to, faro_number_from_whole(whole));
}

faro_number number_of_real(double real) {
    const double most = 9.2e12;
    return llround(fmax(-most, fmin(most, real)) * (double)FARO_ONE);
}

void put_real(data_table *to, double real) {
    put_number(to, number_of_real(real));
}

void put_boolean(data_table *to, bool value) {
    put(to, DATUM_BOOLEAN, value ? "true" : "false", value ? FARO_ONE : 0);
}

void put_estimate(data_table *to, estimate figure) {
    const double parts[] = {figure.value, figure.low, figure.high};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (figure.count > (i > 0)) {
            put_real(to, parts[i]);
        } else {
            put_text(to, NULL);
        }
    }
}

int row_count(const data_table *of) {
    return of ? of->cells.count / of->column_count : 0;
}

datum datum_at(data_row row, const char *column_name) {
    for (int i = 0;
         row.index >= 0 && row.index < row_count(row.table) && i < row.table->column_count; i++) {
        if (!strcmp(row.table->columns[i], column_name)) {
            return LIST(row.table->cells, datum)[row.index * row.table->column_count + i];
        }
    }
    return (datum){.text = ""};
}

const char *text_in(data_row row, const char *column_name) {
    return datum_at(row, column_name).text;
}

double number_in(data_row row, const char *column_name) {
    return faro_number_to_double(datum_at(row, column_name).number);
}

bool text_is(data_row row, const char *column_name, const char *text) {
    return !strcmp(text_in(row, column_name), text);
}

static const data_table *find_table(const faro_balance *balance, const char *name) {
    for (int i = 0; i < TABLE_COUNT; i++) {
        if (!strcmp(balance->tables[i].name, name)) {
            return &balance->tables[i];
        }
    }
    return NULL;
}

int faro_balance_row_count(const faro_balance *balance, const char *table) {
    return row_count(find_table(balance, table));
}

const char *faro_balance_text(const faro_balance *balance, const char *table, int row,
                              const char *column) {
    return text_in((data_row){find_table(balance, table), row}, column);
}

double faro_balance_number(const faro_balance *balance, const char *table, int row,
                           const char *column) {
    return number_in((data_row){find_table(balance, table), row}, column);
}

const char *faro_balance_folder(const faro_balance *balance) {
    return balance->folder;
}

bool faro_balance_is_partial(const faro_balance *balance) {
    return balance->is_partial;
}

const char *faro_balance_json(const faro_balance *balance) {
    return balance->json;
}
