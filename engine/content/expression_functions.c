#include "content/expression_functions.h"

#include <string.h>

#include "loops/for_each.h"

enum { ANY_NUMBER = 100 };

typedef struct built_in built_in;

/* One call that is being compiled. */
typedef struct site {
    context *in;
    compiler *build;
    const built_in *function;
    const syntax *const *arguments;
    int count;
    location where;
    value_type hint;
} site;

struct built_in {
    const char *name;
    const char *parameters; /* separated by ", " */
    int least;
    int most;
    const expression *(*compile)(const site *call);
    operation op;
    int variant;
    const char *description;
};

static const expression *argument(const site *call, int index, value_type wanted) {
    return compile_as(call->in, call->arguments[index], wanted);
}

static const expression *list_argument(const site *call) {
    return compile_list(call->in, call->arguments[0], call->hint);
}

static value_type player_type(const site *call) {
    return ENTITY_TYPE(kind_set_of(call->build->content->core.player));
}

static const expression *compile_someone(const site *call) {
    operation op = call->function->op;
    value_type type =
        op == OP_PLAYER || op == OP_ACTIVE ? player_type(call) : ENTITY_TYPE(ANY_KIND);
    type.kinds = op == OP_GAME ? kind_set_of(call->build->content->core.game) : type.kinds;
    type = op == OP_PLAYERS ? list_of(player_type(call)) : type;
    type = op == OP_EVERYTHING ? list_of(type) : type;
    type = op == OP_SCENE ? (value_type){.base = FARO_TYPE_SCENE} : type;
    return make_leaf(call->build, op, op == OP_SCENE_DEPTH ? NUMBER_TYPE : type);
}

/* Of an entity, which is `self` if it is left out. */
static const expression *compile_relative(const site *call) {
    operation op = call->function->op;
    const expression *of = call->count
                               ? argument(call, 0, ENTITY_TYPE(ANY_KIND))
                               : make_leaf(call->build, OP_SELF, ENTITY_TYPE(call->in->self_kinds));
    if (op == OP_NEIGHBOUR && !of->invalid && of->type.kinds == player_type(call).kinds) {
        report_warning(
            call->build->report, call->where,
            "\"%s\" is about places in a zone; the player in the next seat is \"opponent\", "
            "and the one before is \"last(opponents)\"",
            call->function->name);
    }
    value_type type =
        op == OP_NEXT_PLAYER || op == OP_PLAYERS ? player_type(call) : ENTITY_TYPE(ANY_KIND);
    expression head = {.op = op,
                       .type = op == OP_PLAYERS ? list_of(type) : type,
                       .constant = call->function->variant};
    return make_node(call->build, head, &of, 1);
}

static const expression *compile_rounding(const site *call) {
    return make_unary(call->build, call->function->op, NUMBER_TYPE, argument(call, 0, NUMBER_TYPE));
}

static const expression *make_at(const site *call, const expression *list, int index) {
    return make_binary(call->build, OP_AT, item_of(list->type), list,
                       make_number(call->build, index));
}

/* The second argument for each item, or else the item itself. */
static const expression *key_of(const site *call, const expression *list) {
    if (call->count > 1) {
        return compile_for_items(call->in, list, call->arguments[1], NUMBER_TYPE);
    }
    return list->invalid
               ? list
               : convert(call->build, make_leaf(call->build, OP_ITEM, item_of(list->type)),
                         NUMBER_TYPE, call->where);
}

static const expression *make_sorted(const site *call, const expression *list,
                                     const expression *key, bool descending) {
    key = descending ? make_unary(call->build, OP_NEGATE, NUMBER_TYPE, key) : key;
    return make_binary(call->build, OP_SORT, list->type, list, key);
}

