/* The compiler's memory and diagnostics, and the reading of specs. */
#include "content/compiler.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/c_strings.h"
#include "base/normal_form.h"
#include "base/spelling.h"

enum { PASSING_SIZE = 64 * 1024, SHORT_TEXT_SIZE = 256 };

static void *allocate(compiler *build, arena *memory, size_t size) {
    void *block = arena_allocate(memory, size);
    if (!block) {
        longjmp(build->out_of_memory, 1);
    }
    return block;
}

void *keep(compiler *build, size_t size) {
    return allocate(build, &build->content->memory, size);
}

void *keep_copy(compiler *build, const void *data, size_t size) {
    void *copy = keep(build, size);
    return size ? memcpy(copy, data, size) : copy;
}

const char *keep_text(compiler *build, const char *text) {
    return *text ? keep_copy(build, text, strlen(text) + 1) : "";
}

const char *keep_file(compiler *build, const char *file) {
    if (file != build->file_seen) {
        build->file_seen = file;
        build->file_kept = file ? keep_text(build, file) : NULL;
    }
    return build->file_kept;
}

void *scratch(compiler *build, size_t size) {
    return allocate(build, &build->scratch, size);
}

void *passing(compiler *build, size_t size) {
    size_t rounded = (size / sizeof(int64_t) + 1) * sizeof(int64_t);
    if (size >= build->passing_left) {
        return scratch(build, size);
    }
    build->passing_left -= rounded;
    return build->passing + build->passing_left;
}

/* Most formats only join texts, which printf is slow at. Returns the length, or SHORT_TEXT_SIZE if
 * the format does more or the result does not fit. */
static size_t join_texts(char text[SHORT_TEXT_SIZE], const char *format, va_list arguments) {
    size_t length = 0;
    for (; *format && length < SHORT_TEXT_SIZE; format++) {
        if (*format != '%') {
            text[length++] = *format;
            continue;
        }
        const char *part = *++format == 's' ? va_arg(arguments, const char *) : NULL;
        size_t size = part ? strlen(part) : 0;
        if (!part || size >= SHORT_TEXT_SIZE - length) {
            return SHORT_TEXT_SIZE;
        }
        memcpy(text + length, part, size + 1);
        length += size;
    }
    return length;
}

