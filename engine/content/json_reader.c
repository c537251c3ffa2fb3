/* jansson parses a strict copy of the text. The tree is then built from its result and a second
 * scan of the original, which go through the values in the same order. */
#include "content/json_reader.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "content/json_mistakes.h"
#include "content/json_scanner.h"
#include "content/text_encoding.h"
#include "core/hash.h"
#include "system/file_system.h"

/* Four digits of base 64 tell apart more keys than a file may have. */
enum { KEY_PREFIX_SIZE = 4, KEY_PREFIX_BITS = 6 };

typedef struct strict_copy {
    char *text;
    size_t length;
    size_t capacity;
    int value_count;
} strict_copy;

typedef struct tree_builder {
    arena *memory;
    faro_report *report;
    json_scanner scanner;
} tree_builder;

static bool reserve(strict_copy *copy, size_t size) {
    if (copy->text && size <= copy->capacity - copy->length) {
        return true;
    }
    size_t capacity = 2 * (copy->length + size);
    char *text = realloc(copy->text, capacity);
    if (!text) {
        return false;
    }
    copy->text = text;
    copy->capacity = capacity;
    return true;
}

static void append(strict_copy *copy, const char *text, size_t length) {
    memcpy(copy->text + copy->length, text, length);
    copy->length += length;
}

/* Of two equal keys jansson keeps one. A serial number in front makes it keep both. */
static void append_key(strict_copy *copy, const json_token *key) {
    static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+-";
    append(copy, "\"", 1);
    for (int i = 0; i < KEY_PREFIX_SIZE; i++) {
        append(copy, &digits[(copy->value_count >> (i * KEY_PREFIX_BITS)) & 63], 1);
    }
    append(copy, key->text + 1, key->length - 1);
}

/* Each token gets a line of its own, so the line of an error is the number of its token. Numbers
 * become 0, because jansson reads them inexactly and through the locale. */
static bool append_token(strict_copy *copy, const json_token *token) {
    if (!reserve(copy, token->length + KEY_PREFIX_SIZE + 2)) {
        return false;
    }
    if (token->kind == JSON_TOKEN_KEY) {
        append_key(copy, token);
    } else if (token->kind == JSON_TOKEN_NUMBER) {
        append(copy, "0", 1);
    } else if (!json_token_is_last(token)) {
        append(copy, token->text, token->length);
    } else {
        /* Nothing may follow the end, and no JSON has a question mark. */
        append(copy, "?", token->kind != JSON_TOKEN_END);
        return true;
    }
    append(copy, "\n", 1);
    return true;
}

static bool starts_value(const json_token *token) {
    return token->kind == JSON_TOKEN_OPEN || token->kind == JSON_TOKEN_STRING ||
           token->kind == JSON_TOKEN_NUMBER || token->kind == JSON_TOKEN_CONSTANT;
}

static bool make_strict_copy(strict_copy *copy, const char *file, const char *text,
                             faro_report *report) {
    json_scanner scanner;
    json_scanner_start(&scanner, file, text);
    json_token token;
    do {
        token = json_scanner_next(&scanner);
        copy->value_count += starts_value(&token);
        if (copy->value_count > NODE_COUNT_LIMIT) {
            report_error(report, token.where,
                         "the file has more than %d values, which is the limit; split it up",
                         NODE_COUNT_LIMIT);
            return false;
        }
        if (!append_token(copy, &token)) {
            report_out_of_memory(report);
            return false;
        }
    } while (!json_token_is_last(&token));
    return true;
}

static json_t *parse(const char *file, const char *text, faro_report *report) {
    strict_copy copy = {0};
    if (!make_strict_copy(&copy, file, text, report)) {
        free(copy.text);
        return NULL;
    }
    json_error_t error;
    errno = 0;
    json_t *parsed = json_loadb(copy.text, copy.length, JSON_DECODE_ANY, &error);
    /* jansson passes some failed allocations off as syntax errors, and gives others no line. */
    bool out_of_memory = !parsed && (errno == ENOMEM || error.line < 1);
    free(copy.text);
    if (out_of_memory) {
        report_out_of_memory(report);
    } else if (!parsed) {
        json_report_mistake(file, text, error.line - 1, report);
    }
    return parsed;
}

/* The next key, or the first token of the next value. */
static json_token next_item(tree_builder *builder) {
    json_token token;
    do {
        token = json_scanner_next(&builder->scanner);
    } while (token.kind == JSON_TOKEN_COMMA || token.kind == JSON_TOKEN_COLON ||
             token.kind == JSON_TOKEN_CLOSE);
    return token;
}

/* Copies what jansson made of a string. Returns NULL if memory runs out, or if it ran out inside
 * jansson, which then drops a character without a word. */
static const char *copy_decoded(tree_builder *builder, const json_token *token,
                                const char *decoded) {
    size_t length = 0;
    for (size_t at = 1; at + 1 < token->length;) {
        size_t decoded_size = 1;
        at += token->text[at] == '\\' ? json_escape_size(token->text + at, &decoded_size) : 1;
        length += decoded_size;
    }
    return strlen(decoded) == length ? arena_copy_text(builder->memory, decoded, length) : NULL;
}

static bool build_node(tree_builder *builder, node *target, json_t *parsed);

