/* Builds the tree from the scanner's tokens in one pass. The items of the containers that are still
 * open wait on a stack, so that each container is allocated once, at its final size. */
#include "json/json_reader.h"

#include <string.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/normal_form.h"
#include "base/text_encoding.h"
#include "system/file_system.h"
#include "json/json_mistakes.h"
#include "json/json_scanner.h"

enum { FEW_MEMBERS = 16 };

typedef struct tree_builder {
    arena *memory;
    faro_report *report;
    json_scanner scanner;
    int token_index; /* of the token that the scanner gave last */
    node *waiting;
    int waiting_count;
    int waiting_capacity;
    bool verbatim;
    bool out_of_memory;
} tree_builder;

static const json_token *current(const tree_builder *builder) {
    return &builder->scanner.previous;
}

static json_token_kind step(tree_builder *builder) {
    builder->token_index++;
    return json_scanner_next(&builder->scanner).kind;
}

static bool got(tree_builder *builder, const void *memory) {
    builder->out_of_memory |= !memory;
    return memory != NULL;
}

/* The text of the current token, which is a key or a string. `written` may be NULL. */
static const char *read_string(tree_builder *builder, const char **written) {
    const char *start = current(builder)->text + 1;
    size_t length = current(builder)->length - 2;
    char *text = arena_copy_text(builder->memory, start, length);
    if (text && memchr(text, '\\', length)) {
        json_unescape(text);
        if (written && !(*written = arena_copy_text(builder->memory, start, length))) {
            return NULL;
        }
    }
    return builder->verbatim ? text : normal_form(builder->memory, text);
}

static bool build_number(tree_builder *builder, node *target) {
    const json_token *token = current(builder);
    target->type = NODE_NUMBER;
    target->text = arena_copy_text(builder->memory, token->text, token->length);
    if (target->text && !faro_number_parse(token->text, token->length, &target->value)) {
        char largest[FARO_NUMBER_TEXT_SIZE];
        target->value = 0;
        report_error(builder->report, token->where,
                     "the number %s is out of range; the largest is %s, of either sign",
                     target->text, faro_number_format(FARO_NUMBER_MAX, largest));
    }
    return got(builder, target->text);
}

static bool push_item(tree_builder *builder, const node *item) {
    if (builder->waiting_count == builder->waiting_capacity) {
        node *grown =
            array_reserve(builder->memory->host, builder->waiting, &builder->waiting_capacity,
                          builder->waiting_count + 1, sizeof *grown);
        if (!got(builder, grown)) {
            return false;
        }
        builder->waiting = grown;
    }
    builder->waiting[builder->waiting_count++] = *item;
    return true;
}

/* `slots` has members by key, as indices from 1. Its size is a power of two. */
static void admit_member(tree_builder *builder, node *object, const node *member, int *slots,
                         size_t size) {
    size_t slot = (size_t)hash_text(member->key, strlen(member->key)) & (size - 1);
    for (; slots[slot]; slot = (slot + 1) & (size - 1)) {
        const node *first = &object->items[slots[slot] - 1];
        if (strcmp(first->key, member->key) == 0) {
            report_error(builder->report, member->key_where,
                         "the key \"%s\" is repeated; it first appears at %s:%d:%d", member->key,
                         first->key_where.file, first->key_where.line, first->key_where.column);
            return;
        }
    }
    object->items[object->count] = *member;
    slots[slot] = ++object->count;
    object->items[object->count - 1].place = object->count;
}

static bool admit_members(tree_builder *builder, node *object, const node *members, int count) {
    int few[2 * FEW_MEMBERS] = {0};
    size_t size = COUNT_OF(few);
    while (size < 2 * (size_t)count) {
        size *= 2;
    }
    int *slots =
        count > FEW_MEMBERS ? memory_allocate(builder->memory->host, size, sizeof *slots) : few;
    if (!got(builder, slots)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        admit_member(builder, object, &members[i], slots, size);
    }
    if (slots != few) {
        faro_free(slots);
    }
    return true;
}

/* Moves the waiting items, from `first` on, into their container. */
static bool close_container(tree_builder *builder, node *target, int first) {
    int count = builder->waiting_count - first;
    builder->waiting_count = first;
    target->items = arena_allocate(builder->memory, (size_t)count * sizeof(node));
    if (!got(builder, target->items) || !count) {
        return target->items != NULL;
    }
    if (target->type == NODE_OBJECT) {
        return admit_members(builder, target, builder->waiting + first, count);
    }
    memcpy(target->items, builder->waiting + first, (size_t)count * sizeof(node));
    target->count = count;
    return true;
}

static bool build_value(tree_builder *builder, node *target);

