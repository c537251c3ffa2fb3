#include "lua/tokens.h"

#include <string.h>

#include "base/hash.h"
#include "base/text_encoding.h"

static bool is_word_character(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character == '_';
}

/* The end of the [[...]] or [=[...]=] that starts here, or NULL if none does. */
static const char *skip_long_bracket(const char *text) {
    size_t level = *text == '[' ? strspn(text + 1, "=") : 0;
    if (*text != '[' || text[level + 1] != '[') {
        return NULL;
    }
    for (const char *next = text + level + 2; (next = strchr(next, ']')); next++) {
        if (strspn(next + 1, "=") == level && next[level + 1] == ']') {
            return next + level + 2;
        }
    }
    return NULL;
}

static const char *skip_space(const char *text) {
    for (;;) {
        text += strspn(text, " \t\n\r\f\v");
        if (strncmp(text, "--", 2) != 0) {
            return text;
        }
        const char *end = skip_long_bracket(text + 2);
        text = end ? end : text + strcspn(text, "\n");
    }
}

static const char *skip_token(const char *text) {
    const char *end = skip_long_bracket(text);
    if (end || !*text) {
        return end ? end : text;
    }
    end = text + 1;
    if (*text == '"' || *text == '\'') {
        while (*end != *text) {
            end += *end == '\\' ? 2 : 1;
        }
        return end + 1;
    }
    while (is_word_character(*text) && is_word_character(*end)) {
        end++;
    }
    return end + (strchr("=~<>", *text) && *end == '=');
}

bool token_is(const token *of, const char *text) {
    return of->length == strlen(text) && !memcmp(of->text, text, of->length);
}

/* 1 if it opens a bracket or a block, and -1 if it closes one. */
static int nesting_of(const token *of) {
    static const char *const OPENERS[] = {"(", "[", "{", "function", "do", "if", "repeat"};
    static const char *const CLOSERS[] = {")", "]", "}", "end", "until"};
    int nesting = 0;
    for (int i = 0; i < COUNT_OF(OPENERS); i++) {
        nesting += token_is(of, OPENERS[i]) - (i < COUNT_OF(CLOSERS) && token_is(of, CLOSERS[i]));
    }
    return nesting;
}

const token *tokens_read(compiler *build, const char *file, const char *source) {
    vector tokens = {0};
    vector open = {0};
    location where = {file, 1, 1};
    for (const char *next = source, *counted = source;;) {
        const char *start = skip_space(next);
        next = skip_token(start);
        for (; counted < start; counted++) {
            where.line += *counted == '\n';
            where.column = *counted == '\n' ? 1 : where.column + !utf8_is_continuation(*counted);
        }
        token *added = PUSH(build, &tokens, token);
        *added = (token){start, (size_t)(next - start), where, 1};
        if (!added->length) {
            return tokens.items;
        }
        int nesting = nesting_of(added);
        if (nesting > 0) {
            *PUSH(build, &open, int) = tokens.count - 1;
        } else if (nesting < 0 && open.count) {
            int opener = ITEMS(open, int)[--open.count];
            ITEMS(tokens, token)[opener].span = tokens.count - opener;
        }
    }
}

/* `description = "...",` and the like, which no function's result depends on. */
static bool is_wording(const token *key) {
    return (token_is(key, "description") || token_is(key, "title") || token_is(key, "art")) &&
           token_is(key + 1, "=") && key[2].length && strchr("\"'[", key[2].text[0]);
}

uint64_t tokens_hash(const token *first) {
    uint64_t hash = 0;
    for (const token *each = first; each->length; each++) {
        hash = hash_combine(hash, hash_text(each->text, each->length));
        each += is_wording(each) ? 2 : 0;
    }
    return hash;
}

const token *tokens_find_result(const token *first) {
    for (const token *each = first; each->length; each += each->span) {
        if (token_is(each, "return")) {
            return each + 1;
        }
    }
    return first;
}

static const token *find_constructor(const token *first, const token *value) {
    if (token_is(value, "{")) {
        return value;
    }
    for (const token *each = first; each < value && value->length; each += each->span) {
        if (token_is(each, "local") && each[1].length == value->length &&
            !memcmp(each[1].text, value->text, value->length) && token_is(each + 2, "=") &&
            token_is(each + 3, "{")) {
            return each + 3;
        }
    }
    return NULL;
}

static written_field read_field(const token *start) {
    if (token_is(start, "[")) {
        bool is_literal = start->span == 3 && strchr("\"'", start[1].text[0]);
        return (written_field){start, start + start->span + 1,
                               is_literal ? start[1].text + 1 : NULL, start[1].length - 2};
    }
    if (token_is(start + 1, "=")) {
        return (written_field){start, start + 2, start->text, start->length};
    }
    return (written_field){start, start, NULL, 0};
}

vector tokens_list_fields(compiler *build, const token *first, const token *value) {
    vector fields = {0};
    const token *constructor = find_constructor(first, value);
    if (!constructor) {
        return fields;
    }
    const token *end = constructor + constructor->span - 1;
    for (const token *next = constructor + 1; next < end; next++) {
        *PUSH(build, &fields, written_field) = read_field(next);
        while (next < end && !token_is(next, ",") && !token_is(next, ";")) {
            next += next->span;
        }
    }
    return fields;
}
