#include "balance/page.h"

#include <string.h>

#include "balance/charts.h"
#include "balance/page_tables.h"
#include "faro/native.h"

/* Generated from the files in page/: the script, and then the style sheet. */
extern const faro_native_file balance_page_files[];

#define COLUMNS(...) ((const page_column[]){__VA_ARGS__, {NULL}})

/* A study with fewer things needs no chart besides its table. */
enum { CHARTED_THINGS = 16 };

typedef struct document {
    markup *page;
    const faro_balance *report;
    data_row about;
    const char *plain; /* the name of the version as it is */
    const char *score;
    const char *seat; /* a heading, or NULL if there is only one */
} document;

static row_set rows_of(const document *doc, table_id id) {
    return all_rows(doc->page, &doc->report->tables[id]);
}

static row_set rows_of_version(const document *doc, table_id id, const char *name) {
    return rows_where(doc->page, rows_of(doc, id), "variant", name);
}

/* Each version has one, for all games as the first seat saw them. */
static row_set overall_rows(const document *doc, row_set from) {
    return rows_where(doc->page, rows_where(doc->page, from, "option", ""), "seat", "0");
}

static bool is_sweep(data_row row) {
    return datum_at(row, "swept").type != DATUM_NONE;
}

/* The name of the version that is compared, or NULL. */
static const char *rival_of(const document *doc) {
    data_row first = row_at(rows_of(doc, TABLE_CHANGES), 0);
    return first.index >= 0 && !is_sweep(first) ? text_in(first, "variant") : NULL;
}

/* ---- Findings ---- */

static void add_replay(const document *doc, data_row row, const char *column_name,
                       const char *label) {
    if (datum_at(row, column_name).type) {
        const char *path = escaped_in(doc->page, row, column_name);
        markup_add(doc->page, " <a href=\"%s\">%s</a>%s", path, path, label);
    }
}

static void add_finding(const document *doc, data_row row) {
    markup *page = doc->page;
    bool is_pair = datum_at(row, "replay_without").type;
    markup_add(page, "<li class=\"%s\"><b class=\"tag\">%s</b> <strong><bdi>%s</bdi></strong> ",
               text_in(row, "finding"), text_in(row, "finding"), escaped_in(page, row, "title"));
    if (!text_is(row, "variant", doc->plain)) {
        markup_add(page, "<em><bdi>%s</bdi></em> ", escaped_in(page, row, "variant"));
    }
    markup_add(page, "<p><bdi>%s</bdi></p><p class=\"aside\">%s %s%s. Seed %s:",
               escaped_in(page, row, "text"), figure(page, number_in(row, "games"), AS_WHOLE),
               is_pair ? "pair" : "game", number_in(row, "games") > 1 ? "s" : "",
               text_in(row, "seed"));
    add_replay(doc, row, "replay", is_pair ? " with it," : "");
    add_replay(doc, row, "replay_without", " without");
    if (datum_at(row, "mod").type) {
        markup_add(page, ", with <code>--mod %s</code>", escaped_in(page, row, "mod"));
    }
    markup_add(page, "%s</p></li>\n",
               datum_at(row, "replay").type ? "" : " the set-up faults, so there is no replay");
}

static bool has_sought_outliers(const document *doc) {
    row_set studies = rows_of(doc, TABLE_STUDIES);
    return rows_where(doc->page, studies, "median", "").indices.count < studies.indices.count;
}

static void add_findings_part(const document *doc) {
    row_set rows = rows_of(doc, TABLE_FINDINGS);
    if (!rows.indices.count) {
        markup_add(doc->page, "<p>No %sendless turn or fault was found.</p>\n",
                   has_sought_outliers(doc) ? "outlier, " : "");
        return;
    }
    markup_add(
        doc->page,
        "<p>Watch a replay with <code>faro play GAME --replay FILE</code>, adding the mods that "
        "it was played with.</p><ul class=\"findings\">\n");
    for (int i = 0; i < rows.indices.count; i++) {
        add_finding(doc, row_at(rows, i));
    }
    markup_add(doc->page, "</ul>\n");
}