static bool build_key(tree_builder *builder, node *member) {
    if (current(builder)->kind != JSON_TOKEN_KEY) {
        return false;
    }
    member->key = read_string(builder, NULL);
    member->key_where = current(builder)->where;
    if (!got(builder, member->key) || step(builder) != JSON_TOKEN_COLON) {
        return false;
    }
    (void)step(builder);
    return true;
}

static bool build_container(tree_builder *builder, node *target) {
    bool is_object = *current(builder)->text == '{';
    int first = builder->waiting_count;
    target->type = is_object ? NODE_OBJECT : NODE_ARRAY;
    for (bool more = step(builder) != JSON_TOKEN_CLOSE; more;) {
        node item = {0};
        if ((is_object && !build_key(builder, &item)) || !build_value(builder, &item) ||
            !push_item(builder, &item)) {
            return false;
        }
        more = step(builder) == JSON_TOKEN_COMMA;
        if (more) {
            (void)step(builder);
        }
    }
    return current(builder)->kind == JSON_TOKEN_CLOSE &&
           *current(builder)->text == (is_object ? '}' : ']') &&
           close_container(builder, target, first);
}

/* Goes from the value's first token to its last. Returns false at a token that does not fit, or if
 * memory runs out. */
static bool build_value(tree_builder *builder, node *target) {
    const json_token *token = current(builder);
    target->where = token->where;
    switch (token->kind) {
    case JSON_TOKEN_OPEN:
        return build_container(builder, target);
    case JSON_TOKEN_STRING:
        target->type = NODE_STRING;
        target->text = read_string(builder, &target->written);
        return got(builder, target->text);
    case JSON_TOKEN_NUMBER:
        return build_number(builder, target);
    case JSON_TOKEN_CONSTANT:
        target->type = *token->text == 'n' ? NODE_NULL : NODE_BOOLEAN;
        target->value = *token->text == 't';
        return true;
    default:
        return false;
    }
}

/* Counted before any is built, so that a refusal costs no memory. */
static bool has_too_many_values(const char *file, const char *text, faro_report *report) {
    location where = {.file = file};
    bool has_too_many = json_passes_value_limit(text, &where);
    if (has_too_many) {
        report_error(report, where,
                     "the file has more than %d values, which is the limit; split it up",
                     NODE_COUNT_LIMIT);
    }
    return has_too_many;
}

static const node *read_text(arena *memory, const char *file, const char *text, bool verbatim,
                             faro_report *report) {
    if (has_too_many_values(file, text, report)) {
        return NULL;
    }
    tree_builder builder = {
        .memory = memory, .report = report, .token_index = -1, .verbatim = verbatim};
    json_scanner_start(&builder.scanner, file, text);
    (void)step(&builder);
    node *root = arena_allocate(memory, sizeof *root);
    bool built =
        got(&builder, root) && build_value(&builder, root) && step(&builder) == JSON_TOKEN_END;
    faro_free(builder.waiting);
    if (builder.out_of_memory) {
        report_out_of_memory(report);
    } else if (!built) {
        json_report_mistake(file, text, builder.token_index, report);
    }
    return built ? root : NULL;
}

static void report_too_large(faro_report *report, const char *file) {
    report_error(report, (location){.file = file},
                 "the file is larger than %d MiB, which is the limit; split it up",
                 JSON_MEBIBYTE_LIMIT);
}

static const node *read_bytes(arena *memory, const char *file, const char *bytes, size_t size,
                              bool verbatim, faro_report *report) {
    if (size > JSON_SIZE_LIMIT) {
        report_too_large(report, file);
        return NULL;
    }
    char *text = text_decode(memory->host, file, bytes, size, report);
    const node *root = text ? read_text(memory, file, text, verbatim, report) : NULL;
    faro_free(text);
    return root;
}

const node *json_read(arena *memory, const char *file, const char *bytes, size_t size,
                      faro_report *report) {
    return read_bytes(memory, file, bytes, size, false, report);
}

const node *json_read_verbatim(arena *memory, const char *file, const char *bytes, size_t size,
                               faro_report *report) {
    return read_bytes(memory, file, bytes, size, true, report);
}

const node *json_read_file(arena *memory, const char *file, faro_report *report) {
    return json_read_file_as(memory, file, file, report);
}

const node *json_read_file_as(arena *memory, const char *path, const char *file,
                              faro_report *report) {
    char *bytes = NULL;
    size_t size = 0;
    file_error error = file_read(memory->host, path, JSON_SIZE_LIMIT, &bytes, &size);
    if (error == FILE_TOO_LARGE) {
        report_too_large(report, file);
        return NULL;
    }
    if (error == FILE_NO_MEMORY) {
        report_out_of_memory(report);
        return NULL;
    }
    if (error) {
        report_error(report, (location){.file = file}, "cannot read this file: %s",
                     file_error_text(error));
        return NULL;
    }
    const node *root = json_read(memory, file, bytes, size, report);
    faro_free(bytes);
    return root;
}
