#include "balance/data_files.h"

#include "balance/files.h"
#include "record/stored_file.h"
#include "sheet/csv_writer.h"

static const stored_format BALANCE_FORMAT = {"faro-balance", "balance report", REPORT_VERSION};

static void write_row(json_writer *writer, const char *key, const data_table *of, int row) {
    write_open(writer, key, '{');
    for (int i = 0; i < of->column_count; i++) {
        const datum *each = &LIST(of->cells, datum)[row * of->column_count + i];
        if (each->type == DATUM_TEXT) {
            write_string(writer, of->columns[i], each->text);
        } else if (each->type == DATUM_NUMBER) {
            write_number(writer, of->columns[i], each->number);
        } else if (each->type == DATUM_BOOLEAN) {
            write_boolean(writer, of->columns[i], each->number);
        } else {
            write_null(writer, of->columns[i]);
        }
    }
    write_close(writer, '}');
}

static faro_status write_json(lab *work, faro_balance *made) {
    json_writer writer = {.host = work->store.memory.host, .tall_depth = 2};
    write_open(&writer, NULL, '{');
    write_format(&writer, &BALANCE_FORMAT, lab_content(work));
    write_row(&writer, made->tables[TABLE_ABOUT].name, &made->tables[TABLE_ABOUT], 0);
    for (const data_table *each = made->tables + TABLE_ABOUT + 1; each < made->tables + TABLE_COUNT;
         each++) {
        write_open(&writer, each->name, '[');
        for (int row = 0; row < row_count(each); row++) {
            write_row(&writer, NULL, each, row);
        }
        write_close(&writer, ']');
    }
    write_close(&writer, '}');
    made->json = writer.out_of_memory ? "" : store_copy(&made->store, writer.text, writer.length);
    faro_free(writer.text);
    return writer.out_of_memory || made->store.out_of_memory
               ? FARO_NO_MEMORY
               : files_write(work, "balance.json", made->json);
}

static faro_status write_csv(lab *work, const data_table *of) {
    csv_writer writer = {.store = &work->store, .separator = ','};
    for (int i = -of->column_count; i < of->cells.count; i++) {
        datum each = i < 0 ? (datum){DATUM_TEXT, of->columns[i + of->column_count]}
                           : LIST(of->cells, datum)[i];
        csv_add_cell(&writer, each.text, each.type == DATUM_TEXT);
        if ((i + 1) % of->column_count == 0) {
            csv_end_row(&writer);
        }
    }
    return files_write(work, store_format(&work->store, "%s.csv", of->name), csv_finish(&writer));
}

faro_status data_files_write(lab *work, faro_balance *made) {
    faro_status status = write_json(work, made);
    for (int i = 0; i < TABLE_COUNT && status == FARO_OK; i++) {
        status = write_csv(work, &made->tables[i]);
    }
    return status;
}
