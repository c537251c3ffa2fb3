/* Comparing the rows of a CSV file with a sheet's, and editing the sheet to agree. */
#include <string.h>

#include "base/hash.h"
#include "base/letter_case.h"
#include "content/characters.h"
#include "content/node_text.h"
#include "load/load.h"
#include "sheet/cells.h"
#include "sheet/formula_guard.h"
#include "sheet/sheet_writer.h"
#include "system/file_system.h"

typedef struct known_id {
    sheet_row row;
    int line; /* of the table's row for it, once there was one */
} known_id;

typedef struct importer {
    const faro_load_options *load;
    const faro_sheet_options *options;
    sheet table;
    csv_reader reader;
    vector header; /* of csv_cell */
    vector columns;
    known_id *ids; /* a hash table that is never full */
    size_t id_capacity;
    vector added;   /* of sheet_row */
    vector changes; /* of faro_sheet_change */
    int file_count;
} importer;

/* Ids that differ only in case share a chain, and `similar` is set to any such. */
static known_id *find_id(const importer *work, const char *id, const char **similar) {
    uint64_t hash = 0;
    for (const char *at = id; *at; at++) {
        hash = hash_combine(hash, (unsigned char)letter_lower(*at));
    }
    size_t slot = (size_t)(hash % work->id_capacity);
    for (; work->ids[slot].row.id && strcmp(work->ids[slot].row.id, id) != 0;
         slot = (slot + 1) % work->id_capacity) {
        *similar =
            compare_ignoring_case(work->ids[slot].row.id, id) ? *similar : work->ids[slot].row.id;
    }
    return &work->ids[slot];
}

static void index_rows(importer *work) {
    const vector *rows = &work->table.rows;
    work->id_capacity = 2 * (size_t)(rows->count + CSV_ROW_LIMIT);
    work->ids = scratch(work->table.build, work->id_capacity * sizeof *work->ids);
    for (int i = 0; i < rows->count; i++) {
        const char *similar = NULL;
        const sheet_row *row = &ITEMS(*rows, sheet_row)[i];
        find_id(work, row->id, &similar)->row = *row;
    }
}

static const column *find_column(const importer *work, column_role role) {
    for (int i = 0; i < work->columns.count; i++) {
        if (ITEMS(work->columns, column)[i].role == role) {
            return &ITEMS(work->columns, column)[i];
        }
    }
    return NULL;
}

/* Blank where the row is too short, or there is no such column. */
static csv_cell cell_in(const importer *work, const column *which) {
    const csv_cell *cells = work->reader.cells.items;
    return which && which->position < work->reader.cells.count
               ? cells[which->position]
               : (csv_cell){"", cells[work->reader.cells.count - 1].where};
}

/* ---- Fields ---- */

static void note_change(importer *work, const sheet_row *row, const char *header,
                        const node *before, const node *after) {
    compiler *build = work->table.build;
    *PUSH(build, &work->changes, faro_sheet_change) = (faro_sheet_change){
        row->id, row->file->path, header, before ? node_text(build, before) : "",
        after ? node_text(build, after) : ""};
}

static void import_fields(importer *work, const sheet_row *row) {
    compiler *build = work->table.build;
    vector removed = {0};
    for (int i = 0; i < work->columns.count; i++) {
        const column *which = &ITEMS(work->columns, column)[i];
        if (which->role == COLUMN_ID || which->role >= COLUMN_KIND) {
            continue;
        }
        csv_cell cell = cell_in(work, which);
        const node *old = column_get(row->spec, which);
        const node *value = NULL;
        if (!cell_read(&work->table, which, &cell, old, &value)) {
            continue;
        }
        if (which->position >= work->reader.cells.count) {
            compile_error(
                build, cell.where,
                "this row ends before the column \"%s\"; to remove that field, give it an "
                "empty cell",
                which->header);
            return;
        }
        note_change(work, row, which->header, old, value);
        if (value) {
            column_set(build, row->spec, which, value, cell.where);
        } else {
            *PUSH(build, &removed, column) = *which;
        }
    }
    /* Last of all, and later upgrades first, so that only what ends up empty goes. */
    int step = 0;
    for (int i = 0; i < removed.count; i++) {
        step = ITEMS(removed, column)[i].step > step ? ITEMS(removed, column)[i].step : step;
    }
    for (; step >= 0; step--) {
        for (int i = 0; i < removed.count; i++) {
            if (ITEMS(removed, column)[i].step == step) {
                column_set(build, row->spec, &ITEMS(removed, column)[i], NULL, row->spec->where);
            }
        }
    }
}

