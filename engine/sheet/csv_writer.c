#include "sheet/csv_writer.h"

#include <string.h>

#include "sheet/formula_guard.h"

static void add(csv_writer *writer, const char *text) {
    store_add_text(writer->store, &writer->letters, text);
}

size_t csv_add_cell(csv_writer *writer, const char *cell, bool is_text) {
    const char *quote = strpbrk(cell, ",;\t\r\n\"") ? "\"" : "";
    add(writer, writer->letters.count ? "" : "\xEF\xBB\xBF");
    add(writer, writer->in_row ? (const char[]){writer->separator, '\0'} : "");
    writer->in_row = true;
    add(writer, quote);
    size_t size = 0;
    for (const char *at = cell; *at; at++) {
        bool is_guarded = is_text && guard_is_needed(cell, at);
        add(writer, is_guarded ? "'" : "");
        add(writer, *at == '"' ? "\"\"" : (const char[]){*at, '\0'});
        size += is_guarded ? 2 : 1;
    }
    add(writer, quote);
    return size;
}

void csv_end_row(csv_writer *writer) {
    add(writer, "\r\n");
    writer->in_row = false;
}

const char *csv_finish(csv_writer *writer) {
    return store_end_text(writer->store, &writer->letters);
}