/* ---- The plain games ---- */

static void add_wins_part(const document *doc) {
    page_table(doc->page, rows_of_version(doc, TABLE_WINS, doc->plain),
               COLUMNS({"option", "Option"}, {"value", "Value", .blank = "all games"},
                       {"seat", doc->seat, AS_WHOLE}, {"games", "Games", AS_WHOLE},
                       {"ties", doc->seat ? "Ties" : NULL, AS_WHOLE},
                       {"faults", "Faults", AS_WHOLE}, {"rate", "Won", AS_PERCENT, true},
                       {"score", doc->score, AS_REAL}));
    markup_add(doc->page, "<details><summary>Metrics</summary>");
    page_table(doc->page, rows_of_version(doc, TABLE_METRICS, doc->plain),
               COLUMNS({"metric", "Metric"}, {"mean", "Mean", AS_REAL},
                       {"deviation", "Deviation", AS_REAL}));
    markup_add(doc->page, "</details>\n");
}

static void for_compared_versions(const document *doc, table_id id,
                                  void (*add)(const document *doc, row_set rows)) {
    const char *const names[] = {doc->plain, rival_of(doc)};
    for (int i = 0; i < COUNT_OF(names) && names[i]; i++) {
        if (names[1]) {
            markup_add(doc->page, "<h3><bdi>%s</bdi></h3>", escaped(doc->page, names[i]));
        }
        add(doc, rows_of_version(doc, id, names[i]));
    }
}

static void add_endings_chart(const document *doc, row_set rows) {
    chart_endings(doc->page, rows, text_in(doc->about, "stage"), !doc->seat);
}

static void add_endings_part(const document *doc) {
    if (!doc->seat) {
        markup_add(doc->page, "<p class=\"key\"><i class=\"faint\"></i>lost <i></i>won"
                              "</p>");
    }
    for_compared_versions(doc, TABLE_ENDINGS, add_endings_chart);
}

static void add_encounter_table(const document *doc, row_set rows) {
    bool has_damage = datum_at(row_at(rows, 0), "damage").type;
    page_table(doc->page, rows,
               COLUMNS({"title", "Encounter", .tooltip = "encounter"},
                       {"stage", text_in(doc->about, "stage"), AS_REAL}, {"met", "Met", AS_WHOLE},
                       {"damage", "Damage", AS_REAL, true}, {"worst", "Worst", AS_WHOLE},
                       {"turns", "Turns", AS_REAL},
                       {"rate", "Lost there", AS_PERCENT, !has_damage}));
}

static void add_encounters_part(const document *doc) {
    for_compared_versions(doc, TABLE_ENCOUNTERS, add_encounter_table);
}

/* ---- Worth ---- */

static void add_study_part(const document *doc, data_row of_study) {
    markup *page = doc->page;
    row_set rows = rows_where(page, rows_of(doc, TABLE_WORTH), "study", text_in(of_study, "study"));
    markup_add(page, "<h3><bdi>%s</bdi></h3><p><bdi>%s</bdi>", escaped_in(page, of_study, "title"),
               escaped_in(page, of_study, "description"));
    if (datum_at(of_study, "median").type) {
        markup_add(page, " The median is %s, and %s to %s is usual.",
                   figure(page, number_in(of_study, "median"), AS_CHANGE),
                   figure(page, number_in(of_study, "usual_low"), AS_CHANGE),
                   figure(page, number_in(of_study, "usual_high"), AS_CHANGE));
    }
    markup_add(page, "</p>\n");
    if (rows.indices.count >= CHARTED_THINGS) {
        markup_add(page,
                   "<p class=\"key\"><i></i>helps or harms <i class=\"faint\"></i>unclear%s</p>",
                   datum_at(of_study, "median").type ? " <i class=\"usual\"></i>usual" : "");
        chart_worth(page, rows, of_study, doc->score);
    }
    page_table(
        page, rows,
        COLUMNS({"title", "Name", .tooltip = "text"}, {"label", "Class"},
                {"worth", store_format(page->store, "Worth: %s", doc->score), AS_CHANGE, true},
                {"wins", "Wins, % points", AS_POINTS}, {"pairs", "Pairs", AS_WHOLE},
                {"verdict", "Verdict"}, {"outlier", "Outlier"}));
}

