/* The operations on lists. A list is never changed once made: each result is a new one, on the
 * stack, above its operands. */
#include <string.h>

#include "base/number.h"
#include "core/expression_items.h"
#include "core/rehearsal.h"

static faro_value *copy_of(scope *in, faro_value list) {
    faro_value *items = reserve(in, list_count(list));
    if (items) {
        memcpy(items, list_items(in->game, list), (size_t)list_count(list) * sizeof *items);
    }
    return items;
}

/* Entities that are not there are left out. */
static faro_value literal(const expression *code, scope *in) {
    faro_value *items = reserve(in, code->count);
    if (!items) {
        return 0;
    }
    int count = 0;
    for (int i = 0; i < code->count; i++) {
        items[count] = evaluate_operand(code, i, in);
        count += code->type.base != FARO_TYPE_ENTITY || items[count];
    }
    return stack_close_list(in->game, items, count);
}

/* Every player by seat; or, given one, the others in the order of their turns. */
static faro_value players(const expression *code, scope *in) {
    int seats = in->game->state.seat_count;
    int first = code->count ? entity_player(in->game, entity_operand(code, 0, in))->slot + 1 : 0;
    int count = seats - code->count;
    faro_value *items = reserve(in, count);
    for (int i = 0; items && i < count; i++) {
        items[i] = player_of_seat(in->game, (first + i) % seats)->handle;
    }
    return items ? stack_close_list(in->game, items, count) : 0;
}

HOT_INLINE const chain *pile_read_by(const expression *code, scope *in) {
    faro_value place_index = evaluate_operand(code, 0, in);
    if (UNLIKELY(in->game->search)) {
        rehearsal_note_reading(in->game, place_index);
    }
    return &in->game->places[place_index].contents;
}

static faro_value contents(const expression *code, scope *in) {
    return chain_to_list(in->game, pile_read_by(code, in));
}

static faro_value attachments(const expression *code, scope *in) {
    return chain_to_list(in->game, &entity_operand(code, 0, in)->attachments);
}

static faro_value entries(const expression *code, scope *in) {
    const definition *of = definition_at(in->game->content, evaluate_operand(code, 0, in));
    const field_value *given = definition_field(of, code->field);
    faro_value *items = reserve(in, given->count);
    for (int i = 0; items && i < given->count; i++) {
        items[i] = given->entries[i].definition;
    }
    return items ? stack_close_list(in->game, items, given->count) : 0;
}

static faro_value slots(const expression *code, scope *in) {
    faro_value place_index = evaluate_operand(code, 0, in);
    uint16_t first = in->game->places[place_index].first_slot;
    const zone *of = in->game->content->places[place_index].zone;
    int count = first ? of->rows * of->columns : 0;
    faro_value *items = reserve(in, count);
    for (int i = 0; items && i < count; i++) {
        items[i] = in->game->entities[first + i].handle;
    }
    return items ? stack_close_list(in->game, items, count) : 0;
}

/* Oldest first, since the order of indices does not survive a save. */
static faro_value everything(const expression *code, scope *in) {
    (void)code;
    const faro_game *game = in->game;
    faro_value *items = reserve(in, game->state.entity_top);
    int count = 0;
    for (uint16_t index = 1; items && index < game->state.entity_top; index++) {
        if (!entity_exists(&game->entities[index])) {
            continue;
        }
        int to = count++;
        for (; to > 0 && items[to - 1] > game->entities[index].handle; to--) {
            items[to] = items[to - 1];
        }
        items[to] = game->entities[index].handle;
    }
    return items ? stack_close_list(in->game, items, count) : 0;
}

static faro_value join(const expression *code, scope *in) {
    faro_value left = evaluate_operand(code, 0, in);
    faro_value right = evaluate_operand(code, 1, in);
    const faro_value *items = copy_of(in, left);
    if (!items || !copy_of(in, right)) {
        return 0;
    }
    return stack_close_list(in->game, items, list_count(left) + list_count(right));
}

static faro_value where(const expression *code, scope *in) {
    faro_value list = evaluate_operand(code, 0, in);
    faro_value *items = copy_of(in, list);
    if (!items) {
        return 0;
    }
    const expression *test = code->operands[1];
    scope inner = scope_of_items(in);
    int count = 0;
    for (int i = 0; i < list_count(list); i++) {
        items[count] = items[i];
        count += evaluate_item(test, &inner, items[i]) != 0;
    }
    return stack_close_list(in->game, items, count);
}

/* The commonest filter, "ZONE where definition == X", for an X that is the same for every item. */
static bool sifts_by_definition(const expression *code) {
    const expression *test = code->operands[1];
    if (code->operands[0]->op != OP_CONTENTS || test->op != OP_EQUAL) {
        return false;
    }
    const expression *left = test->operands[0];
    operation right = test->operands[1]->op;
    return left->op == OP_DEFINITION && left->operands[0]->op == OP_ITEM &&
           (right == OP_CONSTANT || right == OP_LOCAL || right == OP_OUTER_ITEM);
}

