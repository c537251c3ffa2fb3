#include "core/hand_manager.h"

#include "base/number.h"
#include "core/action_handler.h"
#include "core/expression.h"
#include "core/fault.h"
#include "core/recompute.h"
#include "core/rng.h"
#include "core/secrets.h"

OUT_OF_LINE int place_room_with_care(faro_game *game, uint16_t place_index) {
    const place_rule *rule = &game->content->places[place_index];
    if (!place_index || (rule->player && rule->seat >= game->state.seat_count)) {
        return 0;
    }
    int64_t limit = rule->limit;
    if (rule->zone->limit) {
        scope in = scope_of(game, &game->entities[rule->player ? rule->player : GAME_INDEX]);
        limit = number_min(limit, number_to_whole(evaluate_nested(rule->zone->limit, &in)));
    }
    return (int)number_max(0, limit - game->places[place_index].contents.count);
}

bool place_overflow(faro_game *game, uint16_t place_index, const entity *arriving) {
    const place_rule *rule = &game->content->places[place_index];
    if (!rule->zone->overflow || rule->seat >= game->state.seat_count) {
        return false;
    }
    const entity *keeper = &game->entities[rule->player ? rule->player : GAME_INDEX];
    return enqueue_script(game, rule->zone->overflow, keeper, keeper, &arriving->handle) != NULL;
}

entity *place_occupant(const faro_game *game, uint16_t place_index, int slot) {
    uint16_t index = game->places[place_index].contents.first;
    while (index && game->entities[index].slot != slot) {
        index = game->entities[index].next;
    }
    return entity_by_index(game, index);
}

static faro_rng *stream_of(faro_game *game, uint16_t place_index) {
    return &game->streams[game->content->places[place_index].zone->stream];
}

/* The entity at an index, not counting `moving`; 0 past the end. */
static uint16_t index_at(const faro_game *game, const chain *pile, const entity *moving,
                         uint64_t position) {
    uint16_t index = pile->first;
    while (index && (index == entity_index(moving) || position-- > 0)) {
        index = game->entities[index].next;
    }
    return index;
}

static spot spot_in_pile(faro_game *game, uint16_t place_index, const entity *moving, faro_value at,
                         const entity *beside) {
    const core_names *core = &game->content->core;
    const chain *pile = &game->places[place_index].contents;
    if (beside->place == place_index) {
        return (spot){.next = beside == moving ? beside->next : entity_index(beside)};
    }
    if (at == core->random) {
        uint64_t gaps = pile->count + (uint64_t)(moving->place != place_index);
        uint64_t gap = rng_below(stream_of(game, place_index), gaps);
        return (spot){.next = index_at(game, pile, moving, gap)};
    }
    return (spot){.next = at == core->top ? index_at(game, pile, moving, 0) : 0};
}

/* The slot that is `wanted` among the empty ones, or -1. Members are in the order of slots. */
static int empty_slot(const faro_game *game, uint16_t place_index, const entity *moving,
                      int wanted) {
    int slot = wanted;
    uint16_t index = game->places[place_index].contents.first;
    for (; index && game->entities[index].slot <= slot; index = game->entities[index].next) {
        slot += index != entity_index(moving);
    }
    const zone *of = game->content->places[place_index].zone;
    return slot < of->rows * of->columns ? slot : -1;
}

bool place_find_spot(faro_game *game, uint16_t place_index, const entity *moving, faro_value at,
                     const entity *beside, spot *found) {
    const place *where = &game->places[place_index];
    const core_names *core = &game->content->core;
    if (!where->first_slot) {
        *found = spot_in_pile(game, place_index, moving, at, beside);
        return true;
    }
    int slot = 0;
    if (beside->kind == core->slot->entry.id && beside->slot == place_index) {
        slot = entity_position(game, beside);
        const entity *occupant = place_occupant(game, place_index, slot);
        slot = occupant->handle && occupant != moving ? -1 : slot;
    } else {
        const zone *of = game->content->places[place_index].zone;
        int empty = of->rows * of->columns - where->contents.count + (moving->place == place_index);
        uint64_t wanted =
            at == core->random ? rng_below(stream_of(game, place_index), (uint64_t)empty) : 0;
        slot = empty_slot(game, place_index, moving, (int)wanted);
    }
    uint16_t next = where->contents.first;
    while (next && (game->entities[next].slot <= slot || next == entity_index(moving))) {
        next = game->entities[next].next;
    }
    *found = (spot){.next = next, .slot = (uint16_t)slot};
    return slot >= 0;
}

