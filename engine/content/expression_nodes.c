#include "content/expression_nodes.h"

#include "base/hash.h"
#include "content/value_uses.h"
#include "core/expression.h"

enum { SIZE_LIMIT = 100000, RECENT_NODES = 4096 };

const expression *make_invalid(void) {
    static const expression INVALID = {.op = OP_CONSTANT, .invalid = true};
    return &INVALID;
}

static bool all_constant(const expression *const *operands, int count) {
    for (int i = 0; i < count; i++) {
        if (operands[i]->op != OP_CONSTANT) {
            return false;
        }
    }
    return true;
}

static faro_value constant_list(compiler *build, const expression *list) {
    uint32_t offset = (uint32_t)build->cells.count;
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        if (list->type.base != FARO_TYPE_ENTITY) {
            (void)add_cells(build, &list->operands[i]->constant, 1);
            count++;
        }
    }
    return list_value(AREA_CONTENT, offset, count);
}

/* What a node comes to whatever the state, or NULL. */
static const expression *fold(compiler *build, expression *code) {
    if (!code->count || !all_constant(code->operands, code->count)) {
        return NULL;
    }
    if (code->op == OP_LIST) {
        return make_constant(build, code->type, constant_list(build, code));
    }
    if (code->op == OP_DEFINITION_STAT && build->rows_ready) {
        return make_constant(build, code->type,
                             faro_definition_stat(build->content,
                                                  (faro_id)code->operands[0]->constant,
                                                  code->stat->entry.id));
    }
    bool pure = (code->op >= OP_NOT && code->op <= OP_LAST_FOLDED) || code->op == OP_AND ||
                code->op == OP_OR;
    scope nowhere = {0};
    return pure ? make_constant(build, code->type, code->evaluate(code, &nowhere)) : NULL;
}

static bool are_same_type(value_type left, value_type right) {
    return left.base == right.base && left.list == right.list && left.optional == right.optional &&
           left.text == right.text && left.round == right.round && left.kinds == right.kinds &&
           left.words == right.words && left.word_count == right.word_count;
}

static bool are_same_node(const expression *left, const expression *right) {
    bool same = left->op == right->op && left->constant == right->constant &&
                left->stat == right->stat && left->count == right->count &&
                left->size == right->size && are_same_type(left->type, right->type);
    for (int i = 0; same && i < left->count; i++) {
        same = left->operands[i] == right->operands[i];
    }
    return same;
}

/* Nodes never change, and most cards repeat the same few, so one that was made lately is used
 * again. Two rolls stay apart, for descriptions to tell. */
static const expression *keep_node(compiler *build, expression head) {
    if (!build->recent_nodes) {
        build->recent_nodes =
            (const expression **)scratch(build, RECENT_NODES * sizeof(const expression *));
    }
    uint64_t key = hash_combine((uint64_t)head.op << 8 | head.type.base << 2 | head.type.round,
                                (uint64_t)head.constant);
    key = hash_combine(key ^ head.type.kinds,
                       (uintptr_t)head.stat + (head.count ? (uintptr_t)head.operands[0] : 0));
    const expression **recent = &build->recent_nodes[key % RECENT_NODES];
    if (head.rolls || head.invalid || !*recent || (*recent)->rolls || (*recent)->invalid ||
        !are_same_node(*recent, &head)) {
        head.operands = head.count ? keep_copy(build, head.operands,
                                               (size_t)head.count * sizeof(const expression *))
                                   : NULL;
        *recent = keep_copy(build, &head, sizeof head);
    }
    return *recent;
}

const expression *make_node(compiler *build, expression head, const expression *const *operands,
                            int count) {
    head.size++;
    head.count = count;
    head.operands = operands;
    for (int i = 0; i < count; i++) {
        if (operands[i]->invalid) {
            return make_invalid();
        }
        head.rolls |= operands[i]->rolls;
        head.size += head.size < SIZE_LIMIT ? operands[i]->size : 0;
    }
    expression_bind(&head);
    const expression *folded = fold(build, &head);
    return folded ? folded : keep_node(build, head);
}

const expression *make_constant(compiler *build, value_type type, faro_value value) {
    return make_node(build, (expression){.op = OP_CONSTANT, .type = type, .constant = value}, NULL,
                     0);
}

const expression *make_constant_list(compiler *build, value_type item, uint32_t offset, int count) {
    return make_constant(build, list_of(item), list_value(AREA_CONTENT, offset, count));
}

const expression *make_number(compiler *build, int64_t whole) {
    return make_constant(build, NUMBER_TYPE, faro_number_from_whole(whole));
}

const expression *make_local(compiler *build, int slot, value_type type) {
    return make_node(build, (expression){.op = OP_LOCAL, .type = type, .constant = slot}, NULL, 0);
}

