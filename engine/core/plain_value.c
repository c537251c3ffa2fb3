#include "core/plain_value.h"

#include "base/hash.h"
#include "base/number.h"
#include "core/rehearsal.h"

bool reads_arguments(const expression *code, const signature *parameters, faro_entity target) {
    bool reads = code->op == OP_LOCAL &&
                 !(target && parameters && is_target(parameters, (int)code->constant));
    for (int i = 0; !reads && i < code->count; i++) {
        reads = reads_arguments(code->operands[i], parameters, target);
    }
    return reads;
}

/* Takes in one way that the value can be. */
static void note(plain_value *value, dice_search *search, const text_piece *piece,
                 const faro_value *items, int count) {
    uint64_t digest = 0;
    for (int i = 0; i < count && i < MAX_TITLES; i++) {
        value->items[i] = items[i];
        digest = hash_scramble(digest + HASH_GAMMA + (uint64_t)items[i]);
    }
    value->count = count;
    bool has_items = piece->type == PIECE_TITLES || piece->type == PIECE_QUOTES;
    search_measure(search, 0, has_items ? (faro_value)(digest >> 1) : items[0]);
    value->low = search->measures[0].extremes[0];
    value->high = search->measures[0].extremes[1];
}

/* ---- As defined ---- */

typedef struct reckoning {
    dice_search search;
    const text_source *source;
    const text_piece *piece;
    plain_value *value;
    bool values_only; /* a stat of the kind, such as a counter, has no usual value */
    int depth;
} reckoning;

static faro_value reckon(reckoning *in, const expression *code);

static bool is_own(const expression *code) {
    return code->op == OP_ORIGIN || code->op == OP_SELF;
}

static faro_value reckon_stat(reckoning *in, const stat_rule *stat) {
    const faro_content *content = in->source->content;
    const definition *of = in->source->of;
    while (of->parent) {
        of = of->parent;
    }
    for (int i = 0; i < of->initialiser_count; i++) {
        if (of->initialisers[i].stat == stat) {
            in->value->is_open |= in->values_only;
            return reckon(in, of->initialisers[i].value);
        }
    }
    const stat_rule *counter = kind_at(content, of->entry.kind)->counter;
    faro_value value =
        content->cells[definition_row(of, in->source->level) + (uint32_t)definition_slot(of, stat)];
    /* The counter of an attachment, such as its stacks, is whatever it is given. So is any other
     * number of its kind that the definition leaves at 0, such as a potency. */
    bool is_unset = counter && !value && public_type(stat->type) == FARO_TYPE_NUMBER;
    in->value->is_open |= stat == counter || ((in->values_only || is_unset) &&
                                              stat->slots[of->entry.kind] != SLOT_VARIES);
    return value;
}

/* For an operation that needs nothing but its operands and dice. */
static faro_value reckon_operation(reckoning *in, const expression *code) {
    expression constants[2] = {{.op = OP_CONSTANT}, {.op = OP_CONSTANT}};
    const expression *operands[] = {&constants[0], &constants[1]};
    for (int i = 0; i < code->count && i < COUNT_OF(constants); i++) {
        constants[i].constant = reckon(in, code->operands[i]);
    }
    faro_value first = constants[0].constant;
    if (code->op == OP_CHANCE) {
        return first > 0 && (first >= FARO_ONE || steer_below(&in->search, 2));
    }
    if (code->op == OP_RANDOM) {
        int64_t low = -number_to_whole(number_subtract(0, first));
        int64_t span = number_max(0, number_to_whole(constants[1].constant) - low);
        return number_from_whole(low + (int64_t)steer_below(&in->search, (uint64_t)span + 1));
    }
    expression folded = *code;
    folded.operands = operands;
    return arithmetic_evaluator(&folded)(&folded, &(scope){0});
}

static faro_value reckon_node(reckoning *in, const expression *code) {
    const expression *const *operands = code->operands;
    if (code->op == OP_CONSTANT) {
        return code->constant;
    }
    if ((code->op == OP_STAT || code->op == OP_BASE_STAT) && is_own(operands[0])) {
        return reckon_stat(in, code->stat);
    }
    if (code->op == OP_LEVEL && is_own(operands[0])) {
        return number_from_whole(in->source->level);
    }
    if (code->op == OP_IF) {
        return reckon(in, operands[reckon(in, operands[0]) ? 1 : 2]);
    }
    if (code->op == OP_AND || code->op == OP_OR) {
        bool first = reckon(in, operands[0]) != 0;
        return first == (code->op == OP_OR) ? first : reckon(in, operands[1]) != 0;
    }
    if (code->op >= OP_RANDOM && code->op <= OP_LAST_FOLDED) {
        return reckon_operation(in, code);
    }
    in->value->is_open = true;
    return 0;
}

/* One starting value may read another, or itself. */
static faro_value reckon(reckoning *in, const expression *code) {
    in->value->is_open |= in->depth++ > MAX_NESTING;
    faro_value value = in->value->is_open ? 0 : reckon_node(in, code);
    in->depth--;
    return value;
}

static bool reckon_once(dice_search *search) {
    reckoning *in = (reckoning *)search;
    faro_value value = reckon(in, in->piece->value);
    if (!in->piece->value->type.list) {
        note(in->value, search, in->piece, &value, 1);
    } else if (!in->value->is_open) {
        note(in->value, search, in->piece, in->source->content->cells + list_offset(value),
             list_count(value));
    }
    return !in->value->is_open;
}