static const expression *compile_extreme(const site *call) {
    compiler *build = call->build;
    operation op = call->function->op;
    const expression *result = compile_syntax(call->in, call->arguments[0], NUMBER_TYPE);
    if (call->count == 1 || result->type.list || result->type.base == FARO_TYPE_ZONE) {
        const expression *list = convert(build, result, list_of(NO_TYPE), call->where);
        list = make_binary(build, OP_MAP, list_of(NUMBER_TYPE), list, key_of(call, list));
        if (call->count > 2) {
            compile_error(build, call->where, "of a list, \"%s\" takes one expression",
                          call->function->name);
        }
        return make_at(
            call, make_sorted(call, list, make_leaf(build, OP_ITEM, NUMBER_TYPE), op == OP_MAX), 0);
    }
    result = convert(build, result, NUMBER_TYPE, call->arguments[0]->where);
    for (int i = 1; i < call->count; i++) {
        result = make_binary(build, op, NUMBER_TYPE, result, argument(call, i, NUMBER_TYPE));
    }
    return result;
}

static const expression *compile_clamp(const site *call) {
    const expression *value = argument(call, 0, NUMBER_TYPE);
    value = make_binary(call->build, OP_MAX, NUMBER_TYPE, value, argument(call, 1, NUMBER_TYPE));
    return make_binary(call->build, OP_MIN, NUMBER_TYPE, value, argument(call, 2, NUMBER_TYPE));
}

/* A branch that a constant rules out is still checked, except in a parameter's default, where it
 * may name something that this caller lacks. */
static const expression *compile_if(const site *call) {
    const expression *operands[3] = {argument(call, 0, BOOLEAN_TYPE)};
    operands[1] = compile_syntax(call->in, call->arguments[1], call->hint);
    operands[2] = compile_syntax(call->in, call->arguments[2],
                                 call->hint.base ? call->hint : operands[1]->type);
    bool decided = operands[0]->op == OP_CONSTANT && !operands[0]->invalid;
    if (decided && call->in->quiet) {
        return operands[operands[0]->constant ? 1 : 2];
    }
    value_type type = common_type(operands[1]->type, operands[2]->type);
    for (int i = 1; i < 3 && !operands[1]->invalid && !operands[2]->invalid; i++) {
        operands[i] = convert(call->build, operands[i], type, call->arguments[i]->where);
    }
    const expression *whole =
        make_node(call->build, (expression){.op = OP_IF, .type = type}, operands, 3);
    return decided && !whole->invalid ? operands[operands[0]->constant ? 1 : 2] : whole;
}

enum { COUNT_MATCHES, COUNT_ANY, COUNT_ALL };

static const expression *compile_count(const site *call) {
    compiler *build = call->build;
    int variant = call->function->variant;
    const expression *list = compile_list(call->in, call->arguments[0], NO_TYPE);
    if (call->count > 1) {
        const expression *test =
            compile_for_items(call->in, list, call->arguments[1], BOOLEAN_TYPE);
        test = variant == COUNT_ALL ? make_unary(build, OP_NOT, BOOLEAN_TYPE, test) : test;
        list = make_binary(build, OP_WHERE, list->type, list, test);
    }
    const expression *count = make_unary(build, OP_COUNT, NUMBER_TYPE, list);
    return variant == COUNT_MATCHES
               ? count
               : make_unary(build, variant == COUNT_ANY ? OP_TRUTH : OP_NOT, BOOLEAN_TYPE, count);
}

static const expression *compile_sum(const site *call) {
    const expression *list = compile_list(call->in, call->arguments[0], NO_TYPE);
    list = make_binary(call->build, OP_MAP, list_of(NUMBER_TYPE), list, key_of(call, list));
    return make_unary(call->build, OP_SUM, NUMBER_TYPE, list);
}

static const expression *compile_map(const site *call) {
    const expression *list = compile_list(call->in, call->arguments[0], NO_TYPE);
    const expression *body = compile_for_items(call->in, list, call->arguments[1], NO_TYPE);
    if (body->type.base == FARO_TYPE_ZONE) {
        body = convert(call->build, body, list_of(NO_TYPE), call->where);
    }
    return make_binary(call->build, OP_MAP, list_of(body->type), list, body);
}