char *scratch_format(compiler *build, const char *format, ...) {
    char joined[SHORT_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    size_t length = join_texts(joined, format, arguments);
    va_end(arguments);
    if (length < SHORT_TEXT_SIZE) {
        return memcpy(scratch(build, length + 1), joined, length);
    }
    va_start(arguments, format);
    char *text = arena_format(&build->scratch, format, arguments);
    va_end(arguments);
    if (!text) {
        longjmp(build->out_of_memory, 1);
    }
    return text;
}

const char *scratch_normal_form(compiler *build, const char *text) {
    const char *normal = normal_form(&build->scratch, text);
    if (!normal) {
        longjmp(build->out_of_memory, 1);
    }
    return normal;
}

static void *push(compiler *build, vector *list, size_t size, void *(*source)(compiler *, size_t)) {
    if (list->count == list->capacity) {
        if (list->capacity > INT32_MAX / 4) {
            longjmp(build->out_of_memory, 1);
        }
        list->capacity = list->capacity ? list->capacity * 2 : 4;
        void *items = source(build, (size_t)list->capacity * size);
        list->items = list->count ? memcpy(items, list->items, (size_t)list->count * size) : items;
    }
    return memset((char *)list->items + (size_t)list->count++ * size, 0, size);
}

void *vector_push(compiler *build, vector *list, size_t size) {
    return push(build, list, size, scratch);
}

void *vector_push_passing(compiler *build, vector *list, size_t size) {
    return push(build, list, size, passing);
}

void compile_error(compiler *build, location where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_add(build->report, build->severity, where, format, arguments);
    va_end(arguments);
}

const char *suggestion(compiler *build, const char *nearest) {
    return nearest ? scratch_format(build, "; did you mean \"%s\"?", nearest) : "";
}

void report_wrong_type(compiler *build, const node *value, node_type type) {
    if (value->key) {
        compile_error(build, value->where, "\"%s\" must be %s, not %s", value->key,
                      node_type_name(type), node_type_name(value->type));
    } else {
        compile_error(build, value->where, "expected %s, not %s", node_type_name(type),
                      node_type_name(value->type));
    }
}

bool read_flag(compiler *build, const node *spec, const char *key) {
    const node *value = node_get(spec, key);
    return expect_type(build, value, NODE_BOOLEAN) && value->value;
}

const char *read_text(compiler *build, const node *spec, const char *key) {
    const node *value = node_get(spec, key);
    return expect_type(build, value, NODE_STRING) ? value->text : NULL;
}

int64_t read_whole(compiler *build, const node *spec, const char *key, int64_t least, int64_t most,
                   int64_t fallback) {
    const node *value = node_get(spec, key);
    if (!expect_type(build, value, NODE_NUMBER)) {
        return fallback;
    }
    int64_t whole = value->value / FARO_ONE;
    if (value->value % FARO_ONE || whole < least || whole > most) {
        compile_error(build, value->where,
                      "\"%s\" must be a whole number from %" PRId64 " to %" PRId64 ", not %s", key,
                      least, most, value->text);
        return fallback;
    }
    return whole;
}

int read_choice(compiler *build, const node *spec, const char *key, const char *const *words) {
    const char *text = read_text(build, spec, key);
    if (!text) {
        return 0;
    }
    spelling search = spelling_begin(text);
    const char *listed = "";
    for (int i = 0; words[i]; i++) {
        if (!strcmp(text, words[i])) {
            return i;
        }
        spelling_consider(&search, words[i]);
        listed = scratch_format(build, "%s%s\"%s\"", listed,
                                !i             ? ""
                                : words[i + 1] ? ", "
                                               : " or ",
                                words[i]);
    }
    compile_error(build, node_get(spec, key)->where, "\"%s\" must be %s, not \"%s\"%s", key, listed,
                  text, suggestion(build, search.nearest));
    return 0;
}

const node *require_key(compiler *build, const node *spec, const char *key, const char *owner) {
    const node *value = node_get(spec, key);
    if (!value && spec->type == NODE_OBJECT) {
        compile_error(build, spec->where, "%s needs \"%s\"", owner, key);
    }
    return value;
}

bool key_set_has(key_set keys, const char *key) {
    size_t length = strlen(key);
    for (const char *word = length ? strchr(keys.fixed, *key) : NULL; word;
         word = strchr(word + 1, *key)) {
        if ((word == keys.fixed || word[-1] == ' ') && !strncmp(word, key, length) &&
            (word[length] == ' ' || !word[length])) {
            return !strchr(key, ' ');
        }
    }
    for (int i = 0; keys.names && i < keys.names->count; i++) {
        if (!strcmp(keys.names->items[i].info.name, key)) {
            return true;
        }
    }
    return false;
}

static void report_unknown_key(compiler *build, const node *member, key_set keys,
                               const char *owner) {
    spelling search = spelling_begin(member->key);
    const char *listed = "";
    for (int i = 0; keys.names && i < keys.names->count; i++) {
        spelling_consider(&search, keys.names->items[i].info.name);
        listed = scratch_format(build, "%s, %s", listed, keys.names->items[i].info.name);
    }
    for (const char *word = keys.fixed; *word; word += strspn(word, " ")) {
        int length = (int)strcspn(word, " ");
        spelling_consider(&search, scratch_format(build, "%.*s", length, word));
        listed = scratch_format(build, "%s, %.*s", listed, length, word);
        word += length;
    }
    compile_error(build, member->key_where, "%s has no field \"%s\"%s%s", owner, member->key,
                  search.nearest ? suggestion(build, search.nearest) : "; it takes",
                  search.nearest || !*listed ? "" : listed + 1);
}

void check_keys(compiler *build, const node *spec, key_set keys, const char *owner) {
    for (int i = 0; spec && spec->type == NODE_OBJECT && i < spec->count; i++) {
        if (!key_set_has(keys, spec->items[i].key)) {
            report_unknown_key(build, &spec->items[i], keys, owner);
        }
    }
}

const node *as_list(const node *value, int *count) {
    bool is_list = value && value->type == NODE_ARRAY;
    *count = is_list ? value->count : value != NULL;
    return is_list ? value->items : value;
}

static void relocate(node *value, location where) {
    value->where = where;
    value->key_where = where;
    for (int i = 0; i < value->count; i++) {
        relocate(&value->items[i], where);
    }
}

const node *generated_json(compiler *build, location where, const char *text) {
    const node *parsed = json_read(&build->scratch, where.file, text, strlen(text), build->report);
    if (!parsed) {
        longjmp(build->out_of_memory, 1);
    }
    node *root = scratch(build, sizeof *root);
    *root = *parsed;
    relocate(root, where);
    return root;
}

void for_each_declaration(compiler *build, faro_category category,
                          void (*body)(compiler *build, void *record, const node *spec)) {
    build->passing = build->passing ? build->passing : scratch(build, PASSING_SIZE);
    for (int i = 0; i < build->declarations[category].count; i++) {
        declaration each = ITEMS(build->declarations[category], declaration)[i];
        build->pack = each.entry->pack;
        build->passing_left = PASSING_SIZE;
        body(build, each.entry, each.spec);
        memset(build->passing + build->passing_left, 0, PASSING_SIZE - build->passing_left);
        build->passing_left = 0;
    }
}

channel_id open_channel(compiler *build, channel_id *channel) {
    if (!*channel && build->content->channel_count == MAX_CHANNELS) {
        compile_error(build, (location){0},
                      "abilities can be about at most %d different signals, actions and stats",
                      MAX_CHANNELS - 1);
    } else if (!*channel) {
        *channel = (channel_id)build->content->channel_count++;
    }
    return *channel;
}

uint32_t add_cells(compiler *build, const faro_value *values, int count) {
    uint32_t offset = (uint32_t)build->cells.count;
    vector *cells = &build->cells;
    for (int i = 0; i < count; i++) {
        *(cells->count < cells->capacity ? &ITEMS(*cells, faro_value)[cells->count++]
                                         : PUSH(build, cells, faro_value)) = values[i];
    }
    build->content->cells = build->cells.items;
    return offset;
}
