#include "json/json_scanner.h"

#include <string.h>

#include "base/letter_case.h"
#include "base/text_encoding.h"

enum { UNICODE_ESCAPE_SIZE = 6 };

void json_scanner_start(json_scanner *scanner, const char *file, const char *text) {
    *scanner = (json_scanner){.next = text, .where = {file, 1, 1}};
}

const json_token *json_scanner_bracket(const json_scanner *scanner) {
    return scanner->depth ? &scanner->brackets[scanner->depth - 1] : NULL;
}

bool json_scanner_expects_key(const json_scanner *scanner) {
    const json_token *bracket = json_scanner_bracket(scanner);
    json_token_kind previous = scanner->previous.kind;
    return bracket && *bracket->text == '{' &&
           (previous == JSON_TOKEN_OPEN || previous == JSON_TOKEN_COMMA);
}

static void advance(json_scanner *scanner, size_t size) {
    for (const char *end = scanner->next + size; scanner->next < end; scanner->next++) {
        if (*scanner->next == '\n') {
            scanner->where.line++;
            scanner->where.column = 1;
        } else {
            scanner->where.column += !utf8_is_continuation(*scanner->next);
        }
    }
}

/* Text that is pasted from a web page or typed with an input method brings spaces that look like
 * any other, or like nothing. */
static bool is_wide_space(uint32_t character) {
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200B) ||
           character == 0x202F || character == 0x3000 || character == 0xFEFF;
}

static size_t space_size(const char *text) {
    if ((unsigned char)*text < 0x80) {
        return *text == ' ' || *text == '\n' || *text == '\t';
    }
    uint32_t character = 0;
    size_t size = utf8_read(text, UTF8_SIZE_LIMIT, &character);
    return size && is_wide_space(character) ? size : 0;
}

static bool starts_comment(const char *text) {
    return text[0] == '/' && (text[1] == '/' || text[1] == '*');
}

/* Returns 0 for a comment that is never closed. */
static size_t comment_size(const char *text) {
    size_t size = 2;
    if (text[1] == '/') {
        while (text[size] && text[size] != '\n') {
            size++;
        }
        return size;
    }
    while (text[size] && !(text[size] == '*' && text[size + 1] == '/')) {
        size++;
    }
    return text[size] ? size + 2 : 0;
}

size_t json_blank_size(const char *text) {
    const char *end = text;
    size_t size = 0;
    do {
        size = starts_comment(end) ? comment_size(end) : space_size(end);
        end += size;
    } while (size);
    return (size_t)(end - text);
}

/* Returns 0 if the text is not \u and four hexadecimal digits. */
static uint32_t unicode_escape_unit(const char *text) {
    static const char digits[] = "0123456789abcdef";
    if (text[0] != '\\' || text[1] != 'u') {
        return 0;
    }
    uint32_t unit = 0;
    for (int i = 2; i < UNICODE_ESCAPE_SIZE; i++) {
        const char *digit = text[i] ? strchr(digits, letter_lower(text[i])) : NULL;
        if (!digit) {
            return 0;
        }
        unit = unit << 4 | (uint32_t)(digit - digits);
    }
    return unit;
}

size_t json_escape_size(const char *text, size_t *decoded_size) {
    if (text[1] && strchr("\"\\/bfnrt", text[1])) {
        *decoded_size = 1;
        return 2;
    }
    uint32_t unit = unicode_escape_unit(text);
    if (utf16_is_first_half(unit)) {
        *decoded_size = UTF8_SIZE_LIMIT;
        bool whole = utf16_is_second_half(unicode_escape_unit(text + UNICODE_ESCAPE_SIZE));
        return whole ? 2 * UNICODE_ESCAPE_SIZE : 0;
    }
    *decoded_size = utf8_size_of(unit);
    return unit && !utf16_is_second_half(unit) ? UNICODE_ESCAPE_SIZE : 0;
}

void json_unescape(char *text) {
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    char *out = text;
    while (*text) {
        size_t decoded_size = 1;
        size_t size = *text == '\\' ? json_escape_size(text, &decoded_size) : 1;
        if (size <= 2) {
            *out++ = (char)(size == 2 ? meanings[strchr(letters, text[1]) - letters] : *text);
        } else {
            uint32_t character = unicode_escape_unit(text);
            if (size > UNICODE_ESCAPE_SIZE) {
                uint32_t second = unicode_escape_unit(text + UNICODE_ESCAPE_SIZE);
                character = 0x10000 + ((character & 0x3FF) << 10 | (second & 0x3FF));
            }
            out += utf8_write(out, character);
        }
        text += size;
    }
    *out = '\0';
}

static json_token take(json_scanner *scanner, json_token_kind kind, size_t length) {
    json_token token = {kind, scanner->where, scanner->next, length};
    advance(scanner, length);
    return token;
}

/* For a token of ASCII on one line, as nearly all are. */
static json_token take_plain(json_scanner *scanner, json_token_kind kind, size_t length) {
    json_token token = {kind, scanner->where, scanner->next, length};
    scanner->next += length;
    scanner->where.column += (int)length;
    return token;
}

static bool is_plain_in_string(char character) {
    return (unsigned char)(character - ' ') < 0x80 - ' ' && character != '"' && character != '\\';
}