static void restamp(faro_game *game, uint16_t place_index) {
    uint16_t index = game->places[place_index].contents.first;
    for (; index; index = game->entities[index].next) {
        abilities_update(game, &game->entities[index], true);
    }
}

static void link_into(faro_game *game, entity *linked, uint16_t place_index, uint16_t next,
                      bool arrives) {
    const place_rule *rule = &game->content->places[place_index];
    chain_insert(game, &game->places[place_index].contents, linked, next);
    linked->place = place_index;
    linked->owner = rule->player ? rule->player : linked->owner;
    recompute_note_place(game, linked);
    if (rule->zone->acts_in_order) {
        restamp(game, place_index);
    } else if (linked->flags & ENTITY_HAS_ABILITIES || linked->attachments.count) {
        abilities_update(game, linked, arrives);
    }
}

void place_insert(faro_game *game, entity *inserted, uint16_t place_index, uint16_t next) {
    link_into(game, inserted, place_index, next, true);
}

/* Attachments are walked by recursion. */
enum { MAX_ATTACHMENT_DEPTH = 64 };

OUT_OF_LINE void entity_check_depth(faro_game *game, const entity *host) {
    int depth = 1;
    for (; entity_is_attached(host); host = &game->entities[host->owner]) {
        depth++;
    }
    if (depth > MAX_ATTACHMENT_DEPTH) {
        fault_raise(game, "attachments hang on each other more than %d deep", MAX_ATTACHMENT_DEPTH);
    }
}

void entity_attach(faro_game *game, entity *attached, entity *host) {
    if (UNLIKELY(entity_is_attached(host))) {
        entity_check_depth(game, host);
    }
    attached->owner = entity_index(host);
    chain_insert(game, &host->attachments, attached, 0);
    recompute_note_place(game, attached);
    if (attached->flags & ENTITY_HAS_ABILITIES) {
        abilities_update(game, attached, true);
    }
}

void entity_announce(faro_game *game, entity *created, bool roll) {
    const core_names *core = &game->content->core;
    if (!entity_definition(game, created)->simple) {
        if (roll) {
            entity_initialise(game, created);
        }
        recompute_welcome(game, created);
    }
    signal_emit_about(game, core->created, created);
    if (created->kind == core->enchantment->entry.id) {
        const faro_value fields[] = {game->entities[created->owner].handle, created->handle};
        signal_emit(game, core->enchanted, fields);
    }
    if (signal_is_heard(game, core->entered_play) && entity_is_in_play(game, created)) {
        signal_emit_about(game, core->entered_play, created);
    }
}

void entity_announce_end(faro_game *game, entity *leaving) {
    const core_names *core = &game->content->core;
    if (leaving->flags & ENTITY_LEAVING) {
        return;
    }
    leaving->flags |= ENTITY_LEAVING;
    if (signal_is_heard(game, core->left_play) && entity_is_in_play(game, leaving)) {
        signal_emit_about(game, core->left_play, leaving);
    }
    if (leaving->kind == core->enchantment->entry.id) {
        const faro_value fields[] = {game->entities[leaving->owner].handle, leaving->handle};
        signal_emit(game, core->disenchanted, fields);
    }
    signal_emit_about(game, core->destroyed, leaving);
    for (uint16_t index = leaving->attachments.first; index; index = game->entities[index].next) {
        entity_announce_end(game, &game->entities[index]);
    }
}

