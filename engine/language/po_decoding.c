#include "language/po_decoding.h"

#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/text_encoding.h"
#include "content/characters.h"
#include "language/po_file.h"
#include "system/charset.h"

typedef struct file_bytes {
    const char *bytes;
    size_t size;
} file_bytes;

bool is_utf8(const char *bytes, size_t size) {
    uint32_t character = 0;
    for (size_t at = 0, step = 0; at < size; at += step) {
        step = bytes[at] > 0 ? 1 : utf8_read(bytes + at, size - at, &character);
        if (!step) {
            return false;
        }
    }
    return true;
}

/* NULL for UTF-8. An editor that saves as Unicode leaves the header alone, and text in an older set
 * is almost never valid UTF-8 by chance, so the header counts only if the bytes are not. */
static const char *declared_charset(compiler *build, file_bytes file) {
    static const char MARK[] = "charset=";
    const char *found = strstr(file.bytes, MARK);
    if (!found || is_utf8(file.bytes, file.size)) {
        return NULL;
    }
    found += sizeof MARK - 1;
    size_t length = strcspn(found, "\\\"/ ;\r\n");
    const char *name = scratch_format(build, "%.*s", (int)(length < 40 ? length : 40), found);
    return !*name || characters_among(name, "utf-8 utf8 charset ") ? NULL : name;
}

static bool convert(compiler *build, file_bytes *file, const char *charset, const char *name) {
    char *out = scratch(build, file->size * CHARSET_GROWTH + 1);
    charset_outcome outcome = charset_to_utf8(charset, file->bytes, file->size, out, &file->size);
    file->bytes = out;
    location where = {name, 1, 0};
    for (size_t i = 0; outcome == CHARSET_MISFIT && i < file->size; i++) {
        where.line += out[i] == '\n';
    }
    if (outcome != CHARSET_READ) {
        compile_error(build, where,
                      outcome == CHARSET_MISFIT
                          ? "this line is not in %s, which the header names; save the file as UTF-8"
                          : "the character set \"%s\" is not known here; save the file as UTF-8",
                      charset);
    }
    return outcome == CHARSET_READ;
}

/* What text_decode calls an error gets the compiler's present severity. */
static const char *decode(compiler *build, file_bytes file, const char *name) {
    faro_report *problems = report_create(build->scratch.host);
    char *text =
        problems ? text_decode(build->scratch.host, name, file.bytes, file.size, problems) : NULL;
    const faro_diagnostic *first = problems ? faro_report_get(problems, 0) : NULL;
    bool is_refused = !text && first && *first->file;
    if (is_refused) {
        compile_error(build, (location){name, first->line, first->column}, "%s", first->message);
    }
    faro_report_destroy(problems);
    const char *kept = text ? arena_copy_text(&build->scratch, text, strlen(text)) : NULL;
    faro_free(text);
    if (!kept && !is_refused) {
        longjmp(build->out_of_memory, 1);
    }
    return kept;
}

const char *po_decode_file(compiler *build, const char *path, const char *name) {
    file_bytes file = {0};
    file.bytes = scratch_file(build, path, PO_MEBIBYTE_LIMIT, &file.size);
    if (!file.bytes) {
        return NULL;
    }
    if (file.size >= 4 && !memcmp(file.bytes, "\xde\x12\x04\x95", 4)) {
        compile_error(build, (location){.file = name},
                      "this is a compiled MO file; a pack holds the PO file that it was made from");
        return NULL;
    }
    const char *charset = declared_charset(build, file);
    return charset && !convert(build, &file, charset, name) ? NULL : decode(build, file, name);
}
