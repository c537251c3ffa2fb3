/* Writes JSON. jansson cannot be used for this: it holds a decimal as a double, which is too short
 * for a faro_number. A key is NULL for an item of a list, and for the outermost value. */
#ifndef FARO_JSON_JSON_WRITER_H
#define FARO_JSON_JSON_WRITER_H

#include "json/json_reader.h"

/* An open container. */
typedef struct json_level {
    uint64_t path; /* a hash of the keys and indices that lead to it */
    uint64_t count;
} json_level;

/* With its host set, and the rest zero, it is empty and ready. The owner frees `text`. */
typedef struct json_writer {
    const faro_host *host;
    char *text; /* terminated */
    size_t length;
    size_t capacity;
    int depth;
    int tall_depth; /* containers down to this depth have a line for each item */
    bool has_items; /* the innermost container does */
    bool out_of_memory;
    bool checksum_only; /* it keeps no text */
    /* For a part of a content file: keys stand as their author wrote them, a line break is \n and a
     * tab \t, and the last line is not ended. */
    bool for_authors;
    /* Of every value so far and where it stands. Layout and the order of keys do not count. Saves
     * store it, so it cannot change without a new format version. */
    uint64_t checksum;
    json_level levels[NODE_DEPTH_LIMIT + 1];
} json_writer;

/* The bracket is '{' or '['. Closing the outermost value ends its line. */
void write_open(json_writer *writer, const char *key, char bracket);
void write_close(json_writer *writer, char bracket);
void write_string(json_writer *writer, const char *key, const char *string);
void write_boolean(json_writer *writer, const char *key, bool value);
void write_null(json_writer *writer, const char *key);
void write_whole(json_writer *writer, const char *key, int64_t value);
void write_number(json_writer *writer, const char *key, faro_number value);
/* As strings: in decimal, and in 16 hexadecimal digits. */
void write_unsigned(json_writer *writer, const char *key, uint64_t value);
void write_hash(json_writer *writer, const char *key, uint64_t hash);
/* What was read, again. */
void write_node(json_writer *writer, const char *key, const node *value);

#endif
