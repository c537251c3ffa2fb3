#include "content/characters.h"

#include <string.h>

#include "base/c_strings.h"
#include "base/letter_case.h"
#include "base/text_encoding.h"
#include "system/file_system.h"

static const char *adopt(compiler *build, char *bytes, size_t size) {
    const char *copy = arena_copy_text(&build->scratch, bytes, size);
    faro_free(bytes);
    if (!copy) {
        longjmp(build->out_of_memory, 1);
    }
    return copy;
}

const char *scratch_file(compiler *build, const char *path, int mebibyte_limit, size_t *size) {
    char *bytes = NULL;
    location where = {.file = path};
    file_error error =
        file_read(build->scratch.host, path, (size_t)mebibyte_limit << 20, &bytes, size);
    if (error == FILE_NO_MEMORY) {
        longjmp(build->out_of_memory, 1);
    }
    if (error == FILE_TOO_LARGE) {
        compile_error(build, where, "the file is larger than %d MiB, which is the limit",
                      mebibyte_limit);
    } else if (error) {
        compile_error(build, where, "cannot read this file: %s", file_error_text(error));
    }
    return error ? NULL : adopt(build, bytes, *size);
}

const char *scratch_decoded(compiler *build, const char *path, const char *bytes, size_t size) {
    char *text = text_decode(build->scratch.host, path, bytes, size, build->report);
    return text ? adopt(build, text, strlen(text)) : NULL;
}

void characters_add(compiler *build, vector *out, const char *text) {
    for (; *text; text++) {
        *PUSH(build, out, char) = *text;
    }
}

char *characters_end(compiler *build, vector *out) {
    (void)PUSH(build, out, char);
    out->count--;
    return out->items;
}

size_t characters_space(const char *text) {
    static const char *const WIDE[] = {"\xC2\xA0",     "\xE2\x80\x89", "\xE2\x80\x8B",
                                       "\xE2\x80\xAF", "\xE3\x80\x80", "\xEF\xBB\xBF"};
    for (int i = 0; (unsigned char)*text >= 0x80 && i < COUNT_OF(WIDE); i++) {
        if (has_prefix(text, WIDE[i])) {
            return strlen(WIDE[i]);
        }
    }
    return *text == ' ' || *text == '\t' || *text == '\n' || *text == '\r';
}

const char *characters_trim(compiler *build, const char *text, size_t size) {
    size_t start = 0;
    size_t end = 0;
    for (size_t at = 0; at < size;) {
        size_t space = characters_space(text + at);
        start = !space && !end ? at : start;
        at += space ? space : 1;
        end = space ? end : at;
    }
    return end ? memcpy(scratch(build, end - start + 1), text + start, end - start) : "";
}

bool characters_among(const char *text, const char *words) {
    for (; *words; words = strchr(words, ' ') + 1) {
        const char *left = text;
        const char *right = words;
        bool same = true;
        while (same && *left && *right != ' ') {
            same = letter_next_small(&left) == letter_next_small(&right);
        }
        if (same && !*left && *right == ' ') {
            return true;
        }
    }
    return false;
}