static void unlink_entity(faro_game *game, entity *of) {
    recompute_note_place(game, of);
    if (of->place) {
        chain_remove(game, &game->places[of->place].contents, of);
    } else if (entity_is_attached(of)) {
        chain_remove(game, &game->entities[of->owner].attachments, of);
    }
}

void entity_remove(faro_game *game, entity *removed) {
    while (removed->attachments.first) {
        entity_remove(game, &game->entities[removed->attachments.first]);
    }
    abilities_remove(game, removed);
    unlink_entity(game, removed);
    removed->place = 0;
    entity_retire(game, removed);
}

static void emit_for_tree(faro_game *game, const signal_rule *signal, const entity *of) {
    signal_emit_about(game, signal, of);
    for (uint16_t index = of->attachments.first; index; index = game->entities[index].next) {
        emit_for_tree(game, signal, &game->entities[index]);
    }
}

OUT_OF_LINE void entity_move_with_care(faro_game *game, entity *moved, uint16_t to, spot where) {
    const core_names *core = &game->content->core;
    uint16_t from = moved->place;
    uint16_t owner = moved->owner;
    bool was_in_play = entity_is_in_play(game, moved);
    bool in_play = game->content->places[to].in_play;
    unlink_entity(game, moved);
    if (!from) {
        const entity *root = entity_root_owner(game, moved);
        moved->owner = entity_index(entity_is_player(game, root) ? root : moved);
    }
    moved->slot = where.slot;
    link_into(game, moved, to, where.next, in_play && !was_in_play);
    if (moved->owner != owner) {
        recompute_stir(game);
    }
    const faro_value fields[] = {moved->handle, from, to};
    signal_emit(game, core->moved, fields);
    const signal_rule *crossing = in_play ? core->entered_play : core->left_play;
    if (in_play != was_in_play && signal_is_heard(game, crossing)) {
        emit_for_tree(game, crossing, moved);
    }
}

HOT_CALL int place_deal(faro_game *game, uint16_t from, uint16_t to, int most,
                        faro_entity *handles) {
    entity *entities = game->entities;
    chain *source = &game->places[from].contents;
    chain *target = &game->places[to].contents;
    uint16_t first = source->first;
    uint16_t last = 0;
    uint16_t rest = first;
    int count = 0;
    most = most < source->count ? most : source->count;
    for (; count < most; count++) {
        entity *dealt = &entities[rest];
        if (UNLIKELY(!entity_is_inert(dealt))) {
            break;
        }
        last = rest;
        dealt->place = to;
        rest = dealt->next;
        if (handles) {
            handles[count] = dealt->handle;
        }
    }
    if (!count) {
        return 0;
    }
    source->first = rest;
    *(rest ? &entities[rest].previous : &source->last) = 0;
    source->count = (uint16_t)(source->count - count);
    entities[first].previous = target->last;
    *(target->last ? &entities[target->last].next : &target->first) = first;
    entities[last].next = 0;
    target->last = last;
    target->count = (uint16_t)(target->count + count);
    return count;
}

HOT_CALL void pile_relink(faro_game *game, chain *pile, const faro_value *order, int count) {
    entity *last = &game->entities[order[0]];
    pile->first = (uint16_t)order[0];
    last->previous = 0;
    for (int i = 1; i < count; i++) {
        last->next = (uint16_t)order[i];
        last = &game->entities[order[i]];
        last->previous = (uint16_t)order[i - 1];
    }
    last->next = 0;
    pile->last = entity_index(last);
}

/* In a zone of slots, the entities trade the slots that are taken. */
static void trade_slots(faro_game *game, const chain *pile, const faro_value *order,
                        faro_value *slots) {
    int count = 0;
    for (uint16_t index = pile->first; index; index = game->entities[index].next) {
        slots[count++] = game->entities[index].slot;
    }
    for (int i = 0; i < count; i++) {
        game->entities[order[i]].slot = (uint16_t)slots[i];
    }
}

