#include "name_header.h"

#include <stdlib.h>
#include <string.h>

#include "ascii.h"

enum { IDENTIFIER_SIZE = 512 };

typedef struct constant {
    char identifier[IDENTIFIER_SIZE];
    const char *full_name;
} constant;

static void append_character(char *identifier, int character) {
    size_t length = strlen(identifier);
    if (length + 1 < IDENTIFIER_SIZE) {
        identifier[length] = (char)character;
        identifier[length + 1] = '\0';
    }
}

/* "maxHp" and "max-hp" both become MAX_HP. */
static void append_word(char *identifier, const char *word, size_t length) {
    if (identifier[0] != '\0') {
        append_character(identifier, '_');
    }
    for (size_t i = 0; i < length; i++) {
        unsigned char character = (unsigned char)word[i];
        if (i > 0 && ascii_is_upper(character) && ascii_is_lower((unsigned char)word[i - 1])) {
            append_character(identifier, '_');
        }
        append_character(identifier,
                         ascii_is_letter_or_digit(character) ? ascii_upper(character) : '_');
    }
}

static bool is_in_the_kit(const char *full_name) {
    return strstr(full_name, "battler:") == full_name ||
           strstr(full_name, "counters:") == full_name || strstr(full_name, "runs:") == full_name;
}

/* Returns false for a name that belongs to no pack. */
static bool make_constant(const faro_content *content, faro_category category, faro_id id,
                          constant *made) {
    const char *full_name = faro_full_name(content, category, id);
    const char *colon = strchr(full_name, ':');
    if (!colon) {
        return false;
    }
    const char *group = category == FARO_DEFINITION
                            ? faro_name(content, FARO_KIND, faro_definition_kind(content, id))
                            : faro_category_name(category);
    *made = (constant){.full_name = full_name};
    if (is_in_the_kit(full_name)) {
        append_word(made->identifier, "faro", strlen("faro"));
    } else if (!ascii_is_letter((unsigned char)full_name[0])) {
        append_word(made->identifier, "pack", strlen("pack"));
    }
    append_word(made->identifier, full_name, (size_t)(colon - full_name));
    append_word(made->identifier, group, strlen(group));
    if (colon[1] == '/') {
        append_word(made->identifier, "console", strlen("console"));
        colon++;
    }
    append_word(made->identifier, colon + 1, strlen(colon + 1));
    return true;
}

static int compare_constants(const void *left, const void *right) {
    const constant *first = left;
    const constant *second = right;
    int order = strcmp(first->identifier, second->identifier);
    return order != 0 ? order : strcmp(first->full_name, second->full_name);
}

static constant *list_constants(const faro_content *content, size_t *count) {
    size_t capacity = 1;
    for (faro_category category = 0; category < FARO_CATEGORY_COUNT; category++) {
        capacity += (size_t)faro_count(content, category);
    }
    constant *constants = calloc(capacity, sizeof *constants);
    if (!constants) {
        return NULL;
    }
    for (faro_category category = 0; category < FARO_CATEGORY_COUNT; category++) {
        for (faro_id id = 1; id <= faro_count(content, category); id++) {
            *count += make_constant(content, category, id, &constants[*count]);
        }
    }
    qsort(constants, *count, sizeof *constants, compare_constants);
    return constants;
}

static void write_constants(const faro_content *content, const constant *constants, size_t count,
                            FILE *stream) {
    const char *game = faro_pack_of_game(content)->id;
    char guard[IDENTIFIER_SIZE] = "FARO_NAMES_OF";
    append_word(guard, game, strlen(game));
    (void)fprintf(
        stream,
        "/* Generated from Faro's registry: do not edit. Pass a constant to faro_find or\n"
        " * faro_find_definition to get its id in the loaded content. */\n"
        "#ifndef %s_H\n#define %s_H\n\n",
        guard, guard);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || compare_constants(&constants[i - 1], &constants[i]) != 0) {
            (void)fprintf(stream, "#define %s \"%s\"\n", constants[i].identifier,
                          constants[i].full_name);
        }
    }
    (void)fputs("\n#endif\n", stream);
}

bool name_header_write(const faro_content *content, FILE *stream, char *problem, size_t size) {
    size_t count = 0;
    constant *constants = list_constants(content, &count);
    if (!constants) {
        (void)snprintf(problem, size, "out of memory");
        return false;
    }
    for (size_t i = 1; i < count; i++) {
        const constant *earlier = &constants[i - 1];
        if (strcmp(earlier->identifier, constants[i].identifier) == 0 &&
            strcmp(earlier->full_name, constants[i].full_name) != 0) {
            (void)snprintf(problem, size, "\"%s\" and \"%s\" would both be %s; rename one",
                           earlier->full_name, constants[i].full_name, earlier->identifier);
            free(constants);
            return false;
        }
    }
    write_constants(content, constants, count, stream);
    free(constants);
    return true;
}
