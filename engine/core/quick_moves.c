/* Moving, drawing and destroying for native actions. With nothing in the way, each comes to a
 * relinking, and spends what the core's action would have. */
#include "core/direct_call.h"
#include "core/hand_manager.h"
#include "core/quick_calls.h"

/* Whether a move would have to wait, or would be noticed. */
HOT_INLINE unsigned obstacles_to_moving(const faro_game *game) {
    return game->waiting | game->state.attention | game->channels[CHANNEL_MOVE_GATE] |
           game->channels[CHANNEL_MOVED];
}

HOT_INLINE bool is_one_route(const faro_game *game, faro_zone from, faro_zone to) {
    assert((uint64_t)from < (uint64_t)game->content->place_count);
    assert((uint64_t)to < (uint64_t)game->content->place_count);
    return game->passages[from].route == game->passages[to].route && from != to;
}

/* None, unless the place is plain. */
HOT_INLINE int plain_room(const faro_game *game, faro_zone of) {
    return game->passages[of].limit - game->places[of].contents.count;
}

OUT_OF_LINE static void enqueue_move(faro_game *game, faro_entity handle, faro_zone to) {
    const faro_value arguments[] = {handle, to, 0, 0};
    enqueue_action(game, game->content->core.move, arguments);
}

HOT_CALL void faro_enqueue_move(faro_game *game, faro_entity entity_handle, faro_zone to) {
    entity *moved = entity_in_hand(game, entity_handle);
    if (LIKELY(!obstacles_to_moving(game) && entity_is_inert(moved) &&
               is_one_route(game, moved->place, to) && plain_room(game, to) > 0)) {
        entity_relink(game, moved, (uint16_t)to, 0);
        game->state.results[0] = true;
        game->state.steps_left--;
        return;
    }
    enqueue_move(game, entity_handle, to);
}

HOT_CALL int move_unnoticed(faro_game *game, faro_zone from, faro_zone to, int most) {
    if (UNLIKELY(obstacles_to_moving(game) || !is_one_route(game, from, to))) {
        return 0;
    }
    int room = plain_room(game, to);
    int moved = place_deal(game, (uint16_t)from, (uint16_t)to, most < room ? most : room, NULL);
    game->state.steps_left -= moved;
    return moved;
}

/* The action goes on from here as if it had met its interceptors. */
OUT_OF_LINE static void draw_the_rest(faro_game *game, int64_t count, faro_entity player,
                                      faro_zone from, faro_zone to) {
    faro_value values[MAX_UNFRAMED_VALUES] = {count * FARO_ONE, player, from, to};
    uint32_t top = game->state.stack_top;
    game->unframed++;
    if (perform_unframed(game, game->content->core.draw, values, game->entities[game->cause].handle,
                         STAGE_STEPPING)) {
        game->state.stack_top = top;
    }
    game->unframed--;
}

HOT_INLINE bool is_draw_unnoticed(const faro_game *game) {
    return !(game->waiting | game->state.attention | game->channels[CHANNEL_MOVED] |
             game->channels[CHANNEL_DRAWN]);
}

void faro_enqueue_draw(faro_game *game, faro_number count, faro_entity player, faro_zone from,
                       faro_zone to) {
    if (UNLIKELY(!is_draw_unnoticed(game) || game->channels[CHANNEL_DRAW_GATE] ||
                 !is_one_route(game, from, to) || !game->passages[to].route ||
                 !is_whole_count(count) || !handler_has_depth_left(game))) {
        const faro_value arguments[] = {count, player, from, to};
        enqueue_action(game, game->content->core.draw, arguments);
        return;
    }
    int64_t left = spend_step(game) ? number_to_whole(count) : 0;
    for (int most = 0; (most = (int)number_min(left, plain_room(game, to))) > 0;) {
        if (!game->places[from].contents.count && game->content->places[from].zone->refill) {
            place_refill(game, (uint16_t)from);
        }
        int dealt = LIKELY(is_draw_unnoticed(game))
                        ? place_deal(game, (uint16_t)from, (uint16_t)to, most, NULL)
                        : 0;
        if (UNLIKELY(!dealt)) {
            draw_the_rest(game, left, player, from, to);
            return;
        }
        left = spend_work(game, dealt) ? left - dealt : 0;
    }
}

void faro_enqueue_destroy(faro_game *game, faro_entity entity_handle) {
    const core_names *core = &game->content->core;
    entity *doomed = entity_at(game, entity_handle);
    unsigned obstacles = game->waiting | game->state.attention | doomed->attachments.count |
                         game->channels[core->destroy->gate] |
                         game->channels[core->left_play->channel] |
                         game->channels[core->destroyed->channel];
    if (obstacles || (doomed->flags & (ENTITY_EXISTS | ENTITY_LEAVING)) != ENTITY_EXISTS ||
        entity_is_fixture(game, doomed) || doomed->kind == core->enchantment->entry.id) {
        enqueue_action(game, core->destroy, &doomed->handle);
    } else if (spend_step(game)) {
        doomed->flags |= ENTITY_LEAVING;
        entity_remove(game, doomed);
    }
}
