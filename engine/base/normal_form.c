#include "base/normal_form.h"

#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "base/text_encoding.h"

/* Nothing below the first combining mark ever changes. No language stacks as many marks as the
 * limit, and putting a run of them in order takes the square of its length. */
enum { FIRST_MARK = 0x300, MARK_RUN_LIMIT = 32 };

static bool is_mark(uint32_t character) {
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

static bool may_change(const char *text) {
    while (*text && (unsigned char)*text < 0x80) {
        text++;
    }
    bool may = false;
    for (int run = 0; *text;) {
        uint32_t character = 0;
        size_t size = utf8_read(text, UTF8_SIZE_LIMIT, &character);
        run = character >= FIRST_MARK && is_mark(character) ? run + 1 : 0;
        if (!size || run > MARK_RUN_LIMIT) {
            return false;
        }
        may |= character >= FIRST_MARK;
        text += size;
    }
    return may;
}

/* As utf8proc_NFC, which would use malloc. */
static char *compose(const faro_host *host, const char *text) {
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
    utf8proc_ssize_t count = utf8proc_decompose(bytes, 0, NULL, 0, options);
    utf8proc_int32_t *characters =
        count >= 0 ? memory_allocate(host, (size_t)count + 1, sizeof *characters) : NULL;
    if (characters && (utf8proc_decompose(bytes, 0, characters, count, options) != count ||
                       utf8proc_reencode(characters, count, options) < 0)) {
        faro_free(characters);
        return NULL;
    }
    return (char *)characters;
}

const char *normal_form(arena *memory, const char *text) {
    if (!text || !may_change(text)) {
        return text;
    }
    char *joined = compose(memory->host, text);
    const char *result = !joined                ? NULL
                         : strcmp(joined, text) ? arena_copy_text(memory, joined, strlen(joined))
                                                : text;
    faro_free(joined);
    return result;
}

static const char *describe_lookalike(uint32_t character) {
    enum { NON_JOINER = 0x200C, JOINER = 0x200D, LOW_QUOTE = 0x201A, LOW_QUOTES = 0x201E };
    switch (utf8proc_category((utf8proc_int32_t)character)) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return "a no-break or other special space";
    case UTF8PROC_CATEGORY_CF:
        /* Persian and the scripts of India spell words with these two. */
        return character == NON_JOINER || character == JOINER ? NULL : "an invisible character";
    case UTF8PROC_CATEGORY_PI:
    case UTF8PROC_CATEGORY_PF:
        return "a curly quote";
    case UTF8PROC_CATEGORY_PD:
        return "a typographic dash";
    case UTF8PROC_CATEGORY_SM:
        return "a typographic sign of arithmetic";
    default:
        return character == LOW_QUOTE || character == LOW_QUOTES ? "a curly quote" : NULL;
    }
}

lookalike find_lookalike(const char *text, size_t size) {
    for (size_t at = 0; at < size; at++) {
        uint32_t character = 0;
        if ((unsigned char)text[at] >= 0x80 && utf8_read(text + at, size - at, &character) &&
            describe_lookalike(character)) {
            return (lookalike){describe_lookalike(character), character, at};
        }
    }
    return (lookalike){0};
}
