#include "balance_summary.h"

#include <string.h>

#include "text.h"

enum { FIGURE_COLUMN = 44, SHOWN_AT_AN_END = 5 };

typedef struct row {
    const faro_balance *report;
    const char *table;
    int index;
} row;

static const char *cell(row at, const char *column) {
    return faro_balance_text(at.report, at.table, at.index, column);
}

static bool exists(row at) {
    return at.index < faro_balance_row_count(at.report, at.table);
}

/* The value and its interval. A share is shown in percent. */
static void add_estimate(text *page, row at, const char *column, bool is_share) {
    static const char *const ENDS[] = {"", "_low", "_high"};
    double parts[COUNT_OF(ENDS)];
    int known = 0;
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        text name = {0};
        text_add(&name, "%s%s", column, ENDS[i]);
        parts[i] = faro_balance_number(at.report, at.table, at.index, text_string(&name)) *
                   (is_share ? 100 : 1);
        known += *cell(at, text_string(&name)) != '\0';
        text_free(&name);
    }
    text_pad(page, FIGURE_COLUMN);
    if (known > 0) {
        text_add(page, " %8.2f%s", parts[0], is_share ? " %" : "  ");
    } else {
        text_add(page, " %8s  ", "unknown");
    }
    if (known > 1) {
        text_add(page, " (%.2f to %.2f)", parts[1], parts[2]);
    }
}

static void add_slice(text *page, row at) {
    text_add(page, "%s%s%s", cell(at, "option"), *cell(at, "option") ? "=" : "all games",
             cell(at, "value"));
    if (faro_balance_number(at.report, "about", 0, "seats") > 1) {
        text_add(page, ", seat %s", cell(at, "seat"));
    }
}

static void add_wins(text *page, const faro_balance *report) {
    const char *variant = "";
    for (row at = {report, "wins", 0}; exists(at); at.index++) {
        if (strcmp(variant, cell(at, "variant")) != 0) {
            variant = cell(at, "variant");
            text_add(page, "%sWins, %s\n", at.index ? "\n" : "", variant);
        }
        text_add(page, "  ");
        add_slice(page, at);
        add_estimate(page, at, "rate", true);
        text_add(page, " of %s\n", cell(at, "games"));
    }
}

static void add_changes(text *page, const faro_balance *report) {
    const char *score = faro_balance_text(report, "about", 0, "score");
    text_add(page, "%s", faro_balance_row_count(report, "changes") ? "\nChanges\n" : "");
    for (row at = {report, "changes", 0}; exists(at); at.index++) {
        bool is_share = !strcmp(cell(at, "measure"), "wins");
        if (!*cell(at, "option") && !*cell(at, "metric") && !strcmp(cell(at, "seat"), "0")) {
            text_add(page, "  %s: %s", cell(at, "variant"), is_share ? "wins" : score);
            add_estimate(page, at, "change", is_share);
            text_add(page, " %s\n", cell(at, "verdict"));
        }
    }
}

/* Its things are the rows of "worth" from `first` on. Returns how many there are. */
static int add_study(text *page, row of, int first) {
    int count = (int)faro_balance_number(of.report, of.table, of.index, "things");
    text_add(page, "\n%s: worth in %s\n", cell(of, "title"),
             faro_balance_text(of.report, "about", 0, "score"));
    for (int i = 0; i < count; i++) {
        row at = {of.report, "worth", first + i};
        if (i < SHOWN_AT_AN_END || i >= count - SHOWN_AT_AN_END) {
            text_add(page, "  %s", cell(at, "id"));
            add_estimate(page, at, "worth", false);
            text_add(page, " %s%s%s\n", cell(at, "verdict"), *cell(at, "outlier") ? ", " : "",
                     cell(at, "outlier"));
        } else if (i == SHOWN_AT_AN_END) {
            text_add(page, "  (%d more)\n", count - 2 * SHOWN_AT_AN_END);
        }
    }
    return count;
}

static void add_findings(text *page, const faro_balance *report) {
    text_add(page, "%s", faro_balance_row_count(report, "findings") ? "\nFindings\n" : "");
    for (row at = {report, "findings", 0}; exists(at); at.index++) {
        text_add(page, "  %s %s", cell(at, "finding"), cell(at, "id"));
        if (*cell(at, "replay")) {
            text_pad(page, FIGURE_COLUMN);
            text_add(page, " %s/%s", faro_balance_folder(report), cell(at, "replay"));
        }
        text_add(page, "\n");
        if (!*cell(at, "replay_without")) {
            text_add(page, "    %s\n", cell(at, "text"));
        }
    }
}

void print_balance_summary(const faro_balance *report) {
    text page = {0};
    add_wins(&page, report);
    add_changes(&page, report);
    int first = 0;
    for (row at = {report, "studies", 0}; exists(at); at.index++) {
        first += add_study(&page, at, first);
    }
    add_findings(&page, report);
    text_add(&page, "\n");
    for (row at = {report, "notes", 0}; exists(at); at.index++) {
        text_add(&page, "%s\n", cell(at, "note"));
    }
    text_add(&page, "%s games; the report is %s/index.html\n",
             faro_balance_text(report, "about", 0, "played"), faro_balance_folder(report));
    print_and_free(&page);
}