static void add_worth_part(const document *doc) {
    markup_add(doc->page,
               "<p>Each seed is played with the thing and without it, and its worth is the mean "
               "difference. About one interval in twenty misses by chance, so do not pick from the "
               "ends by eye: verdicts and outliers allow for how many things are compared.</p>\n");
    row_set studies = rows_of(doc, TABLE_STUDIES);
    for (int i = 0; i < studies.indices.count; i++) {
        add_study_part(doc, row_at(studies, i));
    }
}

/* ---- Other versions ---- */

static void add_change_table(const document *doc, row_set changes, const char *measure,
                             const char *heading) {
    bool is_share = !strcmp(measure, "wins");
    bool is_metric = !strcmp(measure, "metric");
    notation form = is_share ? AS_PERCENT : AS_REAL;
    markup_add(doc->page, "<h3><bdi>%s</bdi></h3>", escaped(doc->page, heading));
    page_table(doc->page, rows_where(doc->page, changes, "measure", measure),
               COLUMNS({"swept", "Set to", AS_TICK}, {"metric", "Metric"}, {"option", "Option"},
                       {"value", "Value", .blank = "all games"},
                       {"seat", is_metric ? NULL : doc->seat, AS_WHOLE},
                       {"pairs", "Pairs", AS_WHOLE}, {"before", "As it is", form},
                       {"after", "Changed", form},
                       {"change", is_share ? "Change, % points" : "Change",
                        is_share ? AS_POINTS : AS_CHANGE, !is_metric},
                       {"verdict", "Verdict"}));
}

#define ON_VERDICTS "A verdict allows for the number of rows, so it is stricter than the interval."

static void add_comparison_part(const document *doc) {
    row_set changes = rows_of_version(doc, TABLE_CHANGES, rival_of(doc));
    markup_add(doc->page, "<p>The same seeds, as it is and <bdi>%s</bdi>. " ON_VERDICTS "</p>",
               escaped(doc->page, rival_of(doc)));
    add_change_table(doc, changes, "wins", "Wins");
    add_change_table(doc, changes, "score", doc->score);
    add_change_table(doc, changes, "metric", "Metrics");
}

static row_set swept_rows(const document *doc, table_id id) {
    row_set all = overall_rows(doc, rows_of(doc, id));
    row_set swept = {all.table};
    for (int i = 0; i < all.indices.count; i++) {
        data_row row = row_at(all, i);
        if (is_sweep(row)) {
            store_append(doc->page->store, &swept.indices, &row.index, sizeof row.index);
        }
    }
    return swept;
}

static void add_sweep_part(const document *doc) {
    markup *page = doc->page;
    const char *swept = text_in(doc->about, "sweep");
    row_set rows = swept_rows(doc, TABLE_WINS);
    data_row plain = row_at(rows_of(doc, TABLE_WINS), 0);
    markup_add(page,
               "<p>The same seeds for each value of <code>%s</code>%s. The dashed line is the game "
               "as it is. " ON_VERDICTS "</p><div class=\"pair\">",
               escaped(page, swept), doc->seat ? ", as seat 0 saw them" : "");
    chart_sweep(page, rows, plain, "rate", AS_PERCENT, (const char *const[]){swept, "Won"});
    chart_sweep(page, rows, plain, "score", AS_REAL, (const char *const[]){swept, doc->score});
    markup_add(page, "</div>");
    add_change_table(doc, swept_rows(doc, TABLE_CHANGES), "wins", "Wins");
    add_change_table(doc, swept_rows(doc, TABLE_CHANGES), "score", doc->score);
}

/* ---- The whole ---- */

