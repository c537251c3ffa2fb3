/* JSON values, lists and operators. */
#include "content/expression_compiler.h"

#include <stdlib.h>
#include <string.h>

#include "content/lua_compiler.h"
#include "content/patches.h"
#include "loops/for_each.h"

static const expression *list_from_items(context *in, vector *items, location where) {
    const expression **each = items->items;
    value_type type = NO_TYPE;
    bool nested = false;
    for (int i = 0; i < items->count; i++) {
        nested |= each[i]->type.list;
        type = common_type(type, item_of(each[i]->type));
    }
    if (nested) {
        compile_error(in->build, where, "a list cannot hold lists; join them with \"+\"");
        return make_invalid();
    }
    for (int i = 0; i < items->count; i++) {
        each[i] = convert(in->build, each[i], type, where);
    }
    if (!items->count) {
        return make_constant(in->build, list_of(NO_TYPE), 0);
    }
    return make_node(in->build, (expression){.op = OP_LIST, .type = list_of(type)}, each,
                     items->count);
}

static const expression *compile_list_syntax(context *in, const syntax *tree, value_type hint) {
    vector items = {0};
    for (int i = 0; i < tree->count; i++) {
        const expression *item = compile_syntax(in, tree->operands[i], item_of(hint));
        *PUSH(in->build, &items, const expression *) = item;
    }
    return list_from_items(in, &items, tree->where);
}

const expression *compile_as(context *in, const syntax *tree, value_type wanted) {
    return convert(in->build, compile_syntax(in, tree, wanted), wanted, tree->where);
}

const expression *compile_list(context *in, const syntax *tree, value_type hint) {
    return convert(in->build, compile_syntax(in, tree, list_of(hint)), list_of(NO_TYPE),
                   tree->where);
}

const expression *compile_for_items(context *in, const expression *list, const syntax *tree,
                                    value_type wanted) {
    if (list->invalid) {
        return list;
    }
    value_type outermost = in->items[1];
    in->items[1] = in->items[0];
    in->items[0] = item_of(list->type);
    in->item_depth++;
    const expression *body = compile_as(in, tree, wanted);
    in->item_depth--;
    in->items[0] = in->items[1];
    in->items[1] = outermost;
    return body;
}

/* How to read a name that is compared with a value of this type. */
static value_type comparison_hint(value_type type) {
    type = item_of(type);
    type.round = ROUND_NONE;
    type.text = false;
    return type;
}

static const expression *compile_sought(context *in, const syntax *tree, value_type other) {
    bool seeks = in->seeks;
    in->seeks = true;
    const expression *sought = compile_syntax(in, tree, comparison_hint(other));
    in->seeks = seeks;
    return sought;
}

static const expression *make_equality(context *in, operation op, const expression *left,
                                       const expression *right, location where) {
    compiler *build = in->build;
    value_type type = common_type(left->type, right->type);
    if (left->invalid || right->invalid) {
        return make_invalid();
    }
    bool mixed = (left->type.base == FARO_TYPE_BOOLEAN) != (right->type.base == FARO_TYPE_BOOLEAN);
    bool disjoint = left->type.kinds && right->type.kinds &&
                    !(left->type.kinds & right->type.kinds) && type.base != FARO_TYPE_ZONE;
    const expression *first = try_convert(build, left, type);
    const expression *second = try_convert(build, right, type);
    if (type.list || mixed || disjoint || !first || !second) {
        compile_error(build, where, "%s cannot be compared with %s", type_name(build, left->type),
                      type_name(build, right->type));
        return make_invalid();
    }
    return make_binary(build, op, BOOLEAN_TYPE, first, second);
}

static bool is_none(const syntax *tree) {
    return tree->type == SYNTAX_NAME && strcmp(tree->text, "none") == 0;
}

/* As in "rat == none" outside a rule test, which was meant to ask whether there is a rat. */
static void warn_of_named_none(compiler *build, const expression *named, location where) {
    if (named->op == OP_CONSTANT && named->constant &&
        public_type(named->type) == FARO_TYPE_DEFINITION) {
        report_warning(build->report, where, "\"%s\" only names %s, so it is never none",
                       faro_name(build->content, FARO_DEFINITION, (faro_id)named->constant),
                       type_name(build, ENTITY_TYPE(named->type.kinds)));
    }
}