/* Where a word stands among those of its type, from 1. None comes first. */
static const expression *make_place_of_word(compiler *build, const expression *word) {
    const expression *place = make_number(build, 0);
    for (int i = 0; i < word->type.word_count; i++) {
        const expression *operands[] = {
            make_binary(build, OP_EQUAL, BOOLEAN_TYPE, word,
                        make_constant(build, WORD_TYPE, word->type.words[i])),
            make_number(build, i + 1), place};
        place = make_node(build, (expression){.op = OP_IF, .type = NUMBER_TYPE}, operands, 3);
    }
    return place;
}

static const expression *sort_key(const site *call, const expression *list, const syntax *written) {
    const expression *key = written ? compile_for_items(call->in, list, written, NO_TYPE)
                                    : make_leaf(call->build, OP_ITEM, item_of(list->type));
    location where = written ? written->where : call->where;
    if (key->invalid || key->type.base != FARO_TYPE_WORD || key->type.list) {
        return convert(call->build, key, NUMBER_TYPE, where);
    }
    if (!key->type.word_count || key->rolls) {
        compile_error(call->build, where,
                      "words have an order only as a stat whose type lists them, such as "
                      "\"clubs/diamonds/hearts/spades\"");
        return make_invalid();
    }
    return make_place_of_word(call->build, key);
}

/* Sorts are stable, so several keys are taken from the last to the first.
 * The variant is 0 for the sorted list, -1 for its lowest item and 1 for its highest. */
static const expression *compile_sort(const site *call) {
    int variant = call->function->variant;
    const expression *sorted = list_argument(call);
    const syntax *key = call->count > 1 ? call->arguments[1] : NULL;
    bool has_several = key && key->type == SYNTAX_LIST && key->count > 0;
    for (int i = has_several ? key->count - 1 : 0; i >= 0 && !sorted->invalid; i--) {
        sorted =
            make_sorted(call, sorted, sort_key(call, sorted, has_several ? key->operands[i] : key),
                        variant > 0);
    }
    return variant ? make_at(call, sorted, 0) : sorted;
}

/* A run's keys are numbers, and a group's are of any type. Either may be a list. */
static const expression *pattern_key(const site *call, const expression *list) {
    if (list->invalid) {
        return list;
    }
    const expression *key = call->count > 1
                                ? compile_for_items(call->in, list, call->arguments[1], NO_TYPE)
                                : make_leaf(call->build, OP_ITEM, item_of(list->type));
    if (call->function->op != OP_LONGEST_RUN || key->invalid) {
        return key;
    }
    return convert(call->build, key, key->type.list ? list_of(NUMBER_TYPE) : NUMBER_TYPE,
                   call->arguments[call->count > 1]->where);
}

static const expression *compile_pattern(const site *call) {
    operation op = call->function->op;
    bool counts = op == OP_GROUP_SIZES;
    const expression *operands[3] = {
        compile_list(call->in, call->arguments[0], counts ? NO_TYPE : call->hint)};
    operands[1] = pattern_key(call, operands[0]);
    operands[2] = call->count > 2 ? argument(call, 2, NUMBER_TYPE) : make_number(call->build, 2);
    expression head = {.op = op, .type = counts ? list_of(NUMBER_TYPE) : operands[0]->type};
    return make_node(call->build, head, operands, op == OP_GROUPED ? 3 : 2);
}

static const expression *compile_end(const site *call) {
    return make_at(call, list_argument(call), call->function->variant);
}

static const expression *compile_reshaping(const site *call) {
    const expression *operands[2] = {list_argument(call)};
    operands[1] = call->count > 1 ? argument(call, 1, NUMBER_TYPE) : NULL;
    return make_node(call->build, (expression){.op = call->function->op, .type = operands[0]->type},
                     operands, call->count);
}

static const expression *compile_range(const site *call) {
    const expression *low = argument(call, 0, NUMBER_TYPE);
    return make_binary(call->build, OP_RANGE, list_of(NUMBER_TYPE), low,
                       argument(call, 1, NUMBER_TYPE));
}

static const char *bare_name(const site *call, int index, const char *what) {
    const syntax *name = call->arguments[index];
    if (name->type != SYNTAX_NAME && name->type != SYNTAX_QUOTED) {
        compile_error(call->build, name->where, "expected the name of %s", what);
        return NULL;
    }
    return name->text;
}