static faro_value where_definition(const expression *code, scope *in) {
    faro_game *game = in->game;
    const expression *test = code->operands[1];
    const chain *pile = pile_read_by(code->operands[0], in);
    faro_value *items = reserve(in, pile->count);
    if (!items || !spend_work(game, (int64_t)pile->count * test->size)) {
        return 0;
    }
    scope inner = scope_of_items(in);
    faro_value wanted = evaluate_operand(test, 1, &inner);
    const entity *entities = game->entities;
    int count = 0;
    for (unsigned index = pile->first; index; index = entities[index].next) {
        if (entities[index].definition == wanted) {
            items[count++] = entities[index].handle;
        }
    }
    return stack_close_list(game, items, count);
}

static faro_value map_singles(const expression *code, scope *in) {
    faro_value list = evaluate_operand(code, 0, in);
    faro_value *items = copy_of(in, list);
    if (!items) {
        return 0;
    }
    scope inner = scope_of_items(in);
    for (int i = 0; i < list_count(list); i++) {
        items[i] = evaluate_item(code->operands[1], &inner, items[i]);
    }
    return stack_close_list(in->game, items, list_count(list));
}

/* Each item gives a list, and the lists are joined. */
static faro_value map_lists(const expression *code, scope *in) {
    faro_game *game = in->game;
    faro_value list = evaluate_operand(code, 0, in);
    const expression *body = code->operands[1];
    faro_value *items = game->areas[AREA_STACK] + game->state.stack_top;
    int count = 0;
    for (int i = 0; i < list_count(list); i++) {
        faro_value value = evaluate_for(body, in, list_items(game, list)[i]);
        int added = list_count(value);
        (void)stack_close_list(game, items, count);
        if (!reserve(in, added)) {
            return 0;
        }
        memmove(items + count, list_items(game, value), (size_t)added * sizeof value);
        count += added;
    }
    return stack_close_list(game, items, count);
}

/* Stable, so equal keys keep their order on every machine. */
static faro_value sort(const expression *code, scope *in) {
    faro_value list = evaluate_operand(code, 0, in);
    int count = list_count(list);
    faro_value *items = copy_of(in, list);
    faro_value *keys = items ? reserve(in, count) : NULL;
    if (!keys) {
        return 0;
    }
    for (int i = 0; i < count; i++) {
        faro_value item = items[i];
        faro_value key = evaluate_for(code->operands[1], in, item);
        int to = i;
        for (; to > 0 && keys[to - 1] > key; to--) {
            keys[to] = keys[to - 1];
            items[to] = items[to - 1];
        }
        keys[to] = key;
        items[to] = item;
        if (!spend_work(in->game, (i - to) / 4)) {
            break;
        }
    }
    return stack_close_list(in->game, items, count);
}

static faro_value count_contents(const expression *code, scope *in) {
    return in->game->places[evaluate_operand(code->operands[0], 0, in)].contents.count * FARO_ONE;
}

static faro_value count_items(const expression *code, scope *in) {
    uint32_t top = in->game->state.stack_top;
    int count = list_count(evaluate_operand(code, 0, in));
    in->game->state.stack_top = top;
    return count * FARO_ONE;
}

static faro_value sum(const expression *code, scope *in) {
    uint32_t top = in->game->state.stack_top;
    faro_value list = evaluate_operand(code, 0, in);
    faro_number total = 0;
    for (int i = 0; i < list_count(list); i++) {
        total = number_add(total, list_items(in->game, list)[i]);
    }
    in->game->state.stack_top = top;
    (void)spend_work(in->game, list_count(list));
    return total;
}

/* Asks about the one item without making the list, which is what keeps an aura cheap. */
static bool has_item(const expression *list, scope *in, faro_value item) {
    faro_game *game = in->game;
    if (list->op == OP_WHERE && !list->rolls) {
        return has_item(list->operands[0], in, item) && evaluate_for(list->operands[1], in, item);
    }
    if (list->op == OP_CONTENTS) {
        faro_value place_index = evaluate_operand(list, 0, in);
        return place_index && entity_at(game, item)->place == place_index;
    }
    uint32_t top = game->state.stack_top;
    faro_value made = evaluate(list, in);
    bool found = spend_work(game, list_count(made)) && list_has(game, made, item);
    game->state.stack_top = top;
    return found;
}

static faro_value contains(const expression *code, scope *in) {
    return has_item(code->operands[1], in, evaluate_operand(code, 0, in));
}

/* A negative index counts from the end. Past either end there is nothing. */
static faro_value at(const expression *code, scope *in) {
    uint32_t top = in->game->state.stack_top;
    faro_value list = evaluate_operand(code, 0, in);
    int64_t index = number_to_whole(evaluate_operand(code, 1, in));
    index += index < 0 ? list_count(list) : 0;
    in->game->state.stack_top = top;
    return index >= 0 && index < list_count(list) ? list_items(in->game, list)[index] : 0;
}