/* One side says how to read the other. `none` says nothing, so it always goes second. */
static const expression *compile_comparison(context *in, const syntax *tree, operation op) {
    int turned = is_none(tree->operands[0]);
    const syntax *written[] = {tree->operands[turned], tree->operands[!turned]};
    int first = written[0]->type == SYNTAX_QUOTED;
    const expression *sides[2];
    sides[first] = compile_syntax(in, written[first], NO_TYPE);
    if (sides[first]->invalid) {
        return sides[first];
    }
    sides[!first] = compile_sought(in, written[!first], sides[first]->type);
    if (is_none(written[1]) && written[0]->type == SYNTAX_NAME && !in->quiet) {
        warn_of_named_none(in->build, sides[0], tree->where);
    }
    return make_equality(in, op, sides[0], sides[1], tree->where);
}

static const expression *compile_membership(context *in, const syntax *tree) {
    compiler *build = in->build;
    const expression *item = NULL;
    const expression *list = NULL;
    if (tree->operands[1]->type == SYNTAX_LIST) {
        item = compile_syntax(in, tree->operands[0], NO_TYPE);
        list = item->invalid ? item : compile_sought(in, tree->operands[1], item->type);
    } else {
        list = compile_list(in, tree->operands[1], NO_TYPE);
        item = list->invalid ? list : compile_sought(in, tree->operands[0], list->type);
    }
    value_type type = common_type(item_of(list->type), item_of(item->type));
    return make_binary(build, OP_CONTAINS, BOOLEAN_TYPE, convert(build, item, type, tree->where),
                       convert(build, list, list_of(type), tree->where));
}

static bool is_collection(value_type type) {
    return type.list || type.base == FARO_TYPE_ZONE || type.base == FARO_TYPE_ENTITY;
}

static const expression *compile_plus(context *in, const syntax *tree, value_type hint) {
    compiler *build = in->build;
    const expression *left = compile_syntax(in, tree->operands[0], hint.list ? hint : NUMBER_TYPE);
    if (!is_collection(left->type) && !hint.list) {
        left = convert(build, left, NUMBER_TYPE, tree->operands[0]->where);
        return make_binary(build, OP_ADD, NUMBER_TYPE, left,
                           compile_as(in, tree->operands[1], NUMBER_TYPE));
    }
    left = convert(build, left, list_of(NO_TYPE), tree->where);
    value_type like = left->type.base == FARO_TYPE_NONE ? hint : left->type;
    like.kinds |= like.base == hint.base ? hint.kinds : 0;
    const expression *right = compile_list(in, tree->operands[1], like);
    value_type type = common_type(left->type, right->type);
    return make_binary(build, OP_JOIN, type, convert(build, left, type, tree->where),
                       convert(build, right, type, tree->where));
}

static const expression *compile_minus(context *in, const syntax *tree) {
    compiler *build = in->build;
    const expression *left = compile_syntax(in, tree->operands[0], NUMBER_TYPE);
    const expression *right = compile_syntax(in, tree->operands[1], NUMBER_TYPE);
    bool takes_items = is_collection(right->type) || right->type.base == FARO_TYPE_DEFINITION;
    if ((left->type.list || left->type.base == FARO_TYPE_ZONE) && takes_items) {
        bool several = right->type.list || right->type.base == FARO_TYPE_ZONE;
        compile_error(build, tree->where,
                      "\"-\" takes nothing out of a list; write \"%s where %s %s\"",
                      tree->operands[0]->type == SYNTAX_NAME ? tree->operands[0]->text : "...",
                      several ? "not it in" : "it !=",
                      tree->operands[1]->type == SYNTAX_NAME ? tree->operands[1]->text : "...");
        return make_invalid();
    }
    left = convert(build, left, NUMBER_TYPE, tree->operands[0]->where);
    return make_binary(build, OP_SUBTRACT, NUMBER_TYPE, left,
                       convert(build, right, NUMBER_TYPE, tree->operands[1]->where));
}

typedef struct operator_rule {
    const char *text;
    int count;
    operation op;
    faro_type operands;
    faro_type result;
} operator_rule;

static const operator_rule OPERATORS[] = {
    {"or", 2, OP_OR, FARO_TYPE_BOOLEAN, FARO_TYPE_BOOLEAN},
    {"and", 2, OP_AND, FARO_TYPE_BOOLEAN, FARO_TYPE_BOOLEAN},
    {"not", 1, OP_NOT, FARO_TYPE_BOOLEAN, FARO_TYPE_BOOLEAN},
    {"<", 2, OP_LESS, FARO_TYPE_NUMBER, FARO_TYPE_BOOLEAN},
    {"<=", 2, OP_LESS_EQUAL, FARO_TYPE_NUMBER, FARO_TYPE_BOOLEAN},
    {">", 2, OP_GREATER, FARO_TYPE_NUMBER, FARO_TYPE_BOOLEAN},
    {">=", 2, OP_GREATER_EQUAL, FARO_TYPE_NUMBER, FARO_TYPE_BOOLEAN},
    {"-", 1, OP_NEGATE, FARO_TYPE_NUMBER, FARO_TYPE_NUMBER},
    {"*", 2, OP_MULTIPLY, FARO_TYPE_NUMBER, FARO_TYPE_NUMBER},
    {"/", 2, OP_DIVIDE, FARO_TYPE_NUMBER, FARO_TYPE_NUMBER},
    {"%", 2, OP_REMAINDER, FARO_TYPE_NUMBER, FARO_TYPE_NUMBER},
};

