/* The actions that move entities between zones. */
#include "core/action_handler.h"
#include "core/core_actions.h"
#include "core/hand_manager.h"
#include "core/interceptors.h"

enum { MOVE_ENTITY, MOVE_TO, MOVE_AT, MOVE_BESIDE, MOVE_MOVED, MOVE_FROM };

static faro_step move(faro_game *game, faro_call *call) {
    faro_value *values = call->values;
    entity *moved = entity_at(game, values[MOVE_ENTITY]);
    uint16_t to = (uint16_t)values[MOVE_TO];
    if (!entity_exists(moved) || entity_is_fixture(game, moved) ||
        !place_holds(game, values[MOVE_TO], moved->kind) ||
        (call->phase && moved->place != values[MOVE_FROM])) {
        return FARO_DONE;
    }
    if (moved->place != to && place_room(game, to) <= 0) {
        values[MOVE_FROM] = moved->place;
        return !call->phase++ && place_overflow(game, to, moved) ? FARO_AGAIN : FARO_DONE;
    }
    spot where;
    if (place_find_spot(game, to, moved, values[MOVE_AT], entity_at(game, values[MOVE_BESIDE]),
                        &where)) {
        entity_move(game, moved, to, where);
        values[MOVE_MOVED] = true;
    }
    return FARO_DONE;
}

const faro_native_action move_action = {
    .name = "move",
    .description = "Moves an entity to a zone. If the zone is full, its overflow runs first; if it "
                   "is still full, the entity stays. A seat's zone makes that seat the owner.",
    .parameters = {{"entity: entity", "What moves."},
                   {"to: zone", "Where to."},
                   {"at: top/bottom/random = bottom", "Where in the zone."},
                   {"beside: entity? = none", "The entity to go before, or the slot to take."}},
    .results = {{"moved: boolean", "Whether it moved."}},
    .local_count = 1,
    .step = move,
};

enum { DRAW_COUNT, DRAW_PLAYER, DRAW_FROM, DRAW_TO, DRAW_CARDS, DRAW_DRAWN, DRAW_LIST };

/* Returns whether a card was drawn. */
OUT_OF_LINE static bool draw_one(faro_game *game, faro_value *values) {
    uint16_t to = (uint16_t)values[DRAW_TO];
    entity *card = &game->entities[game->places[values[DRAW_FROM]].contents.first];
    spot where = {0};
    if (!place_holds(game, to, card->kind) ||
        (!game->content->places[to].plain &&
         !place_find_spot(game, to, card, 0, game->entities, &where))) {
        return false;
    }
    entity_move(game, card, to, where);
    int listed = list_count(values[DRAW_CARDS]);
    uint32_t offset = list_offset(values[DRAW_LIST]);
    if (listed < list_count(values[DRAW_LIST])) {
        game->areas[AREA_STACK][offset + (uint32_t)listed] = card->handle;
        values[DRAW_CARDS] = list_value(AREA_STACK, offset, listed + 1);
    }
    values[DRAW_DRAWN] += FARO_ONE;
    signal_emit_about(game, game->content->core.drawn, card);
    return true;
}

/* Draws at one stroke what nothing would hear of. Returns whether there was any. */
HOT_INLINE bool draw_unheard(faro_game *game, faro_value *values, int room) {
    uint16_t from = (uint16_t)values[DRAW_FROM];
    uint16_t to = (uint16_t)values[DRAW_TO];
    if (!route_is_quiet(game, from, to) || signal_is_heard(game, game->content->core.drawn)) {
        return false;
    }
    int listed = list_count(values[DRAW_CARDS]);
    uint32_t offset = list_offset(values[DRAW_LIST]);
    int most = (int)number_min(room, list_count(values[DRAW_LIST]) - listed);
    int count = place_deal(game, from, to, most, game->areas[AREA_STACK] + offset + listed);
    values[DRAW_CARDS] = list_value(AREA_STACK, offset, listed + count);
    values[DRAW_DRAWN] += count * FARO_ONE;
    return spend_work(game, count) && count;
}

static faro_step draw(faro_game *game, faro_call *call) {
    faro_value *values = call->values;
    uint16_t from = (uint16_t)values[DRAW_FROM];
    uint16_t to = (uint16_t)values[DRAW_TO];
    if (!call->phase) {
        int64_t most = number_min(number_to_whole(values[DRAW_COUNT]), game->state.entity_top);
        const faro_value *list = from && from != to ? stack_reserve(game, most) : NULL;
        if (!list) {
            return FARO_DONE;
        }
        values[DRAW_LIST] = stack_close_list(game, list, (int)most);
        call->phase = 1;
    }
    while (values[DRAW_DRAWN] < values[DRAW_COUNT] && place_room(game, to) > 0) {
        if (!game->places[from].contents.count && game->content->places[from].zone->refill) {
            place_refill(game, from);
        }
        if (!handler_is_waiting(game) && !draw_unheard(game, values, place_room(game, to)) &&
            (!spend_work(game, 1) || !draw_one(game, values))) {
            break;
        }
        if (handler_is_waiting(game)) {
            return FARO_AGAIN;
        }
    }
    return FARO_DONE;
}

const faro_native_action draw_action = {
    .name = "draw",
    .description =
        "Draws cards one by one from the top of a zone, which is refilled if it is empty "
        "and says from where. It stops when the hand is full or no card is left.",
    .parameters = {{"count: count", "How many."},
                   {"player: player = player", "Who draws."},
                   {"from: zone = player.draw", "The pile."},
                   {"to: zone = player.hand", "The hand."}},
    .results = {{"cards: list of card", "The cards drawn."}, {"count: number", "How many."}},
    .amount = "count",
    .local_count = 1,
    .step = draw,
};

static faro_step shuffle(faro_game *game, faro_call *call) {
    if (call->values[0]) {
        place_shuffle(game, (uint16_t)call->values[0]);
    }
    return FARO_DONE;
}

const faro_native_action shuffle_action = {
    .name = "shuffle",
    .description = "Shuffles a zone with its own random stream.",
    .parameters = {{"zone: zone", "The zone."}},
    .step = shuffle,
};
