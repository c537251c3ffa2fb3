/* Lines from standard input, whether typed or piped from a file in UTF-8 or UTF-16. */
#ifndef FARO_CLI_LINE_READER_H
#define FARO_CLI_LINE_READER_H

#include "faro/game.h"

enum { LINE_SIZE = FARO_MOVE_TEXT_SIZE };

typedef enum encoding {
    ENCODING_UNKNOWN,
    ENCODING_UTF8,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG
} encoding;

/* Zeroed, it is at the start of the input. */
typedef struct line_reader {
    encoding found;
    unsigned char waiting[4]; /* bytes of UTF-8, the next one last */
    int waiting_count;
    bool after_return;
} line_reader;

/* Prints the question, and reads a line with single spaces between its words and none around them.
 * Returns false at the end of the input, or on an interrupt. */
bool ask(line_reader *input, const char *question, char line[LINE_SIZE]);

/* Reads the next line that is not blank, byte for byte, without its end, and does not terminate it.
 * What does not fit is dropped. Returns false at the end of the input, or on an interrupt. */
bool read_whole_line(line_reader *input, char *line, size_t capacity, size_t *length);

#endif
