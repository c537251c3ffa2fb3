#include "text.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"

_Noreturn void exit_out_of_memory(void) {
    (void)fputs("faro: error: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void *resize_or_exit(void *memory, size_t count, size_t size) {
    void *resized = count < SIZE_MAX / size ? realloc(memory, count * size + 1) : NULL;
    if (!resized) {
        exit_out_of_memory();
    }
    return resized;
}

void text_add_arguments(text *buffer, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int length = faro_format_plainly(NULL, 0, format, measured);
    va_end(measured);
    if (length <= 0) {
        return;
    }
    size_t needed = buffer->length + (size_t)length + 1;
    if (needed > buffer->capacity) {
        buffer->bytes = resize_or_exit(buffer->bytes, needed, 2);
        buffer->capacity = needed * 2;
    }
    (void)faro_format_plainly(buffer->bytes + buffer->length, (size_t)length + 1, format,
                              arguments);
    buffer->length += (size_t)length;
}

void text_add(text *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_arguments(buffer, format, arguments);
    va_end(arguments);
}

void text_frame(text *buffer, size_t start, const char *format) {
    text inner = {0};
    text_add(&inner, "%s", text_string(buffer) + start);
    buffer->length = start;
    text_add(buffer, format, text_string(&inner));
    text_free(&inner);
}

void text_separate(text *buffer, const char *separator) {
    if (buffer->length > 0) {
        text_add(buffer, "%s", separator);
    }
}

/* Of the character that starts here: Chinese, Japanese and Korean take two columns. */
static bool is_wide(const char *bytes) {
    static const unsigned ranges[][2] = {{0x1100, 0x115f}, {0x2e80, 0xa4cf}, {0xac00, 0xd7a3},
                                         {0xf900, 0xfaff}, {0xfe30, 0xfe6f}, {0xff01, 0xff60}};
    if (((unsigned char)bytes[0] & 0xf0) != 0xe0 || character_size(bytes) != 3) {
        return false;
    }
    unsigned character = ((unsigned)bytes[0] & 0xf) << 12 | ((unsigned)bytes[1] & 0x3f) << 6 |
                         ((unsigned)bytes[2] & 0x3f);
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        if (character >= ranges[i][0] && character <= ranges[i][1]) {
            return true;
        }
    }
    return false;
}

static int width_of_bytes(const char *bytes, size_t length) {
    int width = 0;
    for (size_t i = 0; i < length; i++) {
        width += (((unsigned char)bytes[i] & 0xc0) != 0x80) + is_wide(bytes + i);
    }
    return width;
}

/* Those scripts may break between any two characters, but not before a comma or a full stop. */
static size_t word_length(const char *words) {
    size_t length = strcspn(words, " \n\t");
    for (size_t i = 1; i < length; i++) {
        if (is_wide(words + i) && strncmp(words + i, "、", 3) != 0 &&
            strncmp(words + i, "。", 3) != 0 && strncmp(words + i, "，", 3) != 0) {
            return i;
        }
    }
    return length;
}

int string_width(const char *string) {
    return width_of_bytes(string, strlen(string));
}

static int last_line_width(const text *buffer) {
    size_t start = buffer->length;
    while (start > 0 && buffer->bytes[start - 1] != '\n') {
        start--;
    }
    return string_width(text_string(buffer) + start);
}

void text_pad(text *buffer, int column) {
    int missing = column - last_line_width(buffer);
    if (missing > 0) {
        text_add(buffer, "%*s", missing, "");
    }
}

void text_add_wrapped(text *buffer, const char *words, int width) {
    int indent = last_line_width(buffer);
    int column = indent;
    while (*words != '\0') {
        int gap = (int)strspn(words, " \n\t");
        words += gap;
        size_t length = word_length(words);
        int word_width = width_of_bytes(words, length);
        if (column > indent && length > 0 && column + gap + word_width > width) {
            text_add(buffer, "\n%*s", indent, "");
            column = indent;
        }
        gap = column > indent && length > 0 ? gap : 0;
        text_add(buffer, "%*s%.*s", gap, "", (int)length, words);
        column += gap + word_width;
        words += length;
    }
}

const char *text_string(const text *buffer) {
    return buffer->length > 0 ? buffer->bytes : "";
}

void text_clear(text *buffer) {
    buffer->length = 0;
}

void text_free(text *buffer) {
    free(buffer->bytes);
    *buffer = (text){0};
}

int character_size(const char *string) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)string;
    if (bytes[0] < 0x80) {
        return 1;
    }
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4) {
        return 0;
    }
    int size = 2 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x7fU >> size);
    for (int i = 1; i < size; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code < 0xe000;
    return code >= smallest[size] && code <= 0x10ffff && !surrogate ? size : 0;
}

static bool is_control(const char *character) {
    const unsigned char *bytes = (const unsigned char *)character;
    return (bytes[0] < ' ' && bytes[0] != '\n') || bytes[0] == 0x7f ||
           (bytes[0] == 0xc2 && bytes[1] < 0xa0);
}

/* In place, since the result is never longer. */
static void make_harmless(text *buffer) {
    size_t kept = 0;
    for (size_t i = 0; i < buffer->length;) {
        size_t size = (size_t)character_size(buffer->bytes + i);
        if (size == 0 || is_control(buffer->bytes + i)) {
            buffer->bytes[kept++] = buffer->bytes[i] == '\t' ? ' ' : '?';
        } else {
            memmove(buffer->bytes + kept, buffer->bytes + i, size);
            kept += size;
        }
        i += size > 0 ? size : 1;
    }
    buffer->length = kept;
}

/* A failed write leaves its mark on the stream, which main checks. */
void print_to(FILE *stream, const char *format, ...) {
    text buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_arguments(&buffer, format, arguments);
    va_end(arguments);
    make_harmless(&buffer);
    (void)fwrite(text_string(&buffer), 1, buffer.length, stream);
    text_free(&buffer);
}

void print_and_free(text *buffer) {
    print("%s", text_string(buffer));
    text_free(buffer);
}

const char *plural(long long count) {
    return count == 1 ? "" : "s";
}