static json_token take_string(json_scanner *scanner) {
    const char *text = scanner->next;
    json_token_kind kind = json_scanner_expects_key(scanner) ? JSON_TOKEN_KEY : JSON_TOKEN_STRING;
    size_t length = 1;
    while (is_plain_in_string(text[length])) {
        length++;
    }
    if (text[length] == '"') {
        return take_plain(scanner, kind, length + 1);
    }
    while (text[length] != '"') {
        if (!text[length] || text[length] == '\n') {
            return take(scanner, JSON_TOKEN_UNCLOSED_STRING, length);
        }
        size_t decoded_size = 0;
        size_t size = text[length] == '\\' ? json_escape_size(text + length, &decoded_size) : 1;
        if (!size || (unsigned char)text[length] < ' ') {
            advance(scanner, length);
            return take(scanner, JSON_TOKEN_BAD_CHARACTER, 1);
        }
        length += size;
    }
    return take(scanner, kind, length + 1);
}

/* Returns NULL if there is no digit. */
static const char *skip_digits(const char *text) {
    const char *end = text;
    while (*end >= '0' && *end <= '9') {
        end++;
    }
    return end > text ? end : NULL;
}

static bool is_number(const char *text, size_t length) {
    const char *end = text + (*text == '-');
    end = *end == '0' ? end + 1 : skip_digits(end);
    if (end && *end == '.') {
        end = skip_digits(end + 1);
    }
    if (end && letter_lower(*end) == 'e') {
        end = skip_digits(end + 1 + (end[1] == '+' || end[1] == '-'));
    }
    return end == text + length;
}

static bool is_constant(const char *text, size_t length) {
    static const char *const constants[] = {"true", "false", "null"};
    for (int i = 0; i < COUNT_OF(constants); i++) {
        if (length == strlen(constants[i]) && memcmp(text, constants[i], length) == 0) {
            return true;
        }
    }
    return false;
}

static json_token take_word(json_scanner *scanner) {
    const char *text = scanner->next;
    size_t length = 1;
    while (text[length] && !strchr(",:[]{}\"", text[length]) && !space_size(text + length) &&
           !starts_comment(text + length)) {
        length++;
    }
    if (is_number(text, length)) {
        return take(scanner, JSON_TOKEN_NUMBER, length);
    }
    return take(scanner, is_constant(text, length) ? JSON_TOKEN_CONSTANT : JSON_TOKEN_WORD, length);
}

static json_token take_opening(json_scanner *scanner) {
    if (scanner->depth == NODE_DEPTH_LIMIT) {
        return take(scanner, JSON_TOKEN_TOO_DEEP, 1);
    }
    json_token token = take_plain(scanner, JSON_TOKEN_OPEN, 1);
    scanner->brackets[scanner->depth++] = token;
    return token;
}

static json_token take_token(json_scanner *scanner) {
    switch (*scanner->next) {
    case '\0':
        return take(scanner, JSON_TOKEN_END, 0);
    case '{':
    case '[':
        return take_opening(scanner);
    case '}':
    case ']':
        scanner->depth -= scanner->depth > 0;
        return take_plain(scanner, JSON_TOKEN_CLOSE, 1);
    case ',':
        return take_plain(scanner, JSON_TOKEN_COMMA, 1);
    case ':':
        return take_plain(scanner, JSON_TOKEN_COLON, 1);
    case '"':
        return take_string(scanner);
    default:
        return starts_comment(scanner->next) ? take(scanner, JSON_TOKEN_UNCLOSED_COMMENT, 2)
                                             : take_word(scanner);
    }
}

static bool at_trailing_comma(const json_scanner *scanner) {
    json_token_kind previous = scanner->previous.kind;
    if (*scanner->next != ',' || previous == JSON_TOKEN_OPEN || previous == JSON_TOKEN_COMMA ||
        previous == JSON_TOKEN_COLON) {
        return false;
    }
    char following = scanner->next[1 + json_blank_size(scanner->next + 1)];
    return following == ']' || following == '}';
}

json_token json_scanner_next(json_scanner *scanner) {
    for (; *scanner->next == ' '; scanner->next++) {
        scanner->where.column++;
    }
    if (*scanner->next == '/' || (unsigned char)(*scanner->next - ' ') >= 0x80 - ' ') {
        advance(scanner, json_blank_size(scanner->next));
    }
    if (at_trailing_comma(scanner)) {
        advance(scanner, 1 + json_blank_size(scanner->next + 1));
    }
    scanner->previous = take_token(scanner);
    return scanner->previous;
}

bool json_passes_value_limit(const char *text, location *where) {
    if (strlen(text) <= NODE_COUNT_LIMIT) {
        return false;
    }
    json_scanner scanner;
    json_scanner_start(&scanner, where->file, text);
    json_token token;
    int count = 0;
    do {
        token = json_scanner_next(&scanner);
        count += token.kind == JSON_TOKEN_OPEN || token.kind == JSON_TOKEN_STRING ||
                 token.kind == JSON_TOKEN_NUMBER || token.kind == JSON_TOKEN_CONSTANT;
    } while (count <= NODE_COUNT_LIMIT && !json_token_is_last(&token));
    *where = token.where;
    return count > NODE_COUNT_LIMIT;
}
