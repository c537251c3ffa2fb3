#include "sheet/csv_reader.h"

#include <string.h>

#include "base/letter_case.h"
#include "base/text_encoding.h"
#include "content/characters.h"

/* ---- Bytes to text ---- */

/* A file with some UTF-8 in it is damaged, or is two files joined, and a guess would spoil part. */
static bool is_windows_1252(const char *bytes, size_t size) {
    size_t invalid = 0;
    size_t valid = 0;
    for (size_t at = 0; at < size;) {
        uint32_t character = 1;
        size_t used = utf8_read(bytes + at, size - at, &character);
        if (!bytes[at] || (used > 1 && character == 0xFEFF)) {
            return false;
        }
        invalid += !used;
        /* A capital with an accent before a quotation mark is well-formed by chance. */
        valid += used > 2 || (used == 2 && (unsigned char)bytes[at] <= 0xC3);
        at += used ? used : 1;
    }
    return invalid && !valid;
}

static size_t from_windows_1252(char *text, const char *bytes, size_t size) {
    static const uint16_t FROM_128[] = {
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    size_t length = 0;
    for (size_t i = 0; i < size; i++) {
        uint32_t byte = (unsigned char)bytes[i];
        length +=
            utf8_write(text + length, byte >= 128 && byte < 160 ? FROM_128[byte - 128] : byte);
    }
    return length;
}

static const char *read_text_of(compiler *build, const char *path) {
    location file = {.file = path};
    size_t size = 0;
    const char *bytes = scratch_file(build, path, CSV_MEBIBYTE_LIMIT, &size);
    if (!bytes) {
        return NULL;
    }
    if (!strncmp(bytes, "PK\3\4", 4) || !strncmp(bytes, "\xD0\xCF\x11\xE0", 4)) {
        compile_error(build, file, "this is a workbook or an archive; save the sheet as CSV");
        return NULL;
    }
    if (is_windows_1252(bytes, size)) {
        report_warning(build->report, file, "this is not UTF-8, so it is read as Windows-1252");
        char *converted = scratch(build, 3 * size);
        size = from_windows_1252(converted, bytes, size);
        bytes = converted;
    }
    return scratch_decoded(build, path, bytes, size);
}

/* ---- Cells ---- */

static void step(csv_reader *reader) {
    bool ends_line = *reader->next++ == '\n';
    reader->where.line += ends_line;
    reader->where.column =
        ends_line ? 1 : reader->where.column + !utf8_is_continuation(*reader->next);
}

static bool ends_cell(const csv_reader *reader) {
    return !*reader->next || *reader->next == '\n' || *reader->next == reader->separator;
}

static void skip_spaces(csv_reader *reader) {
    while (!ends_cell(reader) && (*reader->next == ' ' || *reader->next == '\t')) {
        step(reader);
    }
}

static void take(csv_reader *reader) {
    *PUSH(reader->build, &reader->unquoted, char) = *reader->next;
    step(reader);
    if (reader->unquoted.count > CSV_CELL_LIMIT) {
        reader->mistake = "this cell has more than 64 KiB, which is the limit";
    }
}

static void read_quoted(csv_reader *reader) {
    step(reader);
    while (*reader->next && !reader->mistake) {
        if (*reader->next == '"') {
            step(reader);
            if (*reader->next != '"') {
                skip_spaces(reader);
                reader->mistake = ends_cell(reader) ? NULL
                                                    : "this cell goes on after its closing quote; "
                                                      "a quote inside quotes is written twice";
                return;
            }
        }
        take(reader);
    }
    reader->mistake = reader->mistake ? reader->mistake : "this quote is never closed";
}

static void read_cell(csv_reader *reader) {
    skip_spaces(reader);
    location start = reader->where;
    reader->unquoted.count = 0;
    if (*reader->next == '"') {
        read_quoted(reader);
    }
    while (!reader->mistake && !ends_cell(reader)) {
        take(reader);
    }
    if (reader->cells.count == CSV_COLUMN_LIMIT && reader->unquoted.count) {
        reader->mistake = "this row has more than 4096 columns, which is the limit";
    }
    if (reader->mistake) {
        reader->where = start;
    } else if (reader->cells.count < CSV_COLUMN_LIMIT) {
        const char *text = characters_end(reader->build, &reader->unquoted);
        text = characters_trim(reader->build, text, (size_t)reader->unquoted.count);
        *PUSH(reader->build, &reader->cells, csv_cell) =
            (csv_cell){scratch_normal_form(reader->build, text), start};
    }
}

/* Returns how many cells are not blank. */
static int read_row(csv_reader *reader) {
    reader->cells.count = 0;
    for (bool more = true; more;) {
        read_cell(reader);
        more = !reader->mistake && *reader->next == reader->separator;
        if (*reader->next && !reader->mistake) {
            step(reader);
        }
    }
    int filled = 0;
    for (int i = 0; i < reader->cells.count; i++) {
        filled += *ITEMS(reader->cells, csv_cell)[i].text != '\0';
    }
    return filled;
}

bool csv_next_row(csv_reader *reader) {
    while (*reader->next) {
        location start = reader->where;
        int filled = read_row(reader);
        if (filled && ++reader->row_count > CSV_ROW_LIMIT) {
            reader->where = start;
            reader->mistake = "the table has more than 100000 rows, which is the limit";
        }
        if (reader->mistake) {
            compile_error(reader->build, reader->where, "%s", reader->mistake);
            return false;
        }
        if (filled) {
            return true;
        }
    }
    return false;
}

/* ---- The header ---- */

/* Tries one line with one separator. A title may say "id" too, so the header needs a second cell.
 */
static bool read_header(csv_reader *reader, const char *line, int number, char separator) {
    reader->next = line;
    reader->where = (location){reader->where.file, number, 1};
    reader->separator = separator;
    reader->mistake = NULL;
    int filled = read_row(reader);
    for (int i = 0; filled > 1 && i < reader->cells.count; i++) {
        if (!compare_ignoring_case(ITEMS(reader->cells, csv_cell)[i].text, "id")) {
            return true;
        }
    }
    return false;
}

/* What a first line such as "sep=;" asks for comes first. */
static const char *list_separators(compiler *build, const char *text) {
    text += *text == '"';
    bool is_given = characters_among(scratch_format(build, "%.4s", text), "sep= ") &&
                    (unsigned char)text[4] < 0x80 && !strchr("\n\"", text[4]);
    return scratch_format(build, "%.*s,;\t|", is_given, is_given ? text + 4 : "");
}

bool csv_open(csv_reader *reader, compiler *build, const char *path) {
    *reader = (csv_reader){.build = build, .where.file = path};
    const char *line = read_text_of(build, path);
    if (!line) {
        return false;
    }
    const char *separators = list_separators(build, line);
    for (int number = 1; *line && number <= CSV_TITLE_LIMIT; number++) {
        size_t length = strcspn(line, "\n");
        for (const char *separator = separators; *separator; separator++) {
            if (!memchr(line, *separator, length) ||
                !read_header(reader, line, number, *separator)) {
                continue;
            }
            if (reader->mistake) {
                compile_error(build, reader->where, "%s", reader->mistake);
            }
            return !reader->mistake;
        }
        line += length + (line[length] == '\n');
    }
    compile_error(build, (location){.file = path},
                  "found no header in the first %d lines; expected a row with \"id\" and other "
                  "columns, between commas, semicolons or tabs",
                  CSV_TITLE_LIMIT);
    return false;
}