static const expression *compile_operator(context *in, const syntax *tree, value_type hint) {
    FOR_EACH (const operator_rule, rule, OPERATORS, COUNT_OF(OPERATORS)) {
        if (rule->count == tree->count && !strcmp(rule->text, tree->text)) {
            const expression *operands[2];
            for (int i = 0; i < rule->count; i++) {
                operands[i] =
                    compile_as(in, tree->operands[i], (value_type){.base = rule->operands});
            }
            return make_node(in->build, (expression){.op = rule->op, .type.base = rule->result},
                             operands, rule->count);
        }
    }
    if (tree->text[0] == '=' || tree->text[0] == '!') {
        return compile_comparison(in, tree, tree->text[0] == '=' ? OP_EQUAL : OP_NOT_EQUAL);
    }
    if (tree->text[0] == '+') {
        return compile_plus(in, tree, hint);
    }
    if (tree->text[0] == '-') {
        return compile_minus(in, tree);
    }
    if (!strcmp(tree->text, "in")) {
        return compile_membership(in, tree);
    }
    const expression *list = compile_list(in, tree->operands[0], hint);
    if (tree->text[0] == '[') {
        return make_binary(in->build, OP_AT, item_of(list->type), list,
                           compile_as(in, tree->operands[1], NUMBER_TYPE));
    }
    return make_binary(in->build, OP_WHERE, list->type, list,
                       compile_for_items(in, list, tree->operands[1], BOOLEAN_TYPE));
}

const expression *compile_syntax(context *in, const syntax *tree, value_type hint) {
    switch (tree->type) {
    case SYNTAX_NUMBER:
        return make_constant(in->build, NUMBER_TYPE, tree->number);
    case SYNTAX_QUOTED:
        return compile_quoted(in, tree->text, tree->where, hint);
    case SYNTAX_NAME:
        return compile_name(in, tree, hint);
    case SYNTAX_MEMBER:
        return compile_member(in, tree);
    case SYNTAX_CALL:
        return compile_call(
            in, resolve(in->build, FARO_FUNCTION, ANY_KIND, tree->text, tree->where), tree, hint);
    case SYNTAX_LIST:
        return compile_list_syntax(in, tree, hint);
    default:
        return compile_operator(in, tree, hint);
    }
}

/* Whether a string can only be meant as it stands: an id such as "long-reel" or "maw.bite". */
static bool is_literal(context *in, const char *text, value_type hint) {
    if (hint.base == FARO_TYPE_DEFINITION) {
        return (strpbrk(text, "-.") || (*text >= '0' && *text <= '9')) &&
               look_up_definition(in, hint.kinds, text);
    }
    return hint.text;
}

static const expression *compile_string(context *in, const node *string, value_type hint) {
    const char *brace = hint.text && !in->quiet ? strchr(string->text, '{') : NULL;
    if (brace && strchr(brace, '}')) {
        report_warning(in->build->report, string->where,
                       "this text is shown as it stands, with its braces");
    }
    if (is_literal(in, string->text, hint)) {
        return compile_quoted(in, string->text, string->where, hint);
    }
    const syntax *tree = parse_syntax(in->build, string, 0, strlen(string->text));
    return tree ? compile_syntax(in, tree, hint) : make_invalid();
}

static int compare_counts(const void *first, const void *second) {
    const node *left = first;
    const node *right = second;
    return left->value != right->value ? (left->value > right->value ? -1 : 1)
                                       : strcmp(left->key, right->key);
}

const node *counts_in_order(compiler *build, const node *counts) {
    size_t size = (size_t)counts->count * sizeof(node);
    node *members = scratch(build, size);
    if (size) {
        qsort(memcpy(members, counts->items, size), (size_t)counts->count, sizeof(node),
              compare_counts);
    }
    return members;
}

