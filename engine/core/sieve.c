#include "core/sieve.h"

static const expression ZERO = {.op = OP_CONSTANT};

static bool is_first_pick(const expression *code) {
    return code->op == OP_LOCAL && code->constant == 0;
}

static bool reads_a_pick(const expression *code) {
    bool reads = code->op == OP_LOCAL;
    for (int i = 0; !reads && i < code->count; i++) {
        reads = reads_a_pick(code->operands[i]);
    }
    return reads;
}

static bool is_about_first_pick(const expression *code, operation op) {
    return code && code->op == op && is_first_pick(code->operands[0]);
}

static bool add_test(sieve *made, const expression *read, operation op, const expression *bound) {
    if (!is_about_first_pick(read, OP_STAT) || read->type.list ||
        read->type.base == FARO_TYPE_ENTITY || read->stat->slots[made->kind] == SLOT_VARIES ||
        reads_a_pick(bound) || made->test_count == COUNT_OF(made->tests)) {
        return false;
    }
    made->tests[made->test_count++] =
        (sieve_test){.stat = read->stat,
                     .slot = read->stat->slots[made->kind],
                     .from_bound = op != OP_LESS && op != OP_LESS_EQUAL,
                     .to_bound = op != OP_GREATER && op != OP_GREATER_EQUAL,
                     .nudge = (op == OP_GREATER) - (op == OP_LESS),
                     .bound = bound};
    return true;
}

static bool add_condition(sieve *made, const expression *condition) {

    const expression *const *operands = condition->operands;
    switch (condition->op) {
    case OP_AND:
        return add_condition(made, operands[0]) && add_condition(made, operands[1]);
    case OP_STAT:
        return add_test(made, condition, OP_GREATER, &ZERO);
    case OP_NOT:
        return add_test(made, operands[0], OP_EQUAL, &ZERO);
    case OP_EQUAL:
    case OP_LESS:
    case OP_LESS_EQUAL:
    case OP_GREATER:
    case OP_GREATER_EQUAL:
        return add_test(made, operands[0], condition->op, operands[1]);
    case OP_FORMULA: {
        const expression *usual = condition->field->fallback;
        made->formulas |= UINT64_C(1) << condition->field->index % 64;
        return is_first_pick(operands[0]) && usual && usual->op == OP_CONSTANT && usual->constant;
    }
    default:
        return false;
    }
}

static const field *followed_formula(const move_rule *rule, int kind_id) {
    const pick *second = &rule->picks[1];
    bool follows = rule->parameters.count == 2 && !second->requirement_count &&
                   rule->requirement_count == rule->early_count &&
                   is_about_first_pick(second->needed, OP_GIVEN) &&
                   is_about_first_pick(second->candidates, OP_FORMULA) &&
                   second->needed->field == second->candidates->field &&
                   second->needed->field->kind == kind_id;
    return follows ? second->needed->field : NULL;
}

sieve sieve_for(const faro_content *content, const move_rule *rule) {
    const pick *first = &rule->picks[0];
    sieve made = {0};
    if (!first->candidates || first->needed || first->candidates->op != OP_CONTENTS) {
        return made;
    }
    const expression *from = first->candidates->operands[0];
    bool is_named = from->op == OP_ZONE || from->op == OP_CONSTANT;
    for (int id = 1; is_named && id <= faro_count(content, FARO_KIND); id++) {
        made.kind = from->type.kinds == kind_bit(id) ? id : made.kind;
    }
    bool fits = made.kind != 0;
    for (int i = 0; fits && i < first->requirement_count; i++) {
        fits = add_condition(&made, first->requirements[i].condition);
    }
    for (int i = made.test_count; i < SIEVE_TESTS; i++) {
        made.tests[i] = (sieve_test){.stat = stat_at(content, 0), .bound = &ZERO};
    }
    made.zone = fits ? from : NULL;
    made.follow = followed_formula(rule, made.kind);
    return made;
}
