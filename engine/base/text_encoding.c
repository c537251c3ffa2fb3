#include "base/text_encoding.h"

#include <string.h>

#include "base/memory.h"

enum { LAST_CHARACTER = 0x10FFFF, DOS_END_OF_FILE = 0x1A };

typedef struct encoding {
    const char *name;
    const char *mark;
    size_t mark_size;
    size_t unit_size;
    bool big_endian;
} encoding;

/* The mark of little-endian UTF-32 starts with that of UTF-16, so it comes first. */
static const encoding marked_encodings[] = {
    {"UTF-32", "\xFF\xFE\0\0", 4, 4, false}, {"UTF-32", "\0\0\xFE\xFF", 4, 4, true},
    {"UTF-16", "\xFF\xFE", 2, 2, false},     {"UTF-16", "\xFE\xFF", 2, 2, true},
    {"UTF-8", "\xEF\xBB\xBF", 3, 1, false},
};

static bool is_character(uint32_t code) {
    return code <= LAST_CHARACTER && !utf16_is_first_half(code) && !utf16_is_second_half(code);
}

size_t utf8_size_of(uint32_t character) {
    return 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
}

size_t utf8_read(const char *text, size_t size, uint32_t *character) {
    uint32_t lead = (unsigned char)text[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    size_t length = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead >= 0xF8 || length > size) {
        return 0;
    }
    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!utf8_is_continuation(text[i])) {
            return 0;
        }
        code = code << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    *character = code;
    return is_character(code) && utf8_size_of(code) == length ? length : 0;
}

int utf8_count(const char *text, size_t size) {
    int count = 0;
    for (size_t i = 0; i < size; i++) {
        count += !utf8_is_continuation(text[i]);
    }
    return count;
}

size_t utf8_write(char *text, uint32_t character) {
    static const uint32_t leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = utf8_size_of(character);
    for (size_t i = length - 1; i > 0; i--) {
        text[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    text[0] = (char)(leads[length] | character);
    return length;
}

/* JSON and its comments start with ASCII, so UTF-16 without a mark shows in its zero bytes. */
static encoding detect_encoding(const char *bytes, size_t size) {
    for (int i = 0; i < COUNT_OF(marked_encodings); i++) {
        const encoding *marked = &marked_encodings[i];
        if (size >= marked->mark_size && memcmp(bytes, marked->mark, marked->mark_size) == 0) {
            return *marked;
        }
    }
    if (size >= 4 && !bytes[0] != !bytes[1] && !bytes[0] == !bytes[2] && !bytes[1] == !bytes[3]) {
        return (encoding){.name = "UTF-16", .unit_size = 2, .big_endian = !bytes[0]};
    }
    return (encoding){.name = "UTF-8", .unit_size = 1};
}

static uint32_t read_unit(const encoding *form, const char *bytes) {
    uint32_t unit = 0;
    for (size_t i = 0; i < form->unit_size; i++) {
        unit = unit << 8 | (unsigned char)bytes[form->big_endian ? i : form->unit_size - 1 - i];
    }
    return unit;
}

/* Returns the character's size in bytes, or 0 if there is no whole character. */
static size_t read_character(const encoding *form, const char *bytes, size_t size,
                             uint32_t *character) {
    if (form->unit_size == 1) {
        return utf8_read(bytes, size, character);
    }
    if (size < form->unit_size) {
        return 0;
    }
    *character = read_unit(form, bytes);
    if (form->unit_size == 2 && size >= 4 && utf16_is_first_half(*character)) {
        uint32_t second = read_unit(form, bytes + 2);
        *character = 0x10000 + ((*character & 0x3FF) << 10 | (second & 0x3FF));
        return utf16_is_second_half(second) ? 4 : 0;
    }
    return is_character(*character) ? form->unit_size : 0;
}

static location location_of_end(const char *file, const char *text, size_t length) {
    location where = {file, 1, 1};
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n') {
            where.line++;
            where.column = 1;
        } else {
            where.column += !utf8_is_continuation(text[i]);
        }
    }
    return where;
}

static void report_bad_bytes(faro_report *report, location where, const encoding *form, bool is_nul,
                             char byte) {
    if (is_nul) {
        report_error(report, where,
                     "found a NUL byte, so this file is damaged or is not text; "
                     "expected a file saved as UTF-8");
    } else if (form->unit_size == 1) {
        report_error(report, where,
                     "the byte 0x%02X is not valid UTF-8; the file may be in Windows-1252 "
                     "(\"ANSI\") or another older encoding: save it as UTF-8",
                     (unsigned)(unsigned char)byte);
    } else {
        report_error(report, where,
                     "the file is in %s, but this character is incomplete or invalid; "
                     "save it again as UTF-8",
                     form->name);
    }
}

