#include "line_reader.h"

#include <string.h>

#include "ascii.h"
#include "faro/tr.h"
#include "host.h"

static const char byte_order_mark[] = "\xef\xbb\xbf";

static void put_back(line_reader *input, long byte) {
    if (byte != EOF) {
        input->waiting[input->waiting_count++] = (unsigned char)byte;
    }
}

/* No UTF-8 starts as a mark of UTF-16 does, so a typed line is never waited on. */
static void find_encoding(line_reader *input) {
    int first = faro_input_byte();
    int second = first == 0xff || first == 0xfe ? faro_input_byte() : EOF;
    if (first + second == 0xff + 0xfe) {
        input->found = first == 0xff ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
        return;
    }
    input->found = ENCODING_UTF8;
    put_back(input, second);
    put_back(input, first);
}

static long read_unit(const line_reader *input) {
    long first = faro_input_byte();
    long second = first == EOF ? EOF : faro_input_byte();
    if (second == EOF) {
        return EOF;
    }
    return input->found == ENCODING_UTF16_LITTLE ? first | second << 8 : first << 8 | second;
}

static int read_from_utf16(line_reader *input) {
    long code = read_unit(input);
    if (code >= 0xd800 && code < 0xdc00) {
        code = 0x10000 + ((code & 0x3ff) << 10 | (read_unit(input) & 0x3ff));
    }
    if (code < 0x80) {
        return (int)code;
    }
    int following = 1 + (code >= 0x800) + (code >= 0x10000);
    for (int i = 0; i < following; i++, code >>= 6) {
        put_back(input, 0x80 | (code & 0x3f));
    }
    return (int)((0xff80 >> following & 0xff) | code);
}

static int read_byte(line_reader *input) {
    if (input->found == ENCODING_UNKNOWN) {
        find_encoding(input);
    }
    if (input->waiting_count > 0) {
        return input->waiting[--input->waiting_count];
    }
    if (feof(stdin) || faro_was_interrupted()) {
        return EOF;
    }
    return input->found == ENCODING_UTF8 ? faro_input_byte() : read_from_utf16(input);
}

/* What does not fit is dropped, and then `whole` is false. A line ends with LF, CR or both. */
static bool read_line(line_reader *input, char line[LINE_SIZE], bool *whole) {
    size_t length = 0;
    int character = read_byte(input);
    character = character == '\n' && input->after_return ? read_byte(input) : character;
    bool any = character != EOF;
    *whole = true;
    for (; character != EOF && character != '\n' && character != '\r';
         character = read_byte(input)) {
        bool blank = ascii_is_space(character) || character == '\0';
        if (length + 1 == LINE_SIZE) {
            *whole = false;
        } else if (!blank || (length > 0 && line[length - 1] != ' ')) {
            line[length++] = (char)(blank ? ' ' : character);
        }
        if (length == strlen(byte_order_mark) && memcmp(line, byte_order_mark, length) == 0) {
            length = 0;
        }
    }
    input->after_return = character == '\r';
    line[length - (length > 0 && line[length - 1] == ' ')] = '\0';
    return any && !faro_was_interrupted();
}

bool ask(line_reader *input, const char *question, char line[LINE_SIZE]) {
    bool whole = false;
    while (!whole) {
        print("%s", question);
        if (fflush(stdout) != 0 || faro_was_interrupted() || !read_line(input, line, &whole)) {
            print("\n");
            return false;
        }
        /* A piped script is shown as if it had been typed. */
        if (!host_is_interactive()) {
            print("%s\n", line);
        }
        if (!whole) {
            print(TR("That line is too long: a move has at most %d bytes.\n"), LINE_SIZE - 1);
        }
    }
    return true;
}

bool read_whole_line(line_reader *input, char *line, size_t capacity, size_t *length) {
    bool is_blank = true;
    *length = 0;
    for (int byte = read_byte(input); byte != EOF; byte = read_byte(input)) {
        bool ends = byte == '\n' || byte == '\r';
        if (ends && !is_blank) {
            break;
        }
        is_blank &= ascii_is_space(byte);
        if (!is_blank && *length < capacity) {
            line[(*length)++] = (char)byte;
        }
        if (*length == strlen(byte_order_mark) && memcmp(line, byte_order_mark, *length) == 0) {
            *length = 0;
            is_blank = true;
        }
    }
    return !is_blank && !faro_was_interrupted();
}
