#include "content/syntax.h"

#include <string.h>

#include "base/c_strings.h"
#include "base/normal_form.h"

enum { MAX_EXPRESSION_LENGTH = 10000 };

typedef enum token_type {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_QUOTED,
    TOKEN_NAME,
    TOKEN_SIGN
} token_type;

typedef struct parser {
    compiler *build;
    const node *string;
    const char *end;
    token_type type; /* of the token at hand */
    const char *start;
    size_t length;
    int nesting;
    bool failed;
} parser;

static location here(const parser *reader) {
    return node_location_in(reader->string, (size_t)(reader->start - reader->string->text));
}

static const syntax *fail(parser *reader, const char *message) {
    if (!reader->failed) {
        compile_error(reader->build, here(reader), "%s", message);
    }
    reader->failed = true;
    reader->type = TOKEN_END;
    return NULL;
}

static bool is_name_part(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           character == '_' || is_digit(character) || (unsigned char)character >= 0x80;
}

/* A colon joins a pack to a name, and a point the digits of a number. */
static const char *skip_word(const parser *reader, const char *next, char joiner) {
    while (next < reader->end &&
           (is_name_part(*next) ||
            (*next == joiner && next + 1 < reader->end && is_name_part(next[1])))) {
        next++;
    }
    return next;
}

/* Such a character would otherwise pass for a part of a name, which then is not found. */
static void refuse_lookalike(parser *reader, size_t length) {
    lookalike found = find_lookalike(reader->start, length);
    if (found.what) {
        reader->start += found.offset;
        (void)fail(reader,
                   scratch_format(
                       reader->build,
                       "an expression cannot hold %s (U+%04X); type it again in plain characters",
                       found.what, (unsigned)found.character));
    }
}

static void advance(parser *reader) {
    const char *next = reader->start + reader->length;
    while (next < reader->end &&
           (*next == ' ' || *next == '\t' || *next == '\r' || *next == '\n')) {
        next++;
    }
    reader->start = next;
    if (next == reader->end || reader->failed) {
        reader->type = TOKEN_END;
    } else if (is_name_part(*next)) {
        reader->type = is_digit(*next) ? TOKEN_NUMBER : TOKEN_NAME;
        next = skip_word(reader, next, is_digit(*next) ? '.' : ':');
        refuse_lookalike(reader, (size_t)(next - reader->start));
    } else if (*next == '\'' || *next == '"') {
        const char *close = memchr(next + 1, *next, (size_t)(reader->end - next - 1));
        reader->type = TOKEN_QUOTED;
        next = close ? close + 1 : reader->end;
        if (!close) {
            (void)fail(reader, "this quote is never closed");
        }
    } else {
        reader->type = TOKEN_SIGN;
        bool paired = next + 1 < reader->end && ((strchr("=!<>", *next) && next[1] == '=') ||
                                                 (strchr("&|", *next) && next[1] == *next));
        next += 1 + paired;
    }
    reader->length = (size_t)(next - reader->start);
}

static bool is_at(const parser *reader, const char *text) {
    return reader->type >= TOKEN_NAME && *reader->start == *text &&
           reader->length == strlen(text) && !memcmp(reader->start, text, reader->length);
}

static bool accept(parser *reader, const char *text) {
    bool present = is_at(reader, text);
    if (present) {
        advance(reader);
    }
    return present;
}

static const syntax *fail_expecting(parser *reader, const char *wanted) {
    static const char *const HABITS[][2] = {
        {"&&", "and"}, {"||", "or"}, {"!", "not"}, {"=", "=="}, {"?", "if(condition, a, b)"}};
    const char *advice = is_at(reader, "not") ? "; it goes first, as in \"not x in list\"" : "";
    for (int i = 0; i < COUNT_OF(HABITS); i++) {
        if (is_at(reader, HABITS[i][0])) {
            advice = scratch_format(reader->build, "; write \"%s\"", HABITS[i][1]);
        }
    }
    if (reader->type == TOKEN_END) {
        return fail(reader,
                    scratch_format(reader->build, "expected %s, but the expression ends", wanted));
    }
    return fail(reader, scratch_format(reader->build, "expected %s, not \"%.*s\"%s", wanted,
                                       (int)reader->length, reader->start, advice));
}

/* A node for the token at hand, which it passes. */
static syntax *take(parser *reader, syntax_type type) {
    size_t quote = reader->type == TOKEN_QUOTED;
    syntax *made = passing(reader->build, sizeof *made);
    *made = (syntax){.type = type, .where = here(reader), .depth = 1};
    made->text = memcpy(passing(reader->build, reader->length + 1), reader->start + quote,
                        reader->length - 2 * quote);
    advance(reader);
    return made;
}

static const syntax *give_operands(parser *reader, syntax *parent, const syntax *const *operands,
                                   int count) {
    parent->operands = passing(reader->build, (size_t)count * sizeof(const syntax *));
    parent->count = count;
    for (int i = 0; i < count && !reader->failed; i++) {
        parent->operands[i] = operands[i];
        parent->depth =
            operands[i]->depth >= parent->depth ? operands[i]->depth + 1 : parent->depth;
    }
    if (parent->depth > MAX_EXPRESSION_DEPTH) {
        return fail(reader, "the expression is nested more than 100 deep");
    }
    return reader->failed ? NULL : parent;
}

static const syntax *parse_level(parser *reader, int level);