/* A stream may be named after the function's other arguments. */
static const expression *make_roll(const site *call, value_type type,
                                   const expression *const *operands, int count) {
    expression head = {
        .op = call->function->op, .type = type, .rolls = true, .constant = call->in->stream};
    if (call->count > call->function->least) {
        const char *name = bare_name(call, call->count - 1, "a stream");
        const entry *stream = name ? resolve(call->build, FARO_STREAM, ANY_KIND, name,
                                             call->arguments[call->count - 1]->where)
                                   : NULL;
        head.constant = stream ? stream->id : 0;
    }
    return make_node(call->build, head, operands, count);
}

static const expression *compile_dice(const site *call) {
    int count = call->function->least;
    const expression *operands[2] = {argument(call, 0, NUMBER_TYPE)};
    operands[1] = count > 1 ? argument(call, 1, NUMBER_TYPE) : NULL;
    if (count == 1 && operands[0]->op == OP_CONSTANT && operands[0]->constant > FARO_ONE) {
        report_warning(call->build->report, call->where,
                       "a chance above 1 is certain; write 50 %% as 0.5");
    }
    return make_roll(call, count > 1 ? NUMBER_TYPE : BOOLEAN_TYPE, operands, count);
}

static const expression *compile_sample(const site *call) {
    bool single = call->function->least == 1;
    const expression *operands[2] = {list_argument(call)};
    operands[1] = single ? make_number(call->build, 1) : argument(call, 1, NUMBER_TYPE);
    const expression *drawn = make_roll(call, operands[0]->type, operands, 2);
    return single ? make_at(call, drawn, 0) : drawn;
}

static const expression *compile_pick_by(const site *call) {
    const expression *operands[2] = {list_argument(call)};
    operands[1] = key_of(call, operands[0]);
    return make_roll(call, item_of(operands[0]->type), operands, 2);
}

static const expression *compile_stat_of(const site *call) {
    const expression *of = argument(call, 0, ENTITY_TYPE(ANY_KIND));
    return make_binary(call->build, OP_NAMED_STAT, NUMBER_TYPE, of,
                       argument(call, 1, (value_type){.base = FARO_TYPE_STAT}));
}

static kind_set kinds_argument(const site *call, int index) {
    const char *name = bare_name(call, index, "a kind");
    return name ? parse_kinds(call->build, name, call->arguments[index]->where) : 0;
}

static const expression *compile_is(const site *call) {
    const expression *of =
        convert(call->build, compile_syntax(call->in, call->arguments[0], NO_TYPE),
                DEFINITION_TYPE(ANY_KIND), call->where);
    expression head = {
        .op = OP_IS_KIND, .type = BOOLEAN_TYPE, .constant = (faro_value)kinds_argument(call, 1)};
    return make_node(call->build, head, &of, 1);
}

/* Of every pack, so that a mod's cards join a game's pools. */
static const expression *compile_definitions(const site *call) {
    compiler *build = call->build;
    kind_set kinds = kinds_argument(call, 0);
    uint32_t offset = (uint32_t)build->cells.count;
    int count = 0;
    for (int i = 0; i < build->declarations[FARO_DEFINITION].count; i++) {
        const entry *each = ITEMS(build->declarations[FARO_DEFINITION], declaration)[i].entry;
        const faro_value id = each->id;
        if (kinds & kind_bit(each->kind) && each->pack != CORE_PACK) {
            (void)add_cells(build, &id, 1);
            count++;
        }
    }
    return kinds ? make_constant_list(build, DEFINITION_TYPE(kinds), offset, count)
                 : make_invalid();
}

static const expression *sought_word(const site *call, int index) {
    bool seeks = call->in->seeks;
    call->in->seeks = true;
    const expression *word = argument(call, index, WORD_TYPE);
    call->in->seeks = seeks;
    return word;
}

static const expression *compile_has_tag(const site *call) {
    const expression *of = compile_syntax(call->in, call->arguments[0], ENTITY_TYPE(ANY_KIND));
    if (of->type.base != FARO_TYPE_DEFINITION || of->type.list) {
        of = convert(call->build, of, ENTITY_TYPE(ANY_KIND), call->where);
    }
    return make_binary(call->build, OP_CONTAINS, BOOLEAN_TYPE, sought_word(call, 1),
                       make_stat(call->build, of, call->build->content->core.tags));
}

