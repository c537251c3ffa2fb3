/* Turning the bytes of a text file into UTF-8, and stepping through UTF-8. */
#ifndef FARO_BASE_TEXT_ENCODING_H
#define FARO_BASE_TEXT_ENCODING_H

#include "base/report.h"

enum { UTF8_SIZE_LIMIT = 4 };

/* Returns terminated UTF-8 without a byte-order mark or a NUL, whose lines all end in '\n'. The
 * caller frees it. Returns NULL after reporting if the bytes are not text in UTF-8, UTF-16, or
 * UTF-32 with a byte-order mark. */
char *text_decode(const faro_host *host, const char *file, const char *bytes, size_t size,
                  faro_report *report);
/* The same, but after reporting bad bytes it returns the text before them. */
char *text_decode_start(const faro_host *host, const char *file, const char *bytes, size_t size,
                        faro_report *report);

typedef struct text_insertion {
    size_t offset;
    const char *text;
} text_insertion;

/* Copies bytes that text_decode accepts, with edits at offsets in the text that it gives. The
 * insertions are sorted and end with a NULL text; they get the file's encoding and its first line's
 * end. Returns the size of the result, which it only measures if `out` is NULL. */
size_t text_edit(char *out, const char *bytes, size_t size, const bool *deleted,
                 const text_insertion *insertions);

/* Reads one character and returns its size, or 0 if the bytes are not well-formed. It reads no
 * further than a NUL, so `size` may be UTF8_SIZE_LIMIT for terminated text. */
size_t utf8_read(const char *text, size_t size, uint32_t *character);
/* Returns the size. */
size_t utf8_write(char *text, uint32_t character);
size_t utf8_size_of(uint32_t character);
/* How many characters start in the first `size` bytes. */
int utf8_count(const char *text, size_t size);

static inline bool utf8_is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static inline bool utf16_is_first_half(uint32_t unit) {
    return unit >= 0xD800 && unit <= 0xDBFF;
}

static inline bool utf16_is_second_half(uint32_t unit) {
    return unit >= 0xDC00 && unit <= 0xDFFF;
}

#endif
