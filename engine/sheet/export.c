/* A sheet as CSV. */
#include <string.h>

#include "content/characters.h"
#include "load/load.h"
#include "sheet/cells.h"
#include "sheet/csv_writer.h"
#include "system/output_file.h"

typedef struct exporter {
    const faro_sheet_options *options;
    sheet table;
    text_store store;
    csv_writer out;
    bool is_too_large;
} exporter;

static void check_size(exporter *work, bool is_past, int limit, const char *unit) {
    if (is_past) {
        work->is_too_large = true;
        compile_error(work->table.build, (location){.file = work->options->path},
                      "the table would have more than %d %s, which is the limit", limit, unit);
    }
}

/* Of the header, if `row` is NULL. */
static void add_cell(exporter *work, const sheet_row *row, const column *which) {
    const sheet *table = &work->table;
    const char *label = !row                         ? which->header
                        : which->role == COLUMN_ID   ? row->id
                        : which->role == COLUMN_KIND ? table->of->entry.name
                        : which->role == COLUMN_FILE ? row->file->path
                                                     : NULL;
    const node *value = row && !label ? column_get(row->spec, which) : NULL;
    bool is_text = label || (value && (value->type == NODE_STRING || value->type == NODE_ARRAY));
    size_t size = csv_add_cell(&work->out, label ? label : cell_text(table, value), is_text);
    if (size > CSV_CELL_LIMIT) {
        work->is_too_large = true;
        compile_error(table->build, value ? value->where : (location){0},
                      "this would make a cell of more than %d bytes, which is the limit",
                      CSV_CELL_LIMIT);
    } else {
        check_size(work, work->out.letters.count > CSV_MEBIBYTE_LIMIT << 20, CSV_MEBIBYTE_LIMIT,
                   "MiB");
    }
}

static void write_table(exporter *work) {
    const char *text = csv_finish(&work->out);
    if (work->store.out_of_memory) {
        longjmp(work->table.build->out_of_memory, 1);
    }
    const char *problem = NULL;
    output_file *file =
        output_file_open(work->table.build->scratch.host, work->options->path, &problem);
    if (file) {
        output_file_write(file, text, strlen(text));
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
    check_size(work, columns.count > CSV_COLUMN_LIMIT, CSV_COLUMN_LIMIT, "columns");
    check_size(work, table->rows.count > CSV_ROW_LIMIT, CSV_ROW_LIMIT, "rows");
    for (int i = -1; i < table->rows.count && !work->is_too_large; i++) {
        const sheet_row *row = i < 0 ? NULL : &ITEMS(table->rows, sheet_row)[i];
        for (int position = 0; position < columns.count && !work->is_too_large; position++) {
            add_cell(work, row, &ITEMS(columns, column)[position]);
        }
        csv_end_row(&work->out);
    }
    if (!work->is_too_large) {
        write_table(work);
    }
}

int faro_sheet_export(const faro_load_options *load, const faro_sheet_options *options,
                      faro_report *report) {
    exporter work = {options, .store.memory.host = load->host};
    work.out = (csv_writer){&work.store, options->decimal_mark == ',' ? ';' : ','};
    faro_content *content = content_load_and(load, export_sheet, &work, report);
    int count = content ? work.table.rows.count : -1;
    faro_content_destroy(content);
    arena_free(&work.store.memory);
    return count;
}
