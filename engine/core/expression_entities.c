/* The operations that read entities, their stats and their places. */
#include "base/number.h"
#include "core/expression.h"
#include "core/hand_manager.h"
#include "core/recompute.h"

static faro_value self(const expression *code, scope *in) {
    return code->op == OP_SELF ? in->self->handle : in->origin->handle;
}

static faro_value player(const expression *code, scope *in) {
    (void)code;
    return entity_player(in->game, in->self)->handle;
}

static faro_value active(const expression *code, scope *in) {
    (void)code;
    return player_of_seat(in->game, in->game->state.active)->handle;
}

static faro_value the_game(const expression *code, scope *in) {
    (void)code;
    return in->game->entities[GAME_INDEX].handle;
}

static faro_value next_player(const expression *code, scope *in) {
    int seat = entity_player(in->game, entity_operand(code, 0, in))->slot;
    return player_of_seat(in->game, (seat + 1) % in->game->state.seat_count)->handle;
}

static faro_value any_stat(const expression *code, scope *in) {
    return stat_read(in->game, entity_operand(code, 0, in), code->stat);
}

OUT_OF_LINE static faro_value origin_stat(const expression *code, scope *in) {
    return stat_read(in->game, in->origin, code->stat);
}

/* The constant is the definition that the code is in, and the slot that the stat has there. */
static faro_value known_origin_stat(const expression *code, scope *in) {
    const faro_game *game = in->game;
    if (LIKELY(in->origin->definition == (uint32_t)(code->constant >> 32) &&
               !game->channels[code->stat->channel])) {
        return entity_row(game, in->origin)[(uint32_t)code->constant];
    }
    return origin_stat(code, in);
}

static faro_value player_stat(const expression *code, scope *in) {
    return stat_read(in->game, entity_player(in->game, in->self), code->stat);
}

static faro_value self_stat(const expression *code, scope *in) {
    return stat_read(in->game, in->self, code->stat);
}

static faro_value item_stat(const expression *code, scope *in) {
    return stat_read(in->game, entity_at(in->game, in->item), code->stat);
}

static faro_value local_stat(const expression *code, scope *in) {
    faro_value handle = in->locals[code->operands[0]->constant];
    return stat_read(in->game, entity_at(in->game, handle), code->stat);
}

static faro_value game_stat(const expression *code, scope *in) {
    return stat_read(in->game, &in->game->entities[GAME_INDEX], code->stat);
}

/* A handle that has gone stale reads as none, just as it would after a save. */
static faro_value entity_stat(const expression *code, scope *in) {
    return entity_at(in->game, any_stat(code, in))->handle;
}

/* A stored list is copied, because the stat may be set while the list is still in use. */
static faro_value list_stat(const expression *code, scope *in) {
    faro_game *game = in->game;
    faro_value list = entity_base(game, entity_operand(code, 0, in), code->stat);
    if (list_area(list) == AREA_CONTENT) {
        return list;
    }
    faro_value *items = stack_reserve(game, list_count(list));
    if (!items) {
        return 0;
    }
    int count = 0;
    for (int i = 0; i < list_count(list); i++) {
        faro_value each = list_items(game, list)[i];
        if (code->type.base != FARO_TYPE_ENTITY || entity_exists(entity_at(game, each))) {
            items[count++] = each;
        }
    }
    return stack_close_list(game, items, count);
}

static evaluator *stat_evaluator(const expression *code) {
    if (code->type.list) {
        return list_stat;
    }
    if (code->type.base == FARO_TYPE_ENTITY) {
        return entity_stat;
    }
    switch (code->operands[0]->op) {
    case OP_ORIGIN:
        return code->constant ? known_origin_stat : origin_stat;
    case OP_SELF:
        return self_stat;
    case OP_PLAYER:
        return player_stat;
    case OP_ITEM:
        return item_stat;
    case OP_LOCAL:
        return local_stat;
    case OP_GAME:
        return game_stat;
    default:
        return any_stat;
    }
}

static faro_value base_stat(const expression *code, scope *in) {
    return entity_base(in->game, entity_operand(code, 0, in), code->stat);
}

HOT_INLINE faro_value read_definition(const faro_content *content, faro_value id,
                                      const stat_rule *stat) {
    const definition *of = definition_at(content, id);
    return content->cells[of->row + (uint32_t)definition_slot(of, stat)];
}

static faro_value stat_of_definition(const expression *code, scope *in) {
    return read_definition(in->game->content, evaluate_operand(code, 0, in), code->stat);
}

static faro_value stat_of_item_definition(const expression *code, scope *in) {
    return read_definition(in->game->content, in->item, code->stat);
}

static faro_value named_stat(const expression *code, scope *in) {
    const entity *of = entity_operand(code, 0, in);
    const stat_rule *stat = stat_at(in->game->content, evaluate_operand(code, 1, in));
    return public_type(stat->type) == FARO_TYPE_NUMBER ? stat_read(in->game, of, stat) : 0;
}

static faro_value own_zone(const expression *code, scope *in) {
    return code->zone->first_place + entity_player(in->game, in->self)->slot;
}

static faro_value zone_of_seat(const expression *code, scope *in) {
    const entity *of = entity_operand(code, 0, in);
    return of->handle ? code->zone->first_place + entity_player(in->game, of)->slot : 0;
}

static faro_value owner(const expression *code, scope *in) {
    return in->game->entities[entity_operand(code, 0, in)->owner].handle;
}

