#include "balance/markup.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/c_strings.h"

#define MINUS "\xE2\x88\x92"
#define THIN_SPACE "\xE2\x80\xAF"

void markup_add(markup *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_format(&page->store->memory, format, arguments);
    va_end(arguments);
    page->store->out_of_memory |= !text;
    store_add_text(page->store, &page->letters, text ? text : "");
}

const char *escaped(markup *page, const char *text) {
    static const char *const NAMED[] = {
        ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;", ['\''] = "&#39;"};
    stored_list letters = {0};
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < COUNT_OF(NAMED) && NAMED[*at]) {
            store_add_text(page->store, &letters, NAMED[*at]);
        } else {
            store_append(page->store, &letters, *at < ' ' || *at == 0x7F ? " " : (const char *)at,
                         1);
        }
    }
    return store_end_text(page->store, &letters);
}

const char *escaped_in(markup *page, data_row row, const char *column_name) {
    return escaped(page, text_in(row, column_name));
}

static const char *grouped(markup *page, int64_t whole, bool is_part) {
    if (whole < (is_part ? 1000 : 10000)) {
        return store_format(page->store, "%" PRId64, whole);
    }
    return store_format(page->store, "%s" THIN_SPACE "%03d", grouped(page, whole / 1000, true),
                        (int)(whole % 1000));
}

const char *figure(markup *page, double number, notation form) {
    bool is_share = form == AS_PERCENT || form == AS_POINTS;
    double size = fmin(fabs(number) * (is_share ? 100 : 1), 9e12);
    int places = form == AS_TICK                    ? 6
                 : form == AS_WHOLE || size >= 1000 ? 0
                 : is_share || size >= 100          ? 1
                                                    : 2;
    int64_t unit = llround(pow(10, places));
    int64_t digits = llround(size * (double)unit);
    for (; form == AS_TICK && places && digits % 10 == 0; places--) {
        digits /= 10;
        unit /= 10;
    }
    bool is_signed = form == AS_CHANGE || form == AS_POINTS;
    const char *sign = !digits ? "" : number < 0 ? MINUS : is_signed ? "+" : "";
    const char *fraction =
        places ? store_format(page->store, ".%0*d", places, (int)(digits % unit)) : "";
    return store_format(page->store, "%s%s%s%s", sign, grouped(page, digits / unit, false),
                        fraction, form == AS_PERCENT ? THIN_SPACE "%" : "");
}

row_set all_rows(markup *page, const data_table *of) {
    row_set rows = {of};
    for (int i = 0; i < row_count(of); i++) {
        store_append(page->store, &rows.indices, &i, sizeof i);
    }
    return rows;
}

row_set rows_where(markup *page, row_set from, const char *column_name, const char *text) {
    row_set rows = {from.table};
    for (int i = 0; i < from.indices.count; i++) {
        data_row row = row_at(from, i);
        if (text_is(row, column_name, text)) {
            store_append(page->store, &rows.indices, &row.index, sizeof row.index);
        }
    }
    return rows;
}

data_row row_at(row_set rows, int index) {
    return (data_row){rows.table, index < rows.indices.count ? LIST(rows.indices, int)[index] : -1};
}

estimate estimate_in(markup *page, data_row row, const char *column_name) {
    datum value = datum_at(row, column_name);
    datum low = datum_at(row, store_format(page->store, "%s_low", column_name));
    datum high = datum_at(row, store_format(page->store, "%s_high", column_name));
    return (estimate){.value = faro_number_to_double(value.number),
                      .low = faro_number_to_double(low.type ? low.number : value.number),
                      .high = faro_number_to_double(high.type ? high.number : value.number),
                      .count = (value.type != DATUM_NONE) + (low.type != DATUM_NONE)};
}