/* ---- Rows ---- */

/* A stray separator shifts the cells after it. */
static bool fits_header(const importer *work) {
    const csv_cell *cells = work->reader.cells.items;
    const csv_cell *header = work->header.items;
    compiler *build = work->table.build;
    for (int i = 0; i < work->reader.cells.count; i++) {
        if (*cells[i].text && i >= work->header.count) {
            compile_error(build, cells[i].where,
                          "this row has more cells than the header; put quotes around a cell that "
                          "has the separator in it");
            return false;
        }
        if (*cells[i].text && !*header[i].text) {
            report_warning(build->report, header[i].where,
                           "this column has no header, so it is left out");
        }
    }
    return true;
}

static bool has_fields(const importer *work) {
    for (int i = 0; i < work->columns.count; i++) {
        const column *which = &ITEMS(work->columns, column)[i];
        if (which->role != COLUMN_ID && *cell_in(work, which).text) {
            return true;
        }
    }
    return false;
}

/* Why a row whose id no JSON file has does not become a definition, or NULL. */
static const char *reason_to_skip(const importer *work, const char *id) {
    const compiler *build = work->table.build;
    const registry *names = &build->content->names;
    for (const entry *each = registry_next(names, FARO_DEFINITION, id, NULL); each;
         each = registry_next(names, FARO_DEFINITION, id, each)) {
        if (each->pack == build->pack && each->kind == work->table.of->entry.id) {
            return "is written in Lua or inside another definition";
        }
    }
    if (characters_among(id, "total totals sum subtotal average ") &&
        !*cell_in(work, find_column(work, COLUMN_KIND)).text) {
        return "looks like a row of sums";
    }
    return has_fields(work) ? NULL : "is new and has no other cell";
}

static bool start_definition(importer *work, sheet_row *row, location where) {
    compiler *build = work->table.build;
    const char *reason = reason_to_skip(work, row->id);
    if (reason) {
        report_warning(build->report, where, "\"%s\" %s, so its row is left out", row->id, reason);
        return false;
    }
    const column *files = find_column(work, COLUMN_FILE);
    csv_cell cell = cell_in(work, files);
    const char *path = *cell.text ? guard_remove(build, cell.text)
                                  : scratch_format(build, "%s.json", work->table.of->key);
    row->file = sheet_file_for(&work->table, path, &reason);
    if (!row->file) {
        compile_error(build, *cell.text ? cell.where : where, "the " FILE_HEADER " \"%s\" %s", path,
                      reason);
        return false;
    }
    row->spec = scratch(build, sizeof *row->spec);
    *row->spec = (node){NODE_OBJECT, where};
    *node_insert(build, row->spec, 0) = (node){NODE_STRING, where, "id", where, .text = row->id};
    *PUSH(build, &work->added, sheet_row) = *row;
    note_change(work, row, "", NULL, NULL);
    return true;
}

static bool is_of_kind(const importer *work) {
    const column *kinds = find_column(work, COLUMN_KIND);
    csv_cell cell = cell_in(work, kinds);
    return !*cell.text || sheet_is_of(work->table.of, cell.text) ||
           cell_refuse(&work->table, kinds, &cell,
                       scratch_format(work->table.build, "is another kind; this import is of %s",
                                      work->table.of->key));
}

static void warn_if_moved(const importer *work, const sheet_row *row) {
    csv_cell cell = cell_in(work, find_column(work, COLUMN_FILE));
    if (*cell.text && strcmp(guard_remove(work->table.build, cell.text), row->file->path) != 0) {
        report_warning(work->table.build->report, cell.where,
                       "\"%s\" stays in %s, because an import moves nothing", row->id,
                       row->file->path);
    }
}