const expression *make_leaf(compiler *build, operation op, value_type type) {
    return make_node(build, (expression){.op = op, .type = type}, NULL, 0);
}

const expression *make_unary(compiler *build, operation op, value_type type,
                             const expression *operand) {
    return make_node(build, (expression){.op = op, .type = type}, &operand, 1);
}

const expression *make_binary(compiler *build, operation op, value_type type,
                              const expression *left, const expression *right) {
    bool asks_if_none =
        (op == OP_EQUAL || op == OP_NOT_EQUAL) && right->op == OP_CONSTANT && !right->constant;
    const expression *operands[] = {asks_if_none ? unrequired(left) : left, right};
    return make_node(build, (expression){.op = op, .type = type}, operands, 2);
}

const expression *make_stat(compiler *build, const expression *of, const stat_rule *stat) {
    note_stat_reading(build, of, stat);
    operation op = of->type.base == FARO_TYPE_DEFINITION ? OP_DEFINITION_STAT : OP_STAT;
    value_type type = stat->type;
    type.round = ROUND_NONE;
    return make_node(build, (expression){.op = op, .type = type, .stat = stat}, &of, 1);
}

const expression *make_zone(compiler *build, const expression *of, const zone *wanted) {
    value_type type = ZONE_TYPE(wanted->holds);
    if (wanted->shared) {
        return make_constant(build, type, wanted->first_place);
    }
    return make_node(build, (expression){.op = OP_ZONE, .type = type, .zone = wanted}, &of, 1);
}

const expression *make_definition(compiler *build, const definition *of) {
    return of ? make_constant(build, DEFINITION_TYPE(kind_bit(of->entry.kind)), of->entry.id)
              : make_invalid();
}

const expression *make_and(compiler *build, const expression *left, const expression *right) {
    if (!left || !right) {
        return left ? left : right;
    }
    return make_binary(build, OP_AND, BOOLEAN_TYPE, left, right);
}

const expression *make_required(compiler *build, const expression *found, const definition *named,
                                const char *complaint) {
    expression head = {.op = OP_REQUIRED,
                       .type = found->type,
                       .constant = named ? named->entry.id : 0,
                       .complaint = keep_text(build, complaint)};
    return make_node(build, head, &found, 1);
}

const expression *unrequired(const expression *code) {
    return code->op == OP_REQUIRED ? code->operands[0] : code;
}

const expression *retyped(compiler *build, const expression *code, value_type type) {
    if (code->invalid) {
        return code;
    }
    expression *copy = keep_copy(build, code, sizeof *code);
    copy->type = type;
    return copy;
}

static const expression *as_condition(compiler *build, const expression *code) {
    if (code->type.base == FARO_TYPE_ZONE && !code->type.list) {
        code = make_unary(build, OP_CONTENTS, list_of(ENTITY_TYPE(code->type.kinds)), code);
    }
    if (code->type.list) {
        code = make_unary(build, OP_COUNT, NUMBER_TYPE, code);
    }
    if (code->type.base == FARO_TYPE_BOOLEAN) {
        return code;
    }
    return make_unary(build, code->type.base == FARO_TYPE_ENTITY ? OP_EXISTS : OP_TRUTH,
                      BOOLEAN_TYPE, unrequired(code));
}

static const expression *rounded(compiler *build, const expression *code, rounding wanted) {
    if (wanted != ROUND_NONE && code->type.round == ROUND_NONE) {
        code = make_unary(build, OP_FLOOR, NUMBER_TYPE, code);
    }
    if (wanted == ROUND_COUNT && code->type.round != ROUND_COUNT) {
        code = make_binary(build, OP_MAX, NUMBER_TYPE, code, make_number(build, 0));
    }
    return code;
}

static bool has_kinds(faro_type base) {
    return base == FARO_TYPE_ENTITY || base == FARO_TYPE_DEFINITION;
}

static const expression *convert_single(compiler *build, const expression *code,
                                        value_type wanted) {
    value_type type = code->type;
    if (wanted.base == FARO_TYPE_NONE) {
        return code;
    }
    if (type.base == FARO_TYPE_NONE) {
        return wanted.base == FARO_TYPE_NUMBER ? NULL : retyped(build, code, wanted);
    }
    if (type.base == FARO_TYPE_BOOLEAN && wanted.base == FARO_TYPE_NUMBER &&
        code->op != OP_CONSTANT) {
        return make_unary(build, OP_FROM_BOOLEAN, NUMBER_TYPE, code);
    }
    if (has_kinds(type.base) && has_kinds(wanted.base) && !(type.kinds & wanted.kinds)) {
        return NULL;
    }
    if (type.base == FARO_TYPE_ENTITY && wanted.base == FARO_TYPE_DEFINITION) {
        return make_unary(build, OP_DEFINITION, DEFINITION_TYPE(type.kinds), code);
    }
    if (type.base != wanted.base) {
        return NULL;
    }
    return type.base == FARO_TYPE_NUMBER ? rounded(build, code, wanted.round) : code;
}