static const expression *compile_counts(context *in, const node *counts, value_type hint) {
    vector items = {0};
    const node *members = counts_in_order(in->build, counts);
    FOR_EACH (const node, member, members, counts->count) {
        const expression *item = make_definition(
            in->build, resolve_definition(in, hint.kinds, member->key, member->key_where));
        int64_t copies =
            read_whole(in->build, counts, member->key, 0, MAX_LIST_LENGTH - items.count, 0);
        for (; copies > 0; copies--) {
            *PUSH(in->build, &items, const expression *) = item;
        }
    }
    return list_from_items(in, &items, counts->where);
}

static const expression *compile_json(context *in, const node *value, value_type hint) {
    vector items = {0};
    switch (value->type) {
    case NODE_NULL:
        return make_constant(in->build, NO_TYPE, 0);
    case NODE_STRING:
        return is_lua_function(value) ? in->build->lua->value(in, value, hint)
                                      : compile_string(in, value, hint);
    case NODE_ARRAY:
        for (int i = 0; i < value->count; i++) {
            const expression *item = compile_json(in, &value->items[i], item_of(hint));
            *PUSH(in->build, &items, const expression *) = item;
        }
        return list_from_items(in, &items, value->where);
    case NODE_OBJECT:
        if (hint.base == FARO_TYPE_DEFINITION && hint.list) {
            return compile_counts(in, value, hint);
        }
        compile_error(in->build, value->where, "expected %s, not an object",
                      hint.base ? type_name(in->build, hint) : "a value");
        return make_invalid();
    default:
        return make_constant(in->build, value->type == NODE_NUMBER ? NUMBER_TYPE : BOOLEAN_TYPE,
                             value->value);
    }
}

const expression *compile_loosely(context *in, const node *value, value_type hint) {
    authorship outer = begin_authorship(in->build, value->where);
    const expression *code = compile_json(in, value, hint);
    end_authorship(in->build, outer);
    if (code->rolls && in->no_dice) {
        compile_error(in->build, value->where,
                      "%s cannot roll dice; roll in an action, and keep the result in a stat",
                      in->no_dice);
        return make_invalid();
    }
    return code;
}

const expression *compile_value(context *in, const node *value, value_type wanted) {
    return convert(in->build, compile_loosely(in, value, wanted), wanted, value->where);
}

const expression *compile_key(context *in, const node *spec, const char *key, value_type wanted) {
    const node *value = node_get(spec, key);
    return value ? compile_value(in, value, wanted) : NULL;
}

const expression *compile_equality(context *in, const expression *left, const node *value) {
    in->seeks = true;
    const expression *right = compile_loosely(in, value, comparison_hint(left->type));
    in->seeks = false;
    if (!right->type.list && right->type.base != FARO_TYPE_ZONE) {
        return make_equality(in, OP_EQUAL, left, right, value->where);
    }
    if (left->type.base == FARO_TYPE_ZONE && !right->type.list) {
        return make_equality(in, OP_EQUAL, left, right, value->where);
    }
    right =
        convert(in->build, right, list_of(right->type.list ? right->type : NO_TYPE), value->where);
    return make_binary(in->build, OP_CONTAINS, BOOLEAN_TYPE,
                       convert(in->build, left, item_of(right->type), value->where), right);
}

const expression *compile_default(context *in, const char *called, const signature *parameters,
                                  const expression *const *given, int index, location where) {
    compiler *build = in->build;
    const parameter *wanted = &parameters->items[index];
    if (!wanted->fallback) {
        compile_error(build, where, "\"%s\" needs \"%s\", which is %s", called, wanted->info.name,
                      type_name(build, wanted->type));
        return make_invalid();
    }
    context outer = *in;
    bool blameless = true;
    for (int i = 0; i < index; i++) {
        /* An amount is left unrounded for interceptors, but a default sees it as its type says. */
        const parameter *earlier = &parameters->items[i];
        const expression *rounded =
            earlier->type.round == ROUND_NONE ? NULL : try_convert(build, given[i], earlier->type);
        (void)add_local(in, earlier->info.name, rounded ? rounded : given[i]);
        blameless = blameless && !given[i]->invalid;
    }
    in->quiet = true;
    in->seeks = false;
    node text = {.type = NODE_STRING, .where = where, .text = wanted->fallback};
    const expression *code = compile_json(in, &text, wanted->type);
    code = try_convert(build, code, wanted->type);
    in->quiet = outer.quiet;
    in->seeks = outer.seeks;
    in->locals.count = outer.locals.count;
    if ((!code || code->invalid) && blameless) {
        compile_error(build, where,
                      "\"%s\" needs \"%s\" here, because its default, %s, does not apply", called,
                      wanted->info.name, wanted->fallback);
    }
    return code ? code : make_invalid();
}