static void add_notes_part(const document *doc) {
    row_set notes = rows_of(doc, TABLE_NOTES);
    markup_add(doc->page, "<ul>");
    for (int i = 0; i < notes.indices.count; i++) {
        markup_add(doc->page, "<li><bdi>%s</bdi></li>\n",
                   escaped_in(doc->page, row_at(notes, i), "note"));
    }
    markup_add(
        doc->page,
        "<li>Every figure is of these bots. What they cannot use well looks worse than it is."
        "</li><li>Intervals are at 95 %%. The same data is in balance.json and the CSV files "
        "beside this page.</li></ul>\n");
    page_table(doc->page, rows_of_version(doc, TABLE_PACKS, doc->plain),
               COLUMNS({"pack", "Pack"}, {"version", "Version"}, {"hash", "Hash"}));
}

static void add_heading(const document *doc) {
    static const char *const FACTS[][2] = {{"scenario", "Scenario"}, {"bots", "Bots"},
                                           {"played", "Games"},      {"seed", "First seed"},
                                           {"score", "Score"},       {"options", "Options"}};
    markup *page = doc->page;
    const char *title = escaped_in(page, doc->about, "title");
    markup_add(page,
               "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
               "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
               "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
               "<title>Balance of %s</title>\n<style>\n%s</style></head><body>\n"
               "<header><h1>Balance of <bdi>%s</bdi></h1><dl>",
               title, balance_page_files[1].text, title);
    for (int i = 0; i < COUNT_OF(FACTS); i++) {
        datum fact = datum_at(doc->about, FACTS[i][0]);
        if (*fact.text) {
            markup_add(page, "<div><dt>%s</dt><dd><bdi>%s</bdi></dd></div>", FACTS[i][1],
                       fact.type == DATUM_NUMBER
                           ? figure(page, faro_number_to_double(fact.number), AS_WHOLE)
                           : escaped(page, fact.text));
        }
    }
    markup_add(page, "</dl></header>\n");
    if (doc->report->is_partial) {
        markup_add(page, "<p class=\"partial\">%s</p>\n",
                   escaped_in(page, row_at(rows_of(doc, TABLE_NOTES), 0), "note"));
    }
}

static void add_parts(const document *doc) {
    const data_table *tables = doc->report->tables;
    const struct {
        const char *id;
        const char *title;
        void (*add)(const document *doc);
        bool is_there;
    } parts[] = {
        {"findings", "Findings", add_findings_part, true},
        {"comparison", "Comparison", add_comparison_part, rival_of(doc) != NULL},
        {"sweep", "Sweep", add_sweep_part, swept_rows(doc, TABLE_WINS).indices.count > 0},
        {"wins", "Win rates", add_wins_part, true},
        {"endings", "Where games end", add_endings_part, row_count(&tables[TABLE_ENDINGS]) > 0},
        {"encounters", "Encounters", add_encounters_part, row_count(&tables[TABLE_ENCOUNTERS]) > 0},
        {"worth", "Worth", add_worth_part, row_count(&tables[TABLE_WORTH]) > 0},
        {"notes", "Notes", add_notes_part, true},
    };
    markup_add(doc->page, "<nav>");
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].is_there) {
            markup_add(doc->page, "<a href=\"#%s\">%s</a> ", parts[i].id, parts[i].title);
        }
    }
    markup_add(doc->page, "</nav><main>\n");
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].is_there) {
            markup_add(doc->page, "<section id=\"%s\"><h2>%s</h2>\n", parts[i].id, parts[i].title);
            parts[i].add(doc);
            markup_add(doc->page, "</section>\n");
        }
    }
}

const char *page_of(const faro_balance *report, text_store *store) {
    markup page = {store};
    data_row about = {&report->tables[TABLE_ABOUT], 0};
    const document doc = {&page,
                          report,
                          about,
                          text_in((data_row){&report->tables[TABLE_WINS], 0}, "variant"),
                          text_in(about, "score"),
                          number_in(about, "seats") > 1 ? "Seat" : NULL};
    add_heading(&doc);
    add_parts(&doc);
    markup_add(&page, "</main><script>\n%s</script></body></html>\n", balance_page_files[0].text);
    return store_end_text(store, &page.letters);
}
