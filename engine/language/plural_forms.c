/* The header "Plural-Forms: nplurals=2; plural=n != 1;", whose expression is a subset of C. */
#include "language/plural_forms.h"

#include <string.h>

#include "base/c_strings.h"
#include "language/language_codes.h"

/* The length bounds the depth of the parser and of the evaluator. */
enum { MAX_HEADER_LENGTH = 600, TRIED_COUNTS = 1000, TIGHTEST_LEVEL = 5 };

typedef struct parser {
    compiler *build;
    const char *at;
    const char *expected; /* NULL until the first mistake, where `at` then stays */
} parser;

/* Of two signs that begin alike, the longer is first. */
static const struct binary_sign {
    const char *sign;
    int level;
    plural_operation operation;
} SIGNS[] = {
    {"||", 0, PLURAL_OR},       {"&&", 1, PLURAL_AND},     {"==", 2, PLURAL_EQUAL},
    {"!=", 2, PLURAL_UNEQUAL},  {"<=", 3, PLURAL_AT_MOST}, {">=", 3, PLURAL_AT_LEAST},
    {"<", 3, PLURAL_LESS},      {">", 3, PLURAL_MORE},     {"+", 4, PLURAL_ADD},
    {"-", 4, PLURAL_SUBTRACT},  {"*", 5, PLURAL_MULTIPLY}, {"/", 5, PLURAL_DIVIDE},
    {"%", 5, PLURAL_REMAINDER},
};

static bool accept(parser *in, const char *token) {
    in->at += strspn(in->at, " \t");
    bool found = !in->expected && has_prefix(in->at, token);
    in->at += found ? strlen(token) : 0;
    return found;
}

static void expect(parser *in, const char *token) {
    if (!accept(in, token) && !in->expected) {
        in->expected = scratch_format(in->build, "\"%s\"", token);
    }
}

static uint64_t read_number(parser *in, const char *expected) {
    uint64_t number = 0;
    if (accept(in, "") && (*in->at < '0' || *in->at > '9')) {
        in->expected = expected;
    }
    for (; !in->expected && *in->at >= '0' && *in->at <= '9'; in->at++) {
        number = number < UINT32_MAX ? number * 10 + (uint64_t)(*in->at - '0') : number;
    }
    return number;
}

static const plural_term *make(parser *in, plural_term term) {
    return keep_copy(in->build, &term, sizeof term);
}

static const plural_term *read_choice_of_form(parser *in);

static const plural_term *read_operand(parser *in) {
    if (accept(in, "!")) {
        return make(in, (plural_term){PLURAL_NOT, 0, {read_operand(in)}});
    }
    if (accept(in, "(")) {
        const plural_term *inner = read_choice_of_form(in);
        expect(in, ")");
        return inner;
    }
    if (accept(in, "n")) {
        return make(in, (plural_term){PLURAL_COUNT});
    }
    return make(in, (plural_term){PLURAL_CONSTANT, read_number(in, "n or a number")});
}

static const struct binary_sign *accept_sign(parser *in, int level) {
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (SIGNS[i].level == level && accept(in, SIGNS[i].sign)) {
            return &SIGNS[i];
        }
    }
    return NULL;
}

static const plural_term *read_level(parser *in, int level) {
    if (level > TIGHTEST_LEVEL) {
        return read_operand(in);
    }
    const plural_term *left = read_level(in, level + 1);
    for (const struct binary_sign *found = NULL; (found = accept_sign(in, level));) {
        left = make(in, (plural_term){found->operation, 0, {left, read_level(in, level + 1)}});
    }
    return left;
}

static const plural_term *read_choice_of_form(parser *in) {
    const plural_term *condition = read_level(in, 0);
    if (!accept(in, "?")) {
        return condition;
    }
    const plural_term *first = read_choice_of_form(in);
    expect(in, ":");
    return make(in, (plural_term){PLURAL_CHOOSE, 0, {condition, first, read_choice_of_form(in)}});
}

/* Returns what is wrong, or NULL. */
static const char *read_rule(compiler *build, const char *text, plural_rule *rule) {
    if (strlen(text) > MAX_HEADER_LENGTH) {
        return scratch_format(build, "it can be at most %d bytes long", MAX_HEADER_LENGTH);
    }
    parser in = {build, text};
    expect(&in, "nplurals");
    expect(&in, "=");
    uint64_t count = read_number(&in, "a number");
    expect(&in, ";");
    expect(&in, "plural");
    expect(&in, "=");
    rule->choice = read_choice_of_form(&in);
    if (accept(&in, "") && *in.at) {
        expect(&in, ";");
    }
    if (in.expected) {
        return scratch_format(build, "expected %s at \"%.20s\"", in.expected, in.at);
    }
    if (count < 1 || count > MAX_PLURAL_FORMS) {
        return scratch_format(build, "nplurals must be from 1 to %d", MAX_PLURAL_FORMS);
    }
    rule->form_count = (int)count;
    for (int n = 0; n <= TRIED_COUNTS; n++) {
        if (plural_evaluate(rule->choice, (uint64_t)n) >= count) {
            return scratch_format(build, "for n = %d it gives none of its %d forms", n, (int)count);
        }
    }
    return NULL;
}

const plural_rule *plural_rule_of(compiler *build, const po_file *file, const char *language) {
    const char *text = po_header_value(build, file, "Plural-Forms");
    /* As a template leaves it. */
    if (!text || strstr(text, "INTEGER")) {
        text = language_plural_forms(language);
    }
    plural_rule *rule = KEEP(build, plural_rule, 1);
    const char *problem = text ? read_rule(build, text, rule) : NULL;
    if (problem) {
        compile_error(build, file->header.where_formed, "in the header's Plural-Forms, %s",
                      problem);
    }
    return text && !problem ? rule : NULL;
}
