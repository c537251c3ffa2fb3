#include "coverage_report.h"

#include <string.h>

enum { KIND_COLUMN = 16 };

typedef struct figures {
    int reached;
    int total;
} figures;

typedef struct survey {
    invocation *call;
    const faro_coverage *coverage;
    pack_filter *wants;
    const void *user;
    text table;
    text missed;
    text idle; /* code that never ran, of definitions that were reached */
} survey;

static bool is_wanted(const invocation *call, faro_id kind) {
    bool named = !find_argument(call, OPTION_KIND);
    for (int i = 0; i < call->argument_count; i++) {
        named |= call->arguments[i].id == OPTION_KIND &&
                 faro_find(call->content, FARO_KIND, call->arguments[i].value) == kind;
    }
    return named;
}

static void add_miss(survey *work, faro_id kind, const faro_coverage_item *item) {
    const faro_content *content = work->call->content;
    text_add(item->code ? &work->idle : &work->missed, "%s:%d:%d: %s %s%s%s\n", item->file,
             item->line, item->column, faro_name(content, FARO_KIND, kind),
             faro_name(content, FARO_DEFINITION, item->definition), item->code ? ": " : "",
             item->code ? item->code : "");
    text *json = &work->call->json;
    json_open(json, NULL, '{');
    json_add_string(json, "id", faro_full_name(content, FARO_DEFINITION, item->definition));
    if (item->code) {
        json_add_string(json, "code", item->code);
    }
    json_add_string(json, "file", item->file);
    json_add_whole(json, "line", item->line);
    json_add_whole(json, "column", item->column);
    json_close(json, '}');
}

static bool is_in_wanted_pack(const survey *work, faro_id definition) {
    const faro_content *content = work->call->content;
    const char *name = faro_full_name(content, FARO_DEFINITION, definition);
    for (int pack = 0; work->wants && pack < faro_pack_count(content); pack++) {
        const char *id = faro_pack_get(content, pack)->id;
        if (!strncmp(name, id, strlen(id)) && name[strlen(id)] == ':') {
            return work->wants(work->user, pack);
        }
    }
    return true;
}

static bool is_of_kind(const survey *work, const faro_coverage_item *item, faro_id kind) {
    return faro_definition_kind(work->call->content, item->definition) == kind &&
           is_in_wanted_pack(work, item->definition);
}

static figures count_kind(const survey *work, faro_id kind) {
    figures counted = {0};
    const faro_coverage_item *item = NULL;
    for (int i = 0; (item = faro_coverage_get(work->coverage, i)); i++) {
        if (!item->code && is_of_kind(work, item, kind)) {
            counted.total++;
            counted.reached += item->reached;
        }
    }
    return counted;
}

static void add_misses(survey *work, faro_id kind, bool of_code) {
    json_open(&work->call->json, of_code ? "never_run" : "never_reached", '[');
    bool owner_reached = false;
    const faro_coverage_item *item = NULL;
    for (int i = 0; (item = faro_coverage_get(work->coverage, i)); i++) {
        owner_reached = item->code ? owner_reached : item->reached;
        if (!item->reached && is_of_kind(work, item, kind) &&
            (of_code ? owner_reached : !item->code)) {
            add_miss(work, kind, item);
        }
    }
    json_close(&work->call->json, ']');
}

static void add_row(text *table, const char *name, figures counted) {
    text_add(table, "%s", name);
    text_pad(table, KIND_COLUMN);
    text_add(table, " %7d %7d %7d\n", counted.reached, counted.total - counted.reached,
             counted.total);
}

static void add_figures(text *json, figures counted) {
    json_add_whole(json, "reached", counted.reached);
    json_add_whole(json, "total", counted.total);
}

static void add_kind(survey *work, faro_id kind, figures *all) {
    const faro_content *content = work->call->content;
    figures counted = count_kind(work, kind);
    if (counted.total == 0 && !find_argument(work->call, OPTION_KIND)) {
        return;
    }
    const char *name = faro_name(content, FARO_KIND, kind);
    name = faro_find(content, FARO_KIND, name) ? name : faro_full_name(content, FARO_KIND, kind);
    add_row(&work->table, name, counted);
    json_open(&work->call->json, name, '{');
    add_figures(&work->call->json, counted);
    add_misses(work, kind, false);
    add_misses(work, kind, true);
    json_close(&work->call->json, '}');
    all->reached += counted.reached;
    all->total += counted.total;
}

static void print_section(const char *heading, const text *lines) {
    if (lines->length > 0) {
        print("\n%s\n%s", heading, text_string(lines));
    }
}

bool check_kinds(invocation *call) {
    for (int i = 0; i < call->argument_count; i++) {
        if (call->arguments[i].id == OPTION_KIND &&
            !require_name(call, FARO_KIND, call->arguments[i].value)) {
            return false;
        }
    }
    return true;
}

exit_status report_coverage(invocation *call, faro_coverage *coverage, pack_filter *wants,
                            const void *user) {
    survey work = {.call = call, .coverage = coverage, .wants = wants, .user = user};
    figures all = {0};
    (void)faro_coverage_list(coverage);
    json_open(&call->json, "kinds", '{');
    for (faro_id kind = 1; kind <= faro_count(call->content, FARO_KIND); kind++) {
        if (is_wanted(call, kind)) {
            add_kind(&work, kind, &all);
        }
    }
    json_close(&call->json, '}');
    add_figures(&call->json, all);
    add_row(&work.table, "all", all);
    if (!call->wants_json) {
        print_section("Reached, but this code never ran:", &work.idle);
        print_section("Never reached:", &work.missed);
        print("\n%-*s reached  missed   total\n%s", KIND_COLUMN, "kind", text_string(&work.table));
    }
    text_free(&work.table);
    text_free(&work.missed);
    text_free(&work.idle);
    int missed = all.total - all.reached;
    if (missed > 0 && find_argument(call, OPTION_STRICT)) {
        return fail(call, "%d definition%s never reached", missed, missed == 1 ? " was" : "s were");
    }
    return STATUS_SUCCESS;
}
