#include "json/json_writer.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

static void append(json_writer *writer, const char *bytes, size_t size) {
    if (writer->out_of_memory || writer->checksum_only) {
        return;
    }
    if (writer->capacity - writer->length <= size) {
        size_t capacity = 2 * (writer->length + size) + 256;
        char *text = memory_resize(writer->host, writer->text, capacity);
        if (!text) {
            writer->out_of_memory = true;
            return;
        }
        writer->text = text;
        writer->capacity = capacity;
    }
    memcpy(writer->text + writer->length, bytes, size);
    writer->length += size;
    writer->text[writer->length] = '\0';
}

static bool needs_escape(char byte) {
    return (unsigned char)byte < ' ' || byte == '"' || byte == '\\';
}

static void append_escaped(json_writer *writer, unsigned char byte) {
    char escape[sizeof "\\u0000"];
    if (writer->for_authors && (byte == '\n' || byte == '\t')) {
        byte = byte == '\n' ? 'n' : 't';
    }
    snprintf(escape, sizeof escape, byte < ' ' ? "\\u%04x" : "\\%c", byte);
    append(writer, escape, strlen(escape));
}

static void append_quoted(json_writer *writer, const char *string) {
    append(writer, "\"", 1);
    while (*string != '\0') {
        size_t plain = 0;
        while (!needs_escape(string[plain])) {
            plain++;
        }
        append(writer, string, plain);
        string += plain;
        if (*string != '\0') {
            append_escaped(writer, (unsigned char)*string++);
        }
    }
    append(writer, "\"", 1);
}

/* What is deeper than can be read back shares the last level. */
static json_level *innermost_level(json_writer *writer) {
    return &writer->levels[writer->depth < NODE_DEPTH_LIMIT ? writer->depth : NODE_DEPTH_LIMIT];
}

/* `mark` tells a string from a literal or a container. Returns the value's path. */
static uint64_t add_to_checksum(json_writer *writer, const char *key, char mark, const char *text) {
    json_level *level = innermost_level(writer);
    uint64_t path = hash_combine(level->path, key ? hash_text(key, strlen(key)) : level->count++);
    writer->checksum +=
        hash_combine(hash_combine(path, (uint64_t)mark), hash_text(text, strlen(text)));
    return path;
}

static void break_line(json_writer *writer) {
    append(writer, "\n", 1);
    for (int i = 0; i < writer->depth; i++) {
        append(writer, "  ", 2);
    }
}

static void begin_value(json_writer *writer, const char *key) {
    if (writer->depth == 0) {
        return;
    }
    append(writer, ",", writer->has_items);
    if (writer->depth <= writer->tall_depth) {
        break_line(writer);
    } else {
        append(writer, " ", writer->has_items);
    }
    writer->has_items = true;
    if (key) {
        append_quoted(writer, key);
        append(writer, ": ", 2);
    }
}

static void write_literal(json_writer *writer, const char *key, const char *literal) {
    begin_value(writer, key);
    append(writer, literal, strlen(literal));
    (void)add_to_checksum(writer, key, ' ', literal);
}

void write_open(json_writer *writer, const char *key, char bracket) {
    begin_value(writer, key);
    append(writer, &bracket, 1);
    uint64_t path = add_to_checksum(writer, key, bracket, "");
    writer->depth++;
    *innermost_level(writer) = (json_level){.path = path};
    writer->has_items = false;
}

void write_close(json_writer *writer, char bracket) {
    if (writer->depth-- <= writer->tall_depth && writer->has_items) {
        break_line(writer);
    }
    append(writer, &bracket, 1);
    append(writer, "\n", writer->depth == 0 && !writer->for_authors);
    writer->has_items = true;
}

void write_string(json_writer *writer, const char *key, const char *string) {
    begin_value(writer, key);
    append_quoted(writer, string);
    (void)add_to_checksum(writer, key, '"', string);
}

void write_boolean(json_writer *writer, const char *key, bool value) {
    write_literal(writer, key, value ? "true" : "false");
}

void write_null(json_writer *writer, const char *key) {
    write_literal(writer, key, "null");
}

void write_whole(json_writer *writer, const char *key, int64_t value) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    write_literal(writer, key, digits);
}

void write_number(json_writer *writer, const char *key, faro_number value) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    write_literal(writer, key, faro_number_format(value, digits));
}

void write_unsigned(json_writer *writer, const char *key, uint64_t value) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    snprintf(digits, sizeof digits, "%" PRIu64, value);
    write_string(writer, key, digits);
}

void write_hash(json_writer *writer, const char *key, uint64_t hash) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    write_string(writer, key, digits);
}

/* The caller frees it. NULL if memory runs out. */
static const node **written_order(json_writer *writer, const node *object) {
    const node **order = (const node **)memory_allocate(writer->host, (size_t)object->count + 1,
                                                        sizeof(const node *));
    if (order) {
        node_list_as_written(object, order);
    }
    writer->out_of_memory |= !order;
    return order;
}

static void write_container(json_writer *writer, const char *key, const node *container) {
    bool is_object = container->type == NODE_OBJECT;
    const node **order = is_object && writer->for_authors ? written_order(writer, container) : NULL;
    write_open(writer, key, is_object ? '{' : '[');
    for (int i = 0; i < container->count; i++) {
        const node *item = order ? order[i] : &container->items[i];
        write_node(writer, is_object ? item->key : NULL, item);
    }
    faro_free((void *)order);
    write_close(writer, is_object ? '}' : ']');
}

void write_node(json_writer *writer, const char *key, const node *value) {
    switch (value->type) {
    case NODE_NULL:
        write_null(writer, key);
        break;
    case NODE_BOOLEAN:
        write_boolean(writer, key, value->value != 0);
        break;
    case NODE_NUMBER:
        write_number(writer, key, value->value);
        break;
    case NODE_STRING:
        write_string(writer, key, value->text);
        break;
    case NODE_ARRAY:
    case NODE_OBJECT:
        write_container(writer, key, value);
        break;
    }
}