static void read_as_defined(const text_source *source, const text_piece *piece, bool values_only,
                            plain_value *value) {
    reckoning in;
    in.source = source;
    in.piece = piece;
    in.value = value;
    in.values_only = values_only;
    in.depth = 0;
    search_begin(&in.search, reckon_once);
    search_run(&in.search);
    value->certainty = in.search.is_partial ? FARO_SEARCHED : FARO_EXACT;
}

void find_usual_value(const text_source *source, const expression *code, faro_number *usual) {
    plain_value value = {0};
    read_as_defined(source, &(text_piece){.type = PIECE_NUMBER, .value = code}, true, &value);
    *usual = value.is_open ? *usual : value.low;
}

/* ---- As it is now ---- */

typedef struct lookup {
    rehearsal rehearsal;
    const text_piece *piece;
    plain_value *value;
} lookup;

faro_value plain_entity(const faro_game *game, faro_entity handle, faro_id definition_id) {
    int own_seat = -1;
    int alike = 0;
    for (int seat = 0; seat < game->state.seat_count; seat++) {
        const entity *player = player_of_seat(game, seat);
        own_seat = player->handle == handle ? seat : own_seat;
        alike += player->definition == (uint32_t)definition_id;
    }
    return own_seat >= 0 && alike > 1 ? -1 - own_seat : definition_id;
}

static faro_value name_of(const faro_game *game, faro_type type, faro_value item) {
    if (type == FARO_TYPE_ZONE) {
        return faro_zone_id(game, item);
    }
    return type == FARO_TYPE_ENTITY
               ? plain_entity(game, item, (faro_id)entity_at(game, item)->definition)
               : item;
}

/* Returns how many items the value has. */
static int read_items(const text_piece *piece, scope *in, faro_value items[MAX_TITLES]) {
    const expression *code = piece->value;
    faro_value value = evaluate(code, in);
    int count = code->type.list ? list_count(value) : 1;
    for (int i = 0; i < count && i < MAX_TITLES; i++) {
        faro_value item = code->type.list ? list_items(in->game, value)[i] : value;
        items[i] = piece->type == PIECE_QUOTES ? item : name_of(in->game, code->type.base, item);
    }
    return count;
}

static void read_live(scope *in, const text_piece *piece, plain_value *value) {
    *value = (plain_value){.certainty = FARO_EXACT};
    reading before = reading_begin(in->game);
    value->count = read_items(piece, in, value->items);
    reading_end(in->game, before);
    value->low = value->items[0];
    value->high = value->low;
}

static void read_copy(rehearsal *of, faro_game *copy) {
    const lookup *asked = (const lookup *)of;
    /* The only local that it can read is the target. */
    faro_value items[MAX_TITLES];
    for (int i = 0; i < MAX_TITLES; i++) {
        items[i] = of->cue.target;
    }
    scope in = scope_of(copy, entity_at(copy, of->cue.self->handle));
    in.locals = items;
    int count = read_items(asked->piece, &in, items);
    note(asked->value, &of->search, asked->piece, items, count);
}

/* Whether it reads only what the entity has written on it, which no trial can find otherwise. */
static bool is_beyond_doubt(const expression *code) {
    if (code->op == OP_STAT || code->op == OP_BASE_STAT) {
        return is_own(code->operands[0]) && public_type(code->type) == FARO_TYPE_NUMBER &&
               !code->stat->channel;
    }
    bool is_sure = code->op == OP_CONSTANT || (code->op >= OP_NOT && code->op <= OP_LAST_FOLDED);
    for (int i = 0; is_sure && i < code->count; i++) {
        is_sure = is_beyond_doubt(code->operands[i]);
    }
    return is_sure;
}

/* Any other takes a rehearsal, since the value may roll dice or look at a hidden pile. */
static void read_as_it_is(const text_source *source, const text_piece *piece, plain_value *value) {
    static const watcher WATCHER = {.begin = read_copy};
    lookup asked;
    asked.piece = piece;
    asked.value = value;
    rehearse(&asked.rehearsal,
             (cue){.game = source->game,
                   .self = source->self,
                   .target = source->target,
                   .audience = source->audience},
             &WATCHER);
    value->certainty = rehearsal_certainty(&asked.rehearsal);
    /* A table has no way to say that a range may be too narrow. */
    if (source->audience && value->certainty == FARO_SEARCHED) {
        value->certainty = FARO_UNKNOWN;
    }
}

void plain_value_read(const text_source *source, const text_piece *piece, plain_value *value) {
    if (source->live && piece->value) {
        read_live(source->live, piece, value);
        return;
    }
    if (source->game && piece->value && is_beyond_doubt(piece->value)) {
        scope in = scope_of(source->game, source->self);
        read_live(&in, piece, value);
        return;
    }
    *value =
        (plain_value){.is_open = !piece->value ||
                                 reads_arguments(piece->value, piece->parameters, source->target)};
    if (!value->is_open && source->game) {
        read_as_it_is(source, piece, value);
    } else if (!value->is_open) {
        read_as_defined(source, piece, false, value);
    }
    value->certainty = value->is_open ? FARO_UNKNOWN : value->certainty;
}