static void import_row(importer *work) {
    compiler *build = work->table.build;
    const column *ids = find_column(work, COLUMN_ID);
    csv_cell cell = cell_in(work, ids);
    bool repeats_header = !strcmp(cell.text, ITEMS(work->header, csv_cell)[ids->position].text);
    if (*cell.text == '#' || repeats_header || !fits_header(work) || !is_of_kind(work)) {
        return;
    }
    if (!*cell.text) {
        if (has_fields(work)) {
            compile_error(build, cell.where, "this row has no id; to leave it out, put # there");
        }
        return;
    }
    const char *id = guard_remove(build, cell.text);
    const char *similar = NULL;
    known_id *known = find_id(work, id, &similar);
    if (known->line) {
        (void)cell_refuse(&work->table, ids, &cell,
                          scratch_format(build, "is also on line %d", known->line));
        return;
    }
    if (!known->row.id && similar) {
        (void)cell_refuse(&work->table, ids, &cell,
                          scratch_format(build, "differs only in case from \"%s\"", similar));
        return;
    }
    sheet_row row = known->row.id ? known->row : (sheet_row){id};
    if (row.spec || start_definition(work, &row, cell.where)) {
        *known = (known_id){row, cell.where.line};
        warn_if_moved(work, &row);
        import_fields(work, &row);
    }
}

/* ---- The table ---- */

/* The first that the table names; its text is NULL if none does. The reader is a copy, which may
 * run ahead. */
static csv_cell find_kind_cell(csv_reader reader, const vector *header) {
    int position = 0;
    while (position < header->count &&
           !headers_match(ITEMS(*header, csv_cell)[position].text, KIND_HEADER)) {
        position++;
    }
    while (position < header->count && csv_next_row(&reader)) {
        const char *name =
            position < reader.cells.count ? ITEMS(reader.cells, csv_cell)[position].text : "";
        if (*name && reader.cells.count <= header->count && !headers_match(name, KIND_HEADER)) {
            return ITEMS(reader.cells, csv_cell)[position];
        }
    }
    return (csv_cell){0};
}

static bool open_table(importer *work, compiler *build) {
    if (!csv_open(&work->reader, build, work->options->path)) {
        return false;
    }
    work->header = work->reader.cells;
    work->reader.cells = (vector){0};
    csv_cell named = work->options->kind ? (csv_cell){work->options->kind}
                                         : find_kind_cell(work->reader, &work->header);
    if (!sheet_open(&work->table, build, work->options, named.text, named.where)) {
        return false;
    }
    if (file_inspect_for(build->scratch.host, work->table.owner->path).error != FILE_IS_FOLDER) {
        compile_error(build, (location){.file = work->table.owner->path},
                      "an import cannot change a zip; unpack it, and import into the folder");
        return false;
    }
    work->columns = columns_of_header(&work->table, &work->header);
    index_rows(work);
    return !sheet_has_failed(&work->table);
}

static void import_sheet(compiler *build, void *user) {
    importer *work = user;
    if (!open_table(work, build)) {
        return;
    }
    while (!report_is_full(build->report, FARO_ERROR) && csv_next_row(&work->reader)) {
        import_row(work);
    }
    if (sheet_has_failed(&work->table)) {
        return;
    }
    sheet_add_definitions(&work->table, &work->added);
    work->file_count = sheet_write(&work->table, work->load);
    for (int i = 0;
         work->options->visit && !sheet_has_failed(&work->table) && i < work->changes.count; i++) {
        work->options->visit(&ITEMS(work->changes, faro_sheet_change)[i], work->options->user);
    }
}

int faro_sheet_import(const faro_load_options *load, const faro_sheet_options *options,
                      faro_report *report) {
    importer work = {load, options};
    faro_content *content = content_load_and(load, import_sheet, &work, report);
    int count = content ? work.file_count : -1;
    faro_content_destroy(content);
    return count;
}