static const expression *compile_tagged(const site *call) {
    return make_unary(call->build, OP_TAGGED, BOOLEAN_TYPE, sought_word(call, 0));
}

/* A script is no value, so only "given" can name one. */
static const expression *compile_given_script(const site *call) {
    const syntax *member = call->arguments[0];
    const field *part = member->type == SYNTAX_MEMBER
                            ? look_up(call->build, FARO_FIELD, ANY_KIND, member->text)
                            : NULL;
    if (!part || part->form != FIELD_SCRIPT) {
        return NULL;
    }
    const expression *of = compile_as(call->in, member->operands[0], ENTITY_TYPE(part->holders));
    expression head = {.op = OP_GIVEN, .type = BOOLEAN_TYPE, .field = part};
    return make_node(call->build, head, &of, 1);
}

/* "base" and "given" ask something else about what their argument reads. */
static const expression *compile_about(const site *call) {
    bool of_stat = call->function->op == OP_BASE_STAT;
    const expression *read = of_stat ? NULL : compile_given_script(call);
    if (read) {
        return read;
    }
    read = compile_syntax(call->in, call->arguments[0], NO_TYPE);
    if (read->invalid || (of_stat && read->op == OP_STAT && read->type.base != FARO_TYPE_NUMBER)) {
        return read;
    }
    if (read->op != (of_stat ? OP_STAT : OP_FORMULA)) {
        compile_error(call->build, call->arguments[0]->where, "\"%s\" takes %s",
                      call->function->name,
                      of_stat ? "a stat, as in base(card.cost)"
                              : "a formula or script, as in given(card.aim)");
        return make_invalid();
    }
    expression head = *read;
    head.op = call->function->op;
    head.type = of_stat ? read->type : BOOLEAN_TYPE;
    head.rolls = false;
    return make_node(call->build, head, read->operands, 1);
}

static const expression *compile_of_zone(const site *call) {
    value_type slots = list_of(ENTITY_TYPE(kind_set_of(call->build->content->core.slot)));
    return make_unary(call->build, call->function->op,
                      call->function->op == OP_ROOM ? NUMBER_TYPE : slots,
                      argument(call, 0, ZONE_TYPE(ANY_KIND)));
}

/* A power card often shares its name with the status that it applies, which is then meant. */
static kind_set attachment_kinds(const site *call) {
    const syntax *name = call->arguments[1];
    kind_set usual =
        counted_kinds(call->build) | kind_set_of(call->build->content->core.enchantment);
    bool is_name = name->type == SYNTAX_QUOTED ||
                   (name->type == SYNTAX_NAME && !find_local(call->in, name->text));
    return is_name && look_up_definition(call->in, usual, name->text) ? usual : ANY_KIND;
}

static const expression *compile_attached(const site *call) {
    const expression *host = argument(call, 0, ENTITY_TYPE(ANY_KIND));
    const expression *of = argument(call, 1, DEFINITION_TYPE(attachment_kinds(call)));
    return make_binary(call->build, OP_ATTACHED, ENTITY_TYPE(of->type.kinds), host, of);
}

