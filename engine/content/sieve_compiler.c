/* Sieves: the usual requirements on a card in a zone, as bounds on its stats. Listing moves through
 * one gives what evaluating the requirements would. */
#include "content/declarations.h"
#include "core/visibility.h"

typedef struct sieve_builder {
    const faro_content *content;
    sieve made;
    faro_id kind;
    faro_id player_kind;
    int test_count;
    const field *formulas[SIEVE_TESTS * 2]; /* a requirement holds unless a definition gives one */
    int formula_count;
} sieve_builder;

static bool is_about_first_pick(const expression *code, operation op) {
    return code && code->op == op && code->operands[0]->op == OP_LOCAL &&
           code->operands[0]->constant == 0;
}

static bool is_in_row(const expression *read, faro_id kind_id) {
    faro_type type = public_type(read->type);
    return (type == FARO_TYPE_NUMBER || type == FARO_TYPE_BOOLEAN) &&
           read->stat->slots[kind_id] != SLOT_VARIES;
}

/* A move's rules run as the player who moves. */
static bool is_players_stat(const sieve_builder *work, const expression *read) {
    return read->op == OP_STAT &&
           (read->operands[0]->op == OP_SELF || read->operands[0]->op == OP_PLAYER) &&
           is_in_row(read, work->player_kind);
}

static bool add_test(sieve_builder *work, const expression *read, operation op,
                     const expression *bound) {
    bool varies = bound && bound->op != OP_CONSTANT;
    if (!is_about_first_pick(read, OP_STAT) || !is_in_row(read, work->kind) ||
        (varies && !is_players_stat(work, bound)) || work->test_count == SIEVE_TESTS) {
        return false;
    }
    sieve_test *test = &work->made.tests[work->test_count++];
    test->stat = read->stat;
    test->slot = read->stat->slots[work->kind];
    test->flip = op == OP_GREATER || op == OP_GREATER_EQUAL ? -1 : 0;
    test->strict = op == OP_GREATER || op == OP_LESS;
    if (varies) {
        test->bound_stat = bound->stat;
        test->bound_slot = bound->stat->slots[work->player_kind];
    } else if (bound) {
        test->constant = bound->constant;
    }
    return true;
}

static bool add_formula(sieve_builder *work, const expression *read) {
    const expression *usual = read->field->fallback;
    if (!is_about_first_pick(read, OP_FORMULA) || !usual || usual->op != OP_CONSTANT ||
        !usual->constant || work->formula_count == COUNT_OF(work->formulas)) {
        return false;
    }
    work->formulas[work->formula_count++] = read->field;
    return true;
}

/* "not given(card.formula) or ...", whatever follows. */
static bool add_unless_given(sieve_builder *work, const expression *first) {
    if (first->op != OP_NOT || !is_about_first_pick(first->operands[0], OP_GIVEN) ||
        work->formula_count == COUNT_OF(work->formulas)) {
        return false;
    }
    work->formulas[work->formula_count++] = first->operands[0]->field;
    return true;
}

static bool add_condition(sieve_builder *work, const expression *condition) {
    const expression *const *operands = condition->operands;
    switch (condition->op) {
    case OP_AND:
        return add_condition(work, operands[0]) && add_condition(work, operands[1]);
    case OP_OR:
        return add_unless_given(work, operands[0]);
    case OP_STAT:
        return add_test(work, condition, OP_GREATER, NULL);
    case OP_NOT:
        return operands[0]->type.base == FARO_TYPE_BOOLEAN &&
               add_test(work, operands[0], OP_LESS_EQUAL, NULL);
    case OP_LESS:
    case OP_LESS_EQUAL:
    case OP_GREATER:
    case OP_GREATER_EQUAL:
        return add_test(work, operands[0], condition->op, operands[1]);
    case OP_FORMULA:
        return add_formula(work, condition);
    default:
        return false;
    }
}

/* The zone whose whole contents the expression gives, if it is shared or the mover's. */
static const zone *zone_listed_by(const faro_content *content, const expression *list) {
    if (!list || list->op != OP_CONTENTS) {
        return NULL;
    }
    const expression *from = list->operands[0];
    for (faro_id id = 1; from->op == OP_CONSTANT && id <= faro_count(content, FARO_ZONE); id++) {
        if (zone_at(content, id)->shared && zone_at(content, id)->first_place == from->constant) {
            return zone_at(content, id);
        }
    }
    return from->op == OP_ZONE && from->operands[0]->op == OP_PLAYER ? from->zone : NULL;
}

bool may_list_in_secret_order(const faro_content *content, const expression *list) {
    const zone *from = zone_listed_by(content, list);
    bool may = false;
    for (faro_id id = 1; id <= faro_count(content, FARO_ZONE); id++) {
        may |= (!from || from == zone_at(content, id)) && zone_may_hide_order(zone_at(content, id));
    }
    return may && list && list->type.base == FARO_TYPE_ENTITY;
}

/* The second pick is known if it is from a formula of the first, wherever that is given. */
static uint16_t aim_of(const sieve_builder *work, const move_rule *rule, const definition *of) {
    const pick *second = &rule->picks[1];
    for (int i = 0; i < work->formula_count; i++) {
        if (definition_field(of, work->formulas[i])->count) {
            return AIM_UNKNOWN;
        }
    }
    if (rule->requirement_count != rule->early_count || rule->parameters.count != 2) {
        return rule->requirement_count == rule->early_count && rule->parameters.count == 1
                   ? 0
                   : AIM_UNKNOWN;
    }
    if (second->requirement_count || !is_about_first_pick(second->needed, OP_GIVEN) ||
        !is_about_first_pick(second->candidates, OP_FORMULA) ||
        second->needed->field != second->candidates->field) {
        return AIM_UNKNOWN;
    }
    const field_value *given = definition_field(of, second->needed->field);
    if (!given->count) {
        return 0;
    }
    const zone *from = zone_listed_by(work->content, given->formula);
    return from && from->shared && !zone_may_hide_order(from) ? (uint16_t)from->first_place
                                                              : AIM_UNKNOWN;
}

sieve compile_sieve(compiler *build, const move_rule *rule) {
    const faro_content *content = build->content;
    const pick *first = &rule->picks[0];
    const zone *from =
        first->needed || first->may_be_secret ? NULL : zone_listed_by(content, first->candidates);
    sieve_builder work = {.content = content, .player_kind = content->core.player->entry.id};
    for (faro_id id = 1; from && id <= faro_count(content, FARO_KIND); id++) {
        work.kind = from->holds == kind_bit(id) ? id : work.kind;
    }
    for (int i = 0; i < SIEVE_TESTS; i++) {
        work.made.tests[i] =
            (sieve_test){.stat = stat_at(content, 0), .bound_stat = stat_at(content, 0)};
    }
    bool fits = from && work.kind && work.kind != content->core.effect->entry.id;
    for (int i = 0; fits && i < first->requirement_count; i++) {
        fits = add_condition(&work, first->requirements[i].condition);
    }
    if (!fits) {
        return (sieve){0};
    }
    int count = faro_count(content, FARO_DEFINITION) + 1;
    uint16_t *aims = KEEP(build, uint16_t, count);
    for (faro_id id = 1; id < count; id++) {
        aims[id] = aim_of(&work, rule, definition_at(content, id));
    }
    work.made.aims = aims;
    work.made.first_place = from->first_place;
    work.made.seat_mask = from->shared ? 0 : -1;
    return work.made;
}
