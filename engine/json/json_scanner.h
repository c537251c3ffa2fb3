/* Splits JSON text into tokens that know their place, leaving out comments and trailing commas.
 * The grammar is left to the reader. */
#ifndef FARO_JSON_JSON_SCANNER_H
#define FARO_JSON_JSON_SCANNER_H

#include "json/json_reader.h"

typedef enum json_token_kind {
    JSON_TOKEN_NONE, /* before the first token */
    JSON_TOKEN_END,
    JSON_TOKEN_OPEN, /* a bracket or a brace */
    JSON_TOKEN_CLOSE,
    JSON_TOKEN_COMMA,
    JSON_TOKEN_COLON,
    JSON_TOKEN_KEY, /* a string where an object has a key */
    JSON_TOKEN_STRING,
    JSON_TOKEN_NUMBER,
    JSON_TOKEN_CONSTANT, /* true, false or null */
    /* No JSON has the rest. */
    JSON_TOKEN_WORD, /* any other run of characters */
    JSON_TOKEN_UNCLOSED_STRING,
    JSON_TOKEN_UNCLOSED_COMMENT,
    JSON_TOKEN_BAD_CHARACTER, /* a control character or an unusable escape, inside a string */
    JSON_TOKEN_TOO_DEEP
} json_token_kind;

typedef struct json_token {
    json_token_kind kind;
    location where;
    const char *text; /* as written, with a string's quotes */
    size_t length;
} json_token;

typedef struct json_scanner {
    const char *next;
    location where;      /* of `next` */
    json_token previous; /* the token that was returned last */
    int depth;
    json_token brackets[NODE_DEPTH_LIMIT]; /* those that are open, outermost first */
} json_scanner;

/* `text` comes from text_decode. */
void json_scanner_start(json_scanner *scanner, const char *file, const char *text);
json_token json_scanner_next(json_scanner *scanner);
/* The innermost bracket that is open, or NULL. */
const json_token *json_scanner_bracket(const json_scanner *scanner);
bool json_scanner_expects_key(const json_scanner *scanner);

/* Whether scanning can go no further: the text is over, or is not JSON. */
static inline bool json_token_is_last(const json_token *token) {
    return token->kind == JSON_TOKEN_END || token->kind >= JSON_TOKEN_WORD;
}

/* Whether the text has more than NODE_COUNT_LIMIT values. If so, moves `where` to the first of
 * those. */
bool json_passes_value_limit(const char *text, location *where);

/* Takes text that starts with a backslash. Returns how many bytes the escape has, and through
 * `decoded_size` how many it stands for. Returns 0 if it is no escape, is half a character, or
 * stands for NUL. */
size_t json_escape_size(const char *text, size_t *decoded_size);

/* Replaces the escapes in the text of a key or string token by what they stand for. */
void json_unescape(char *text);

/* How many bytes of space and comments the text starts with. */
size_t json_blank_size(const char *text);

#endif