static faro_value root_owner(const expression *code, scope *in) {
    return entity_root_owner(in->game, entity_operand(code, 0, in))->handle;
}

static faro_value own_root_owner(const expression *code, scope *in) {
    (void)code;
    return entity_root_owner(in->game, in->self)->handle;
}

static faro_value definition_of(const expression *code, scope *in) {
    return entity_operand(code, 0, in)->definition;
}

static faro_value definition_of_item(const expression *code, scope *in) {
    (void)code;
    return entity_at(in->game, in->item)->definition;
}

static bool is_slot(const faro_game *game, const entity *of) {
    return of->kind == game->content->core.slot->entry.id;
}

static faro_value containing_zone(const expression *code, scope *in) {
    const entity *of = entity_operand(code, 0, in);
    return is_slot(in->game, of) ? of->slot : of->place;
}

static faro_value position(const expression *code, scope *in) {
    return number_from_whole(entity_position(in->game, entity_operand(code, 0, in)));
}

static faro_value level(const expression *code, scope *in) {
    return number_from_whole(entity_operand(code, 0, in)->level);
}

static faro_value max_level(const expression *code, scope *in) {
    const definition *of = definition_at(in->game->content, evaluate_operand(code, 0, in));
    return number_from_whole(of->max_level);
}

static faro_value seat(const expression *code, scope *in) {
    const entity *root = entity_root_owner(in->game, entity_operand(code, 0, in));
    return number_from_whole(entity_is_player(in->game, root) ? root->slot : FARO_NO_SEAT);
}

static faro_value exists(const expression *code, scope *in) {
    return entity_exists(entity_operand(code, 0, in));
}

static faro_value is_kind(const expression *code, scope *in) {
    const definition *of = definition_at(in->game->content, evaluate_operand(code, 0, in));
    return (kind_bit(of->entry.kind) & (kind_set)code->constant) != 0;
}

static faro_value slot_of(const expression *code, scope *in) {
    const entity *of = entity_operand(code, 0, in);
    uint16_t first = in->game->places[of->place].first_slot;
    return first ? in->game->entities[first + of->slot].handle : 0;
}

static faro_value occupant(const expression *code, scope *in) {
    const entity *slot = entity_operand(code, 0, in);
    if (!is_slot(in->game, slot)) {
        return 0;
    }
    return place_occupant(in->game, slot->slot, entity_position(in->game, slot))->handle;
}

/* The constant is -1 for the left and 1 for the right. Slots do not wrap from row to row. */
static faro_value neighbour(const expression *code, scope *in) {
    const faro_game *game = in->game;
    const entity *of = entity_operand(code, 0, in);
    uint16_t place_index = is_slot(game, of) ? of->slot : of->place;
    uint16_t first_slot = game->places[place_index].first_slot;
    if (!entity_exists(of)) {
        return 0;
    }
    if (!first_slot) {
        return game->entities[code->constant < 0 ? of->previous : of->next].handle;
    }
    int columns = game->content->places[place_index].zone->columns;
    int slot = entity_position(game, of);
    int column = slot % columns + (int)code->constant;
    if (column < 0 || column >= columns) {
        return 0;
    }
    slot += (int)code->constant;
    return is_slot(game, of) ? game->entities[first_slot + slot].handle
                             : place_occupant(game, place_index, slot)->handle;
}

static faro_value room(const expression *code, scope *in) {
    return number_from_whole(place_room(in->game, (uint16_t)evaluate_operand(code, 0, in)));
}

static faro_value attached(const expression *code, scope *in) {
    faro_entity host = evaluate_operand(code, 0, in);
    return faro_find_attachment(in->game, host, (faro_id)evaluate_operand(code, 1, in));
}

evaluator *entity_evaluator(const expression *code) {
    static evaluator *const EVALUATORS[OP_COUNT_OF_OPERATIONS] = {
        [OP_SELF] = self,           [OP_ORIGIN] = self,
        [OP_PLAYER] = player,       [OP_ACTIVE] = active,
        [OP_GAME] = the_game,       [OP_NEXT_PLAYER] = next_player,
        [OP_BASE_STAT] = base_stat, [OP_NAMED_STAT] = named_stat,
        [OP_OWNER] = owner,         [OP_ZONE_OF] = containing_zone,
        [OP_POSITION] = position,   [OP_LEVEL] = level,
        [OP_MAX_LEVEL] = max_level, [OP_SEAT] = seat,
        [OP_EXISTS] = exists,       [OP_IS_KIND] = is_kind,
        [OP_SLOT_OF] = slot_of,     [OP_OCCUPANT] = occupant,
        [OP_NEIGHBOUR] = neighbour, [OP_ROOM] = room,
        [OP_ATTACHED] = attached,
    };
    switch (code->op) {
    case OP_STAT:
        return stat_evaluator(code);
    case OP_DEFINITION_STAT:
        return code->operands[0]->op == OP_ITEM ? stat_of_item_definition : stat_of_definition;
    case OP_DEFINITION:
        return code->operands[0]->op == OP_ITEM ? definition_of_item : definition_of;
    case OP_ZONE:
        return code->operands[0]->op == OP_PLAYER ? own_zone : zone_of_seat;
    case OP_ROOT_OWNER:
        return code->operands[0]->op == OP_SELF ? own_root_owner : root_owner;
    default:
        return EVALUATORS[code->op];
    }
}