static const built_in BUILT_INS[] = {
    {"player", "", 0, 0, compile_someone, OP_PLAYER, 0,
     "The player that `self` belongs to, or else the active one."},
    {"active", "", 0, 0, compile_someone, OP_ACTIVE, 0, "The player whose turn it is."},
    {"players", "", 0, 0, compile_someone, OP_PLAYERS, 0, "Every player, by seat."},
    {"game", "", 0, 0, compile_someone, OP_GAME, 0, "The entity that holds the game's stats."},
    {"everything", "", 0, 0, compile_someone, OP_EVERYTHING, 0, "Every entity, oldest first."},
    {"cause", "", 0, 0, compile_someone, OP_CAUSE, 0,
     "In a listener or interceptor, the card or other entity whose action it is."},
    {"scene", "", 0, 0, compile_someone, OP_SCENE, 0, "The scene on top of the stack."},
    {"stat_of", "entity, stat", 2, 2, compile_stat_of, OP_NAMED_STAT, 0,
     "A number stat that is named by a value, with its modifiers."},
    {"scene_depth", "", 0, 0, compile_someone, OP_SCENE_DEPTH, 0,
     "How many scenes are on the stack."},
    {"opponent", "entity = self", 0, 1, compile_relative, OP_NEXT_PLAYER, 0,
     "The player in the next seat, however many there are."},
    {"opponents", "entity = self", 0, 1, compile_relative, OP_PLAYERS, 0,
     "The other players, in the order of their turns."},
    {"root_owner", "entity = self", 0, 1, compile_relative, OP_ROOT_OWNER, 0,
     "The owner of its owner, and so on: a player, or something that owns itself."},
    {"left", "entity = self", 0, 1, compile_relative, OP_NEIGHBOUR, -1,
     "The entity or slot before it in its zone, or none."},
    {"right", "entity = self", 0, 1, compile_relative, OP_NEIGHBOUR, 1,
     "The entity or slot after it in its zone, or none."},
    {"attached", "entity, definition", 2, 2, compile_attached, OP_ATTACHED, 0,
     "Its oldest attachment of that definition, or none."},
    {"is", "entity, kind", 2, 2, compile_is, OP_IS_KIND, 0,
     "Whether an entity or definition is of a kind or group."},
    {"has_tag", "entity, word", 2, 2, compile_has_tag, OP_CONTAINS, 0,
     "Whether an entity or definition has a tag."},
    {"tagged", "word", 1, 1, compile_tagged, OP_TAGGED, 0,
     "In a listener or interceptor, whether the action has a tag."},
    {"base", "stat", 1, 1, compile_about, OP_BASE_STAT, 0, "A number stat without its modifiers."},
    {"given", "formula", 1, 1, compile_about, OP_GIVEN, 0,
     "Whether the entity's definition writes that formula or script."},
    {"definitions", "kind", 1, 1, compile_definitions, OP_CONSTANT, 0,
     "Every definition of a kind, from all packs, by pack and id."},
    {"slots", "zone", 1, 1, compile_of_zone, OP_SLOTS, 0,
     "The slots of a zone, row by row. Each has an `occupant`, a `row` and a `column`."},
    {"room", "zone", 1, 1, compile_of_zone, OP_ROOM, 0, "How many more a zone takes."},
    {"if", "condition, then, otherwise", 3, 3, compile_if, OP_IF, 0, "One of two values."},
    {"floor", "number", 1, 1, compile_rounding, OP_FLOOR, 0, "Rounds down."},
    {"ceil", "number", 1, 1, compile_rounding, OP_CEIL, 0, "Rounds up."},
    {"round", "number", 1, 1, compile_rounding, OP_ROUND, 0,
     "Rounds to the nearest whole number, halves away from zero."},
    {"abs", "number", 1, 1, compile_rounding, OP_ABS, 0, "The number without its sign."},
    {"min", "number, ...", 1, ANY_NUMBER, compile_extreme, OP_MIN, 0,
     "The least of some numbers, of a list, or of an expression over a list."},
    {"max", "number, ...", 1, ANY_NUMBER, compile_extreme, OP_MAX, 0,
     "The greatest of some numbers, of a list, or of an expression over a list."},
    {"clamp", "number, least, most", 3, 3, compile_clamp, OP_MIN, 0,
     "The number, held between two others."},
    {"count", "list, condition = true", 1, 2, compile_count, OP_COUNT, COUNT_MATCHES,
     "How many items meet the condition."},
    {"any", "list, condition = true", 1, 2, compile_count, OP_COUNT, COUNT_ANY,
     "Whether some item meets the condition."},
    {"all", "list, condition", 2, 2, compile_count, OP_COUNT, COUNT_ALL,
     "Whether every item meets the condition."},
    {"sum", "list, number = it", 1, 2, compile_sum, OP_SUM, 0,
     "The total of an expression over a list."},
    {"map", "list, value", 2, 2, compile_map, OP_MAP, 0,
     "An expression for each item. Lists are joined."},
    {"sort", "list, key = it", 1, 2, compile_sort, OP_SORT, 0,
     "The items by rising key. Equal ones keep their order. Words go as their type lists them, "
     "and in `[suit, rank]` a later key breaks ties."},
    {"lowest", "list, key = it", 1, 2, compile_sort, OP_SORT, -1,
     "The first item with the lowest key, which is as in `sort`."},
    {"highest", "list, key = it", 1, 2, compile_sort, OP_SORT, 1,
     "The first item with the highest key, which is as in `sort`."},
    {"first", "list", 1, 1, compile_end, OP_AT, 0,
     "The first item, which is the top of a pile; none or 0 if it is empty."},
    {"last", "list", 1, 1, compile_end, OP_AT, -1, "The last item."},
    {"take", "list, count", 2, 2, compile_reshaping, OP_TAKE, 0, "The first few items."},
    {"reverse", "list", 1, 1, compile_reshaping, OP_REVERSE, 0, "The items, last first."},
    {"distinct", "list", 1, 1, compile_reshaping, OP_DISTINCT, 0, "The items without repeats."},
    {"group_sizes", "list, key = it", 1, 2, compile_pattern, OP_GROUP_SIZES, 0,
     "How many items have each key, the most first. A key that is a list counts as each of its "
     "values."},
    {"grouped", "list, key = it, size = 2", 1, 3, compile_pattern, OP_GROUPED, 0,
     "The items that are in a group of at least `size` with one key, in their order."},
    {"largest_group", "list, key = it", 1, 2, compile_pattern, OP_LARGEST_GROUP, 0,
     "The items with the commonest key; of several such keys, the first to occur."},
    {"longest_run", "list, key = it", 1, 2, compile_pattern, OP_LONGEST_RUN, 0,
     "The most items whose keys rise by 1, lowest first; of several such runs, the highest. A key "
     "that is a list stands for any one of its numbers."},
    {"range", "from, to", 2, 2, compile_range, OP_RANGE, 0,
     "The whole numbers between two, both included."},
    {"random", "from, to, stream = ...", 2, 3, compile_dice, OP_RANDOM, 0,
     "Rolls a whole number between two, both included."},
    {"chance", "probability, stream = ...", 1, 2, compile_dice, OP_CHANCE, 0,
     "Rolls true with a probability from 0 to 1."},
    {"pick", "list, stream = ...", 1, 2, compile_sample, OP_SAMPLE, 0, "Rolls one item."},
    {"pick_by", "list, weight, stream = ...", 2, 3, compile_pick_by, OP_PICK_BY, 0,
     "Rolls one item, by a weight for each; none if no weight is above 0."},
    {"sample", "list, count, stream = ...", 2, 3, compile_sample, OP_SAMPLE, 0,
     "Rolls several different items: a draft."},
};

void declare_built_in_functions(compiler *build) {
    FOR_EACH (const built_in, each, BUILT_INS, COUNT_OF(BUILT_INS)) {
        function *declared = declare(build, FARO_FUNCTION, each->name, 0, (location){0});
        signature *listed = &declared->parameters;
        declared->entry.description = each->description;
        declared->built_in = each;
        listed->items = KEEP(build, parameter, 3);
        for (const char *next = each->parameters; *next; next += strspn(next, ", ")) {
            int length = (int)strcspn(next, ",");
            listed->items[listed->count++].info = (faro_parameter_info){
                .name =
                    keep_text(build, scratch_format(build, "%.*s", (int)strcspn(next, ", "), next)),
                .declaration = keep_text(build, scratch_format(build, "%.*s", length, next)),
                .description = ""};
            next += length;
        }
    }
}

int built_in_least_arguments(const function *called) {
    return called->built_in->least;
}

int built_in_most_arguments(const function *called) {
    return called->built_in->most;
}

const expression *compile_built_in(context *in, const function *called, const syntax *call,
                                   value_type hint) {
    site at = {in, in->build, called->built_in, call->operands, call->count, call->where, hint};
    return called->built_in->compile(&at);
}