/* Writes the indices of a pile's members in a random order. Returns the stream after that. */
OUT_OF_LINE static faro_rng roll_order(const entity *entities, const chain *pile, faro_rng rolls,
                                       faro_value *order) {
    faro_value index = pile->first;
    order[0] = index;
    for (uint32_t i = 1, count = pile->count; i < count; i++) {
        uint32_t other = rng_below_narrow(&rolls, i + 1);
        index = entities[index].next;
        order[i] = order[other];
        order[other] = index;
    }
    return rolls;
}

void place_shuffle(faro_game *game, uint16_t place_index) {
    chain *pile = &game->places[place_index].contents;
    faro_rng *rng = stream_of(game, place_index);
    uint32_t top = game->state.stack_top;
    uint32_t count = pile->count;
    faro_value *order = stack_reserve(game, 2 * (int64_t)count + 1);
    if (!order || !spend_work(game, count)) {
        return;
    }
    faro_rng rolls = roll_order(game->entities, pile, *rng, order);
    if (UNLIKELY(game->dice == DICE_STEERED)) {
        steer_order(game, order, (int)count, (int)count);
    } else {
        *rng = rolls;
    }
    if (game->places[place_index].first_slot) {
        trade_slots(game, pile, order, order + count);
    }
    pile_relink(game, pile, order, (int)count);
    recompute_note_place(game, &game->entities[pile->first]);
    game->state.stack_top = top;
    if (game->content->places[place_index].zone->acts_in_order) {
        restamp(game, place_index);
    }
    const faro_value shuffled = place_index;
    signal_emit(game, game->content->core.shuffled, &shuffled);
}

void place_refill(faro_game *game, uint16_t place_index) {
    const place_rule *rule = &game->content->places[place_index];
    const zone *refill = rule->zone->refill;
    int seat = rule->player ? rule->seat : game->state.active;
    uint16_t from = (uint16_t)(refill->first_place + (refill->shared ? 0 : seat));
    int room = place_room(game, place_index);
    int moved = route_is_quiet(game, from, place_index)
                    ? place_deal(game, from, place_index, room, NULL)
                    : 0;
    for (uint16_t index = game->places[from].contents.first; index && moved < room;) {
        entity *each = &game->entities[index];
        spot where = {0};
        index = each->next;
        if (place_holds(game, place_index, each->kind) &&
            (rule->plain || place_find_spot(game, place_index, each, 0, game->entities, &where))) {
            entity_move(game, each, place_index, where);
            moved++;
        }
    }
    if (moved) {
        place_shuffle(game, place_index);
    }
}

static void lay_slots(faro_game *game, uint16_t place_index) {
    const core_names *core = &game->content->core;
    const place_rule *rule = &game->content->places[place_index];
    int columns = rule->zone->columns;
    game->places[place_index].first_slot = game->state.entity_top;
    for (int i = 0; i < rule->zone->rows * columns; i++) {
        entity *slot = entity_allocate(game, core->slot_definition, 1);
        if (!slot) {
            return;
        }
        slot->slot = place_index;
        slot->owner = rule->player ? rule->player : slot->owner;
        entity_store(game, slot, core->row, number_from_whole(i / columns));
        entity_store(game, slot, core->column, number_from_whole(i % columns));
    }
}

/* The limit on entities is never so low that the game and its players do not fit. */
void table_lay(faro_game *game, const faro_id *players, int seat_count) {
    const faro_content *content = game->content;
    game->state.seat_count = (uint8_t)seat_count;
    (void)entity_allocate(game, content->game_rules[0], 1);
    for (int seat = 0; seat < seat_count; seat++) {
        (void)entity_allocate(game, definition_at(content, players[seat]), 1);
        player_of_seat(game, seat)->slot = (uint16_t)seat;
    }
    for (int i = 1; content->has_slots && i < content->place_count; i++) {
        if (content->places[i].zone->rows && content->places[i].seat < seat_count) {
            lay_slots(game, (uint16_t)i);
        }
    }
}
