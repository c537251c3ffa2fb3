#include "json/json_mistakes.h"

#include <stdio.h>
#include <string.h>

#include "base/c_strings.h"
#include "base/letter_case.h"
#include "base/text_encoding.h"
#include "json/json_scanner.h"

enum { EXCERPT_LENGTH = 40, EXCERPT_SIZE = EXCERPT_LENGTH + sizeof "..." };

typedef struct mistake {
    json_scanner before; /* as it was before the token */
    json_token token;
    char excerpt[EXCERPT_SIZE];
    faro_report *report;
} mistake;

typedef struct advice {
    const char *written;
    const char *message;
} advice;

#define CURLY_QUOTES "found a curly quote; JSON needs straight double quotes (\")"
#define NOT_FINITE "there is no NaN or infinity; expected a number such as 12 or 0.5"
#define CONFLICT "found the marker of a merge conflict; resolve the conflict first"

/* For a word that starts so. */
static const advice advice_by_start[] = {
    {"\xE2\x80\x9C", CURLY_QUOTES},
    {"\xE2\x80\x9D", CURLY_QUOTES},
    {"\xE2\x80\x9E", CURLY_QUOTES},
    {"\xE2\x80\x98", CURLY_QUOTES},
    {"\xE2\x80\x99", CURLY_QUOTES},
    {"'", "found a single quote; JSON needs double quotes (\")"},
    {"```", "found a Markdown fence (```); remove it and leave only the JSON"},
    {"#", "a comment starts with //, not with #"},
    {";", "found a semicolon; items are separated by commas"},
    {"<<<<<<<", CONFLICT},
    {"=======", CONFLICT},
    {">>>>>>>", CONFLICT},
    {"\\rtf", "this file was saved as rich text; save it as plain text"},
    {"\xE2\x88\x92", "found a typographic minus sign; a negative number starts with a hyphen (-)"},
    {"\xE2\x80\x93", "found a dash; a negative number starts with a hyphen (-)"},
};

/* For a whole word where a value belongs, in any case. */
static const advice advice_by_word[] = {
    {"true", "write true in lower case"},
    {"false", "write false in lower case"},
    {"null", "write null in lower case"},
    {"none", "write null for no value, or put a text in double quotes"},
    {"undefined", "write null for no value, or leave the key out"},
    {"nan", NOT_FINITE},
    {"inf", NOT_FINITE},
    {"-inf", NOT_FINITE},
    {"infinity", NOT_FINITE},
    {"-infinity", NOT_FINITE},
};

/* Messages put it in quotes, so a string gives up its own. */
static void write_excerpt(char excerpt[EXCERPT_SIZE], const json_token *token) {
    bool is_string = token->kind == JSON_TOKEN_KEY || token->kind == JSON_TOKEN_STRING;
    const char *text = token->text + is_string;
    size_t whole = token->length - (is_string ? 2 : 0);
    size_t length = whole < EXCERPT_LENGTH ? whole : EXCERPT_LENGTH;
    while (length && utf8_is_continuation(text[length])) {
        length--;
    }
    snprintf(excerpt, EXCERPT_SIZE, "%.*s%s", (int)length, text, length < whole ? "..." : "");
}

static const char *advice_for_bad_character(const char *text) {
    if (*text == '\t') {
        return "a text cannot hold a tab as it is; write \\t";
    }
    if (*text != '\\') {
        return "a text cannot hold a control character; remove it";
    }
    if (has_prefix(text, "\\u0000")) {
        return "a text cannot hold \\u0000, the NUL character";
    }
    if (text[1] == 'u' && strspn(text + 2, "0123456789abcdefABCDEF") >= 4) {
        return "this \\u escape is half of a surrogate pair, and its other half is missing";
    }
    return "this backslash starts no escape; write \\\\ for a backslash, / in a path, "
           "or one of \\\" \\n \\t \\uXXXX";
}

static const char *advice_for_word(const mistake *found) {
    for (int i = 0; i < COUNT_OF(advice_by_start); i++) {
        if (has_prefix(found->excerpt, advice_by_start[i].written)) {
            return advice_by_start[i].message;
        }
    }
    if (json_scanner_expects_key(&found->before)) {
        return NULL;
    }
    for (int i = 0; i < COUNT_OF(advice_by_word); i++) {
        if (compare_ignoring_case(found->excerpt, advice_by_word[i].written) == 0) {
            return advice_by_word[i].message;
        }
    }
    return NULL;
}

/* For a token that is wrong wherever it stands. Returns NULL for any other. */
static const char *advice_for_token(const mistake *found) {
    switch (found->token.kind) {
    case JSON_TOKEN_UNCLOSED_COMMENT:
        return "this comment is never closed; expected */";
    case JSON_TOKEN_UNCLOSED_STRING:
        return "this text is not closed on its line; expected a straight double quote (\"), "
               "with \\n for each line break";
    case JSON_TOKEN_BAD_CHARACTER:
        return advice_for_bad_character(found->token.text);
    case JSON_TOKEN_WORD:
        return advice_for_word(found);
    default:
        return NULL;
    }
}

static char closer_of(const json_token *bracket) {
    return *bracket->text == '{' ? '}' : ']';
}

static void report_early_end(const mistake *found) {
    const json_token *bracket = json_scanner_bracket(&found->before);
    if (!bracket) {
        report_error(found->report, (location){found->token.where.file, 1, 1},
                     "the file is empty; expected JSON, such as {}");
        return;
    }
    report_error(found->report, bracket->where,
                 "this \"%c\" is never closed; expected \"%c\" before the file ends on line %d",
                 *bracket->text, closer_of(bracket), found->token.where.line);
}