/* Keeps a constant list constant, so that it can be read from a definition. */
static const expression *rounded_list(compiler *build, const expression *list, rounding wanted) {
    uint32_t offset = (uint32_t)build->cells.count;
    int count = list_count(list->constant);
    for (int i = 0; i < count; i++) {
        faro_value item =
            ITEMS(build->cells, faro_value)[list_offset(list->constant) + (uint32_t)i];
        item = rounded(build, make_constant(build, NUMBER_TYPE, item), wanted)->constant;
        (void)add_cells(build, &item, 1);
    }
    value_type type = list->type;
    type.round = wanted;
    return make_constant(build, type, count ? list_value(AREA_CONTENT, offset, count) : 0);
}

static const expression *convert_list(compiler *build, const expression *code, value_type wanted) {
    if (code->type.base == FARO_TYPE_NONE) {
        return retyped(build, code, wanted);
    }
    if (!code->type.list && code->type.base == FARO_TYPE_ZONE && wanted.base != FARO_TYPE_ZONE) {
        code = make_unary(build, OP_CONTENTS, list_of(ENTITY_TYPE(code->type.kinds)), code);
    }
    if (!code->type.list) {
        const expression *item = convert_single(build, code, item_of(wanted));
        return item ? make_unary(build, OP_LIST, list_of(item->type), item) : NULL;
    }
    const expression *item = make_leaf(build, OP_ITEM, item_of(code->type));
    const expression *converted = convert_single(build, item, item_of(wanted));
    if (!converted || converted == item) {
        return converted ? code : NULL;
    }
    if (code->op == OP_CONSTANT && code->type.base == FARO_TYPE_NUMBER &&
        wanted.base == FARO_TYPE_NUMBER) {
        return rounded_list(build, code, wanted.round);
    }
    return make_binary(build, OP_MAP, list_of(converted->type), code, converted);
}

const expression *try_convert(compiler *build, const expression *code, value_type wanted) {
    if (code->invalid) {
        return code;
    }
    if (wanted.list) {
        return convert_list(build, code, wanted);
    }
    if (wanted.base == FARO_TYPE_BOOLEAN) {
        return as_condition(build, code);
    }
    return code->type.list && wanted.base != FARO_TYPE_NONE ? NULL
                                                            : convert_single(build, code, wanted);
}

/* As in "unlocked": "hoarder", which was meant to ask achieved(hoarder). */
static void warn_of_named_condition(compiler *build, const expression *code, value_type wanted,
                                    location where) {
    if (public_type(wanted) == FARO_TYPE_BOOLEAN && code->op == OP_CONSTANT && code->constant &&
        public_type(code->type) == FARO_TYPE_DEFINITION) {
        report_warning(build->report, where,
                       "\"%s\" only names %s, so as a condition it always holds",
                       faro_name(build->content, FARO_DEFINITION, (faro_id)code->constant),
                       type_name(build, ENTITY_TYPE(code->type.kinds)));
    }
}

const expression *convert(compiler *build, const expression *code, value_type wanted,
                          location where) {
    const expression *converted = try_convert(build, code, wanted);
    if (converted) {
        warn_of_named_condition(build, code, wanted, where);
        return converted;
    }
    const char *advice = "";
    if ((code->type.list || code->type.base == FARO_TYPE_ZONE) && !wanted.list) {
        advice = wanted.base == FARO_TYPE_NUMBER ? "; count(...) gives its length"
                                                 : "; first(...) gives its first item";
    }
    compile_error(build, where, "expected %s, but this is %s%s", type_name(build, wanted),
                  type_name(build, code->type), advice);
    return make_invalid();
}

value_type common_type(value_type left, value_type right) {
    value_type common = left.base == FARO_TYPE_NONE ? right : left;
    if (left.list || right.list) {
        common.base = common.base == FARO_TYPE_ZONE ? FARO_TYPE_ENTITY : common.base;
        common.list = true;
    }
    if (right.base == FARO_TYPE_DEFINITION && left.base == FARO_TYPE_ENTITY) {
        common.base = right.base;
    }
    if (right.base == FARO_TYPE_NUMBER && left.base == FARO_TYPE_BOOLEAN) {
        common.base = right.base;
    }
    common.kinds = left.kinds | right.kinds;
    common.round = ROUND_NONE;
    return common;
}
