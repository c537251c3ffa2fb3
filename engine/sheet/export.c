/* A sheet as CSV: UTF-8 with a byte-order mark, which Excel needs, and CRLF. */
#include <string.h>

#include "content/load.h"
#include "sheet/cells.h"
#include "sheet/characters.h"
#include "sheet/formula_guard.h"
#include "system/output_file.h"

typedef struct exporter {
    const faro_sheet_options *options;
    sheet table;
    vector out;
    bool is_too_large;
} exporter;

static void add_cell(exporter *work, int position, const char *text) {
    compiler *build = work->table.build;
    const char *separator = work->options->decimal_mark == ',' ? ";" : ",";
    const char *quote = strpbrk(text, ",;\t\n\"") ? "\"" : "";
    work->is_too_large |= strlen(text) > CSV_CELL_LIMIT || work->out.count > CSV_MEBIBYTE_LIMIT
                                                                                 << 20;
    characters_add(build, &work->out, position ? separator : "");
    characters_add(build, &work->out, quote);
    for (; *text; text++) {
        characters_add(build, &work->out, *text == '"' ? "\"" : "");
        *PUSH(build, &work->out, char) = *text;
    }
    characters_add(build, &work->out, quote);
}

/* The header, if `row` is NULL. */
static const char *text_at(const sheet *table, const sheet_row *row, const column *which) {
    if (!row) {
        return guard_add(table->build, which->header);
    }
    const char *label = which->role == COLUMN_ID     ? row->id
                        : which->role == COLUMN_KIND ? table->of->entry.name
                        : which->role == COLUMN_FILE ? row->file->path
                                                     : NULL;
    if (label) {
        return guard_add(table->build, label);
    }
    const node *value = column_get(row->spec, which);
    const char *text = cell_text(table, value);
    bool is_text = value && (value->type == NODE_STRING || value->type == NODE_ARRAY);
    return is_text ? guard_add(table->build, text) : text;
}

static void write_table(exporter *work) {
    const char *problem = NULL;
    output_file *file =
        output_file_open(work->table.build->scratch.host, work->options->path, &problem);
    if (file) {
        output_file_write(file, work->out.items, (size_t)work->out.count);
        problem = output_file_close(file);
    }
    if (problem) {
        compile_error(work->table.build, (location){.file = work->options->path},
                      "cannot write this file: %s", problem);
    }
}

static void export_sheet(compiler *build, void *user) {
    exporter *work = user;
    sheet *table = &work->table;
    const char *extension = strrchr(work->options->path, '.');
    if (extension && characters_among(extension, ".json .lua .xlsx .xls .ods ")) {
        compile_error(build, (location){.file = work->options->path},
                      "the table is CSV; give it a name that ends in .csv");
        return;
    }
    if (!sheet_open(table, build, work->options, work->options->kind, (location){0})) {
        return;
    }
    vector columns = columns_of_sheet(table, !table->rows.count);
    work->is_too_large = columns.count > CSV_COLUMN_LIMIT || table->rows.count > CSV_ROW_LIMIT;
    characters_add(build, &work->out, "\xEF\xBB\xBF");
    for (int i = -1; i < table->rows.count && !work->is_too_large; i++) {
        const sheet_row *row = i < 0 ? NULL : &ITEMS(table->rows, sheet_row)[i];
        for (int position = 0; position < columns.count; position++) {
            add_cell(work, position, text_at(table, row, &ITEMS(columns, column)[position]));
        }
        characters_add(build, &work->out, "\r\n");
    }
    if (work->is_too_large) {
        compile_error(
            build, (location){0},
            "the table would pass a limit: %d MiB, %d rows, %d columns, or %d bytes in a cell",
            CSV_MEBIBYTE_LIMIT, CSV_ROW_LIMIT, CSV_COLUMN_LIMIT, CSV_CELL_LIMIT);
        return;
    }
    write_table(work);
}

int faro_sheet_export(const faro_load_options *load, const faro_sheet_options *options,
                      faro_report *report) {
    exporter work = {options};
    faro_content *content = content_load_and(load, export_sheet, &work, report);
    int count = content ? work.table.rows.count : -1;
    faro_content_destroy(content);
    return count;
}
