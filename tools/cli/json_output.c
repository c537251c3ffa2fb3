#include "json_output.h"

#include <float.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "faro/base.h"

static void add_quoted(text *json, const char *string) {
    text_add(json, "\"");
    while (*string != '\0') {
        const unsigned char *bytes = (const unsigned char *)string;
        int size = character_size(string);
        if (size == 0) {
            text_add(json, "\\ufffd");
        } else if (bytes[0] == '"' || bytes[0] == '\\') {
            text_add(json, "\\%c", bytes[0]);
        } else if (bytes[0] < ' ' || bytes[0] == 0x7f || (bytes[0] == 0xc2 && bytes[1] < 0xa0)) {
            text_add(json, "\\u%04x", bytes[size - 1]);
        } else {
            text_add(json, "%.*s", size, string);
        }
        string += size > 0 ? size : 1;
    }
    text_add(json, "\"");
}

static void begin_value(text *json, const char *key) {
    if (json->length > 0 && !strchr("{[", json->bytes[json->length - 1])) {
        text_add(json, ", ");
    }
    if (key) {
        add_quoted(json, key);
        text_add(json, ": ");
    }
}

void json_open(text *json, const char *key, char bracket) {
    begin_value(json, key);
    text_add(json, "%c", bracket);
}

void json_close(text *json, char bracket) {
    text_add(json, "%c", bracket);
}

void json_add_literal(text *json, const char *key, const char *literal) {
    begin_value(json, key);
    text_add(json, "%s", literal);
}

void json_add_string(text *json, const char *key, const char *string) {
    begin_value(json, key);
    add_quoted(json, string);
}

void json_add_boolean(text *json, const char *key, bool value) {
    json_add_literal(json, key, value ? "true" : "false");
}

void json_add_whole(text *json, const char *key, int64_t value) {
    begin_value(json, key);
    text_add(json, "%" PRId64, value);
}

/* snprintf and strtod agree on the locale's decimal point; text_add writes JSON's. */
static int digits_needed(double value) {
    int precision = DBL_DIG;
    for (char digits[64]; precision < DBL_DECIMAL_DIG; precision++) {
        (void)snprintf(digits, sizeof digits, "%.*g", precision, value);
        if (strtod(digits, NULL) == value) {
            break;
        }
    }
    return precision;
}

void json_add_real(text *json, const char *key, double value) {
    begin_value(json, key);
    text_add(json, "%.*g", digits_needed(value), value);
}

void json_add_seed(text *json, const char *key, uint64_t seed) {
    begin_value(json, key);
    text_add(json, "\"%" PRIu64 "\"", seed);
    char code[FARO_SEED_TEXT_SIZE];
    text code_key = {0};
    text_add(&code_key, "%s_code", key);
    json_add_string(json, text_string(&code_key), faro_seed_format(seed, code));
    text_free(&code_key);
}

void json_add_hash(text *json, const char *key, uint64_t hash) {
    begin_value(json, key);
    text_add(json, "\"%016" PRIx64 "\"", hash);
}