static int wanted_count(const expression *code, scope *in, faro_value list) {
    int64_t wanted = number_to_whole(evaluate_operand(code, 1, in));
    return (int)number_max(0, number_min(wanted, list_count(list)));
}

static faro_value take(const expression *code, scope *in) {
    faro_value list = evaluate_operand(code, 0, in);
    return list_value(list_area(list), list_offset(list), wanted_count(code, in, list));
}

static faro_value reverse(const expression *code, scope *in) {
    faro_value list = evaluate_operand(code, 0, in);
    int count = list_count(list);
    faro_value *items = reserve(in, count);
    for (int i = 0; items && i < count; i++) {
        items[i] = list_items(in->game, list)[count - 1 - i];
    }
    return items ? stack_close_list(in->game, items, count) : 0;
}

static faro_value distinct(const expression *code, scope *in) {
    faro_value list = evaluate_operand(code, 0, in);
    faro_value *items = copy_of(in, list);
    if (!items) {
        return 0;
    }
    int count = 0;
    for (int i = 0; i < list_count(list) && spend_work(in->game, count / 4); i++) {
        items[count] = items[i];
        count += !list_has(in->game, stack_close_list(in->game, items, count), items[i]);
    }
    return stack_close_list(in->game, items, count);
}

static faro_value range(const expression *code, scope *in) {
    int64_t low = -number_to_whole(-evaluate_operand(code, 0, in));
    int64_t count = number_max(0, number_to_whole(evaluate_operand(code, 1, in)) - low + 1);
    faro_value *items = stack_reserve(in->game, count);
    if (!items || !spend_work(in->game, count)) {
        return 0;
    }
    for (int64_t i = 0; i < count; i++) {
        items[i] = number_from_whole(low + i);
    }
    return stack_close_list(in->game, items, (int)count);
}

/* A draft: different items, each order as likely as any other. */
static faro_value sample(const expression *code, scope *in) {
    faro_game *game = in->game;
    faro_value list = evaluate_operand(code, 0, in);
    int count = wanted_count(code, in, list);
    faro_value *items = copy_of(in, list);
    for (int i = 0; items && i < count; i++) {
        uint64_t roll = roll_below(game, code, (uint64_t)(list_count(list) - i));
        faro_value taken = items[i + (int)roll];
        items[i + (int)roll] = items[i];
        items[i] = taken;
    }
    return items ? stack_close_list(game, items, count) : 0;
}

/* Without dice it is the first item that has any weight. */
static faro_value pick_by(const expression *code, scope *in) {
    faro_game *game = in->game;
    uint32_t top = game->state.stack_top;
    faro_value list = evaluate_operand(code, 0, in);
    faro_number *weights = reserve(in, list_count(list));
    int index = -1;
    for (int i = 0; weights && i < list_count(list); i++) {
        weights[i] = evaluate_for(code->operands[1], in, list_items(game, list)[i]);
        index = weights[i] > 0 && index < 0 ? i : index;
    }
    if (weights && game->dice == DICE_ROLL) {
        index = faro_rng_weighted(&game->streams[code->constant], weights, list_count(list));
    } else if (weights && game->dice == DICE_STEERED) {
        index = steer_weighted(game->search, weights, list_count(list));
    }
    game->state.stack_top = top;
    return index < 0 ? 0 : list_items(game, list)[index];
}

evaluator *list_evaluator(const expression *code) {
    static evaluator *const EVALUATORS[OP_COUNT_OF_OPERATIONS] = {
        [OP_LIST] = literal,      [OP_PLAYERS] = players,
        [OP_CONTENTS] = contents, [OP_ATTACHMENTS] = attachments,
        [OP_SLOTS] = slots,       [OP_EVERYTHING] = everything,
        [OP_JOIN] = join,         [OP_WHERE] = where,
        [OP_MAP] = map_singles,   [OP_SORT] = sort,
        [OP_COUNT] = count_items, [OP_SUM] = sum,
        [OP_CONTAINS] = contains, [OP_AT] = at,
        [OP_TAKE] = take,         [OP_REVERSE] = reverse,
        [OP_DISTINCT] = distinct, [OP_RANGE] = range,
        [OP_SAMPLE] = sample,     [OP_PICK_BY] = pick_by,
        [OP_ENTRIES] = entries,
    };
    if (code->op == OP_COUNT && code->operands[0]->op == OP_CONTENTS) {
        return count_contents;
    }
    if (code->op == OP_WHERE && sifts_by_definition(code)) {
        return where_definition;
    }
    if (code->op == OP_MAP && code->operands[1]->type.list) {
        return map_lists;
    }
    return EVALUATORS[code->op];
}