/* How many of the first bytes are printable ASCII. */
static size_t count_plain(const char *bytes, size_t size) {
    size_t count = 0;
    while (count < size && (unsigned char)(bytes[count] - ' ') < 0x80 - ' ') {
        count++;
    }
    return count;
}

static char *decode(const faro_host *host, const char *file, const char *bytes, size_t size,
                    bool keeps_start, faro_report *report) {
    encoding form = detect_encoding(bytes, size);
    /* Two bytes of UTF-16 make at most three of UTF-8. */
    char *text = memory_reserve(host, size + (form.unit_size == 2 ? size / 2 : 0) + 1);
    if (!text) {
        report_out_of_memory(report);
        return NULL;
    }
    size_t length = 0;
    uint32_t previous = 0;
    for (size_t at = form.mark_size; at < size;) {
        size_t plain = form.unit_size == 1 ? count_plain(bytes + at, size - at) : 0;
        if (plain) {
            memcpy(text + length, bytes + at, plain);
            length += plain;
            at += plain;
            previous = 0;
            continue;
        }
        uint32_t character = 0;
        size_t used = read_character(&form, bytes + at, size - at, &character);
        if (!used || !character) {
            report_bad_bytes(report, location_of_end(file, text, length), &form, used > 0,
                             bytes[at]);
            if (keeps_start) {
                break;
            }
            faro_free(text);
            return NULL;
        }
        at += used;
        bool ends_crlf = previous == '\r' && character == '\n';
        if (!ends_crlf && !(character == DOS_END_OF_FILE && at == size)) {
            length += utf8_write(text + length, character == '\r' ? '\n' : character);
        }
        previous = character;
    }
    text[length] = '\0';
    return text;
}

char *text_decode(const faro_host *host, const char *file, const char *bytes, size_t size,
                  faro_report *report) {
    return decode(host, file, bytes, size, false, report);
}

char *text_decode_start(const faro_host *host, const char *file, const char *bytes, size_t size,
                        faro_report *report) {
    return decode(host, file, bytes, size, true, report);
}

/* ---- Editing ---- */

typedef struct encoder {
    encoding form;
    const char *line_end;
    char *out;
    size_t size;
} encoder;

static void put_bytes(encoder *to, const char *bytes, size_t size) {
    if (to->out) {
        memcpy(to->out + to->size, bytes, size);
    }
    to->size += size;
}

static void put_unit(encoder *to, uint32_t unit) {
    for (size_t i = 0; i < to->form.unit_size; i++) {
        char byte = (char)(unit >> 8 * (to->form.big_endian ? to->form.unit_size - 1 - i : i));
        put_bytes(to, &byte, 1);
    }
}

static void put_text(encoder *to, const char *text) {
    while (*text) {
        uint32_t character = (unsigned char)*text;
        text += to->form.unit_size == 1 ? 1 : utf8_read(text, UTF8_SIZE_LIMIT, &character);
        if (character == '\n') {
            for (const char *end = to->line_end; *end; end++) {
                put_unit(to, (unsigned char)*end);
            }
        } else if (to->form.unit_size == 2 && character >= 0x10000) {
            put_unit(to, 0xD800 | (character - 0x10000) >> 10);
            put_unit(to, 0xDC00 | (character & 0x3FF));
        } else {
            put_unit(to, character);
        }
    }
}

/* As read_character, but CRLF is one character, a carriage return. */
static size_t read_joined(const encoding *form, const char *bytes, size_t size,
                          uint32_t *character) {
    size_t used = read_character(form, bytes, size, character);
    bool is_pair = *character == '\r' && size >= 2 * used && read_unit(form, bytes + used) == '\n';
    return is_pair ? 2 * used : used;
}

static const char *first_line_end(const encoding *form, const char *bytes, size_t size) {
    uint32_t character = 0;
    size_t used = 0;
    for (size_t at = 0; at < size && character != '\r' && character != '\n'; at += used) {
        used = read_joined(form, bytes + at, size - at, &character);
    }
    return character != '\r' ? "\n" : used > form->unit_size ? "\r\n" : "\r";
}

size_t text_edit(char *out, const char *bytes, size_t size, const bool *deleted,
                 const text_insertion *insertions) {
    encoder to = {.form = detect_encoding(bytes, size)};
    to.out = out;
    to.line_end = first_line_end(&to.form, bytes, size);
    put_bytes(&to, bytes, to.form.mark_size);
    size_t offset = 0;
    for (size_t at = to.form.mark_size; at < size;) {
        for (; insertions->text && insertions->offset == offset; insertions++) {
            put_text(&to, insertions->text);
        }
        uint32_t character = 0;
        size_t used = read_joined(&to.form, bytes + at, size - at, &character);
        put_bytes(&to, bytes + at, deleted[offset] ? 0 : used);
        at += used;
        offset += utf8_size_of(character);
    }
    return to.size;
}