static const syntax *parse_sequence(parser *reader, syntax *parent, const char *closer) {
    vector items = {0};
    while (!reader->failed && !accept(reader, closer)) {
        const syntax *item = parse_level(reader, 0);
        *PUSH_PASSING(reader->build, &items, const syntax *) = item;
        if (!accept(reader, ",") && !is_at(reader, closer)) {
            return fail_expecting(reader, scratch_format(reader->build, "\",\" or \"%s\"", closer));
        }
    }
    return give_operands(reader, parent, items.items, items.count);
}

static const syntax *parse_closed(parser *reader, const char *closer) {
    const syntax *inner = parse_level(reader, 0);
    return accept(reader, closer)
               ? inner
               : fail_expecting(reader, scratch_format(reader->build, "\"%s\"", closer));
}

static const syntax *parse_primary(parser *reader) {
    faro_number number = 0;
    if (reader->type == TOKEN_NUMBER) {
        if (!faro_number_parse(reader->start, reader->length, &number)) {
            return fail_expecting(reader, "a number up to 9223372036854");
        }
        syntax *made = take(reader, SYNTAX_NUMBER);
        made->number = number;
        return made;
    }
    if (reader->type == TOKEN_QUOTED) {
        return take(reader, SYNTAX_QUOTED);
    }
    if (reader->type == TOKEN_NAME) {
        syntax *made = take(reader, SYNTAX_NAME);
        made->type = accept(reader, "(") ? SYNTAX_CALL : SYNTAX_NAME;
        return made->type == SYNTAX_CALL ? parse_sequence(reader, made, ")") : made;
    }
    if (is_at(reader, "[")) {
        return parse_sequence(reader, take(reader, SYNTAX_LIST), "]");
    }
    return accept(reader, "(") ? parse_closed(reader, ")") : fail_expecting(reader, "a value");
}

static const syntax *parse_postfix(parser *reader) {
    const syntax *operands[2] = {parse_primary(reader)};
    for (;;) {
        if (is_at(reader, "[")) {
            syntax *index = take(reader, SYNTAX_OPERATOR);
            operands[1] = parse_closed(reader, "]");
            operands[0] = give_operands(reader, index, operands, 2);
        } else if (!accept(reader, ".")) {
            return operands[0];
        } else if (reader->type == TOKEN_NAME) {
            operands[0] = give_operands(reader, take(reader, SYNTAX_MEMBER), operands, 1);
        } else {
            return fail_expecting(reader, "a name after \".\"");
        }
    }
}

typedef struct level_rule {
    const char *operators[8];
    bool prefix;
    bool once; /* `a < b < c` would not mean what it seems to */
} level_rule;

static const level_rule LEVELS[] = {
    {.operators = {"where"}},
    {.operators = {"or"}},
    {.operators = {"and"}},
    {.operators = {"not"}, .prefix = true},
    {.operators = {"==", "!=", "<", "<=", ">", ">=", "in"}, .once = true},
    {.operators = {"+", "-"}},
    {.operators = {"*", "/", "%"}},
    {.operators = {"-"}, .prefix = true},
};

static bool is_at_operator(const parser *reader, const level_rule *rule) {
    for (int i = 0; rule->operators[i]; i++) {
        if (is_at(reader, rule->operators[i])) {
            return true;
        }
    }
    return false;
}

static const syntax *parse_operators(parser *reader, int level) {
    const level_rule *rule = &LEVELS[level];
    const syntax *operands[2] = {NULL};
    if (rule->prefix && is_at_operator(reader, rule)) {
        syntax *made = take(reader, SYNTAX_OPERATOR);
        operands[0] = parse_level(reader, level);
        return give_operands(reader, made, operands, 1);
    }
    operands[0] = parse_level(reader, level + 1);
    for (int count = 0; !rule->prefix && is_at_operator(reader, rule); count++) {
        if (count && rule->once) {
            return fail(reader, "comparisons cannot be chained; join them with \"and\"");
        }
        syntax *made = take(reader, SYNTAX_OPERATOR);
        operands[1] = parse_level(reader, level + 1);
        operands[0] = give_operands(reader, made, operands, 2);
    }
    return operands[0];
}

/* A name or number that nothing can follow, as most are, need not pass through every level. */
static bool is_at_lone_word(const parser *reader) {
    const char *next = reader->start + reader->length;
    return (reader->type == TOKEN_NAME || reader->type == TOKEN_NUMBER) &&
           (next == reader->end || *next == ',' || *next == ')') && !is_at(reader, "not");
}

static const syntax *parse_level(parser *reader, int level) {
    if (is_at_lone_word(reader)) {
        return parse_primary(reader);
    }
    if (reader->nesting > MAX_EXPRESSION_DEPTH * (COUNT_OF(LEVELS) + 1)) {
        return fail(reader, "the expression is nested more than 100 deep");
    }
    reader->nesting++;
    const syntax *parsed =
        level == COUNT_OF(LEVELS) ? parse_postfix(reader) : parse_operators(reader, level);
    reader->nesting--;
    return parsed;
}

const syntax *parse_syntax(compiler *build, const node *string, size_t offset, size_t length) {
    parser reader = {.build = build, .string = string, .start = string->text + offset};
    reader.end = reader.start + length;
    if (length > MAX_EXPRESSION_LENGTH) {
        return fail(&reader, "an expression can be at most 10000 bytes long");
    }
    advance(&reader);
    const syntax *parsed = parse_level(&reader, 0);
    if (reader.type != TOKEN_END) {
        return fail_expecting(&reader, "an operator");
    }
    return reader.failed ? NULL : parsed;
}