static bool build_number(tree_builder *builder, node *target, const json_token *token) {
    target->type = NODE_NUMBER;
    target->text = arena_copy_text(builder->memory, token->text, token->length);
    if (target->text && !faro_number_parse(token->text, token->length, &target->value)) {
        char largest[FARO_NUMBER_TEXT_SIZE];
        target->value = 0;
        report_error(builder->report, token->where,
                     "the number %s is out of range; the largest is %s, of either sign",
                     target->text, faro_number_format(FARO_NUMBER_MAX, largest));
    }
    return target->text != NULL;
}

static bool build_string(tree_builder *builder, node *target, const json_token *token,
                         const json_t *parsed) {
    target->type = NODE_STRING;
    target->text = copy_decoded(builder, token, json_string_value(parsed));
    if (memchr(token->text, '\\', token->length)) {
        target->written = arena_copy_text(builder->memory, token->text + 1, token->length - 2);
        return target->text && target->written;
    }
    return target->text != NULL;
}

static bool build_array(tree_builder *builder, node *target, const json_t *parsed) {
    size_t count = json_array_size(parsed);
    target->type = NODE_ARRAY;
    target->count = (int)count;
    target->items = arena_allocate(builder->memory, count * sizeof(node));
    bool built = target->items != NULL;
    for (size_t i = 0; built && i < count; i++) {
        built = build_node(builder, &target->items[i], json_array_get(parsed, i));
    }
    return built;
}

/* The members of one object by key, as indices from 1. At most half of the slots are in use. */
typedef struct key_table {
    int *slots;
    size_t size;
} key_table;

/* Keeps the member that was built just past the object's end, unless its key is a repeat. */
static void admit_member(tree_builder *builder, node *object, key_table keys) {
    node *member = &object->items[object->count];
    size_t slot = (size_t)(hash_text(member->key, strlen(member->key)) % keys.size);
    for (; keys.slots[slot]; slot = (slot + 1) % keys.size) {
        const node *first = &object->items[keys.slots[slot] - 1];
        if (strcmp(first->key, member->key) == 0) {
            report_error(builder->report, member->key_where,
                         "the key \"%s\" is repeated; it first appears at %s:%d:%d", member->key,
                         first->key_where.file, first->key_where.line, first->key_where.column);
            *member = (node){0};
            return;
        }
    }
    keys.slots[slot] = ++object->count;
}

static bool build_object(tree_builder *builder, node *target, json_t *parsed) {
    size_t count = json_object_size(parsed);
    key_table keys = {calloc(2 * count + 1, sizeof(int)), 2 * count + 1};
    target->type = NODE_OBJECT;
    target->items = arena_allocate(builder->memory, count * sizeof(node));
    bool built = target->items && keys.slots;
    for (void *entry = json_object_iter(parsed); built && entry;
         entry = json_object_iter_next(parsed, entry)) {
        json_token key = next_item(builder);
        node *member = &target->items[target->count];
        member->key = copy_decoded(builder, &key, json_object_iter_key(entry) + KEY_PREFIX_SIZE);
        member->key_where = key.where;
        built = member->key && build_node(builder, member, json_object_iter_value(entry));
        if (built) {
            admit_member(builder, target, keys);
        }
    }
    free(keys.slots);
    return built;
}

/* Returns false if memory runs out. */
static bool build_node(tree_builder *builder, node *target, json_t *parsed) {
    json_token token = next_item(builder);
    target->where = token.where;
    switch (json_typeof(parsed)) {
    case JSON_OBJECT:
        return build_object(builder, target, parsed);
    case JSON_ARRAY:
        return build_array(builder, target, parsed);
    case JSON_STRING:
        return build_string(builder, target, &token, parsed);
    case JSON_INTEGER:
        return build_number(builder, target, &token);
    default:
        target->type = json_is_null(parsed) ? NODE_NULL : NODE_BOOLEAN;
        target->value = json_is_true(parsed);
        return true;
    }
}

static const node *read_text(arena *memory, const char *file, const char *text,
                             faro_report *report) {
    json_t *parsed = parse(file, text, report);
    if (!parsed) {
        return NULL;
    }
    tree_builder builder = {.memory = memory, .report = report};
    json_scanner_start(&builder.scanner, file, text);
    node *root = arena_allocate(memory, sizeof *root);
    if (!root || !build_node(&builder, root, parsed)) {
        report_out_of_memory(report);
        root = NULL;
    }
    json_decref(parsed);
    return root;
}

static void report_too_large(faro_report *report, const char *file) {
    report_error(report, (location){.file = file},
                 "the file is larger than %d MiB, which is the limit; split it up",
                 JSON_MEBIBYTE_LIMIT);
}

const node *json_read(arena *memory, const char *file, const char *bytes, size_t size,
                      faro_report *report) {
    if (size > JSON_SIZE_LIMIT) {
        report_too_large(report, file);
        return NULL;
    }
    char *text = text_decode(file, bytes, size, report);
    const node *root = text ? read_text(memory, file, text, report) : NULL;
    free(text);
    return root;
}

const node *json_read_file(arena *memory, const char *file, faro_report *report) {
    return json_read_file_as(memory, file, file, report);
}

const node *json_read_file_as(arena *memory, const char *path, const char *file,
                              faro_report *report) {
    char *bytes = NULL;
    size_t size = 0;
    file_error error = file_read(path, JSON_SIZE_LIMIT, &bytes, &size);
    if (error == FILE_TOO_LARGE) {
        report_too_large(report, file);
        return NULL;
    }
    if (error) {
        report_error(report, (location){.file = file}, "cannot read this file: %s",
                     file_error_text(error));
        return NULL;
    }
    const node *root = json_read(memory, file, bytes, size, report);
    free(bytes);
    return root;
}