static void report_missing_key(const mistake *found) {
    const json_token *token = &found->token;
    bool after_digit_and_comma = found->before.previous.text + 1 == token->text &&
                                 found->before.previous.kind == JSON_TOKEN_COMMA &&
                                 is_digit(token->text[-2]);
    if (after_digit_and_comma && is_digit(*token->text)) {
        report_error(found->report, found->before.previous.where,
                     "a number cannot hold a comma; write 1.5 for a decimal, and 1500 without "
                     "a separator");
    } else if (token->kind >= JSON_TOKEN_NUMBER) {
        report_error(found->report, token->where, "a key needs double quotes: write \"%s\"",
                     found->excerpt);
    } else if (token->kind == JSON_TOKEN_OPEN) {
        const json_token *bracket = json_scanner_bracket(&found->before);
        report_error(found->report, token->where,
                     "expected a key in double quotes, but found \"%s\"; is the \"}\" missing that "
                     "closes the \"{\" of line %d?",
                     found->excerpt, bracket ? bracket->where.line : 0);
    } else {
        report_error(found->report, token->where,
                     "expected a key in double quotes, but found \"%s\"", found->excerpt);
    }
}

static void report_missing_value(const mistake *found) {
    const json_token *token = &found->token;
    if (token->kind != JSON_TOKEN_WORD) {
        report_error(found->report, token->where, "expected a value, but found \"%s\"",
                     found->excerpt);
    } else if (is_digit(*token->text) || strchr("+-.", *token->text)) {
        report_error(found->report, token->where,
                     "\"%s\" is not a number as JSON writes one, such as 12, -3, 0.5 or 1e6; "
                     "a text or an expression needs double quotes",
                     found->excerpt);
    } else {
        report_error(found->report, token->where,
                     "expected a value, but found \"%s\"; a text needs double quotes",
                     found->excerpt);
    }
}

/* A missing comma is reported where it belongs, which may be lines before the token. */
static void report_missing_comma(const mistake *found, const json_token *bracket) {
    const json_token *previous = &found->before.previous;
    const json_token *token = &found->token;
    if (token->kind == JSON_TOKEN_COLON) {
        report_error(
            found->report, token->where,
            "expected \",\" or \"%c\", but found \":\"; is the \"%c\" of line %d still open by "
            "mistake?",
            closer_of(bracket), *bracket->text, bracket->where.line);
    } else if (token->kind != JSON_TOKEN_WORD) {
        location after = previous->where;
        after.column += utf8_count(previous->text, previous->length);
        report_error(found->report, after, "a comma is missing here, before \"%s\"",
                     found->excerpt);
    } else {
        bool in_text =
            previous->kind == JSON_TOKEN_STRING && previous->text + previous->length == token->text;
        report_error(found->report, token->where, "expected \",\" or \"%c\", but found \"%s\"; %s",
                     closer_of(bracket), found->excerpt,
                     in_text ? "a quote inside a text is written \\\""
                             : "a text or an expression goes inside one pair of double quotes");
    }
}

static void report_misplaced_token(const mistake *found) {
    const json_token *bracket = json_scanner_bracket(&found->before);
    const json_token *token = &found->token;
    json_token_kind previous = found->before.previous.kind;
    if (bracket && token->kind == JSON_TOKEN_CLOSE && *token->text != closer_of(bracket)) {
        report_error(found->report, token->where,
                     "expected \"%c\" to close the \"%c\" of line %d, but found \"%s\"",
                     closer_of(bracket), *bracket->text, bracket->where.line, found->excerpt);
    } else if (previous == JSON_TOKEN_KEY) {
        report_error(found->report, token->where, "expected \":\" after the key, but found \"%s\"",
                     found->excerpt);
    } else if (json_scanner_expects_key(&found->before)) {
        report_missing_key(found);
    } else if (!bracket && previous != JSON_TOKEN_NONE) {
        report_error(found->report, token->where,
                     "expected the end of the file, but found \"%s\"; a file holds one value, so "
                     "put several in one object { } or list [ ]%s",
                     found->excerpt,
                     *token->text == '{' && token->where.line == 2 && token->where.column == 1
                         ? ", or if this is a replay, end its name in .jsonl"
                         : "");
    } else if (!bracket || previous == JSON_TOKEN_OPEN || previous == JSON_TOKEN_COMMA ||
               previous == JSON_TOKEN_COLON) {
        report_missing_value(found);
    } else {
        report_missing_comma(found, bracket);
    }
}

void json_report_mistake(const char *file, const char *text, int token_index, faro_report *report) {
    mistake found = {.report = report};
    json_scanner_start(&found.before, file, text);
    for (int i = 0; i < token_index; i++) {
        json_scanner_next(&found.before);
    }
    json_scanner after = found.before;
    found.token = json_scanner_next(&after);
    write_excerpt(found.excerpt, &found.token);

    const char *message = advice_for_token(&found);
    if (message) {
        report_error(report, found.token.where, "%s", message);
    } else if (found.token.kind == JSON_TOKEN_TOO_DEEP) {
        report_error(report, found.token.where,
                     "lists and objects are nested more than %d deep here, which is the limit",
                     NODE_DEPTH_LIMIT);
    } else if (found.token.kind == JSON_TOKEN_END) {
        report_early_end(&found);
    } else {
        report_misplaced_token(&found);
    }
}
