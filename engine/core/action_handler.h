/* The action handler: the only thing that changes state during a move. Whatever is enqueued
 * becomes a child of the running frame, so an action and all that it triggers end before the next
 * one begins. */
#ifndef FARO_CORE_ACTION_HANDLER_H
#define FARO_CORE_ACTION_HANDLER_H

#include "core/abilities.h"
#include "core/fault.h"

/* Runs until the queue is empty, a choice waits, or the move faults. */
void handler_run(faro_game *game);

/* `arguments` may be NULL for a script with no parameters. Returns NULL after a fault. */
frame *enqueue_script(faro_game *game, const script *code, const entity *self, const entity *origin,
                      const faro_value *arguments);
/* A listener's script, or what an interceptor commits. It is dropped if it has left play. */
void enqueue_ability(faro_game *game, const match *answering, const faro_value *fields);
/* Runs at once if nothing is waiting before it. */
void enqueue_action(faro_game *game, const action *enqueued, const faro_value *arguments);

HOT_INLINE frame *running_frame(const faro_game *game) {
    return &game->frames[game->state.current];
}

HOT_INLINE bool handler_is_waiting(const faro_game *game) {
    return running_frame(game)->first_child | (game->state.attention & ATTEND_FAULT);
}

HOT_INLINE faro_value *frame_values(const faro_game *game, const frame *of) {
    return game->areas[AREA_STACK] + of->values;
}

void frames_overflow(faro_game *game);

/* A frame under the running one, with room for its values, but not yet in the queue. Returns
 * NULL, and the move faults, if there is no room. */
HOT_INLINE frame *frame_open(faro_game *game, int slot_count, uint16_t self, uint16_t origin) {
    state *now = &game->state;
    uint32_t values = now->stack_top;
    if (UNLIKELY(now->frame_top > game->frame_limit)) {
        frames_overflow(game);
        return NULL;
    }
    if (UNLIKELY(!stack_reserve(game, slot_count))) {
        return NULL;
    }
    frame *opened = &game->frames[now->frame_top++];
    *opened = (frame){.values = values, .parent = now->current, .self = self, .origin = origin};
    return opened;
}

/* Starts the action of a frame that was just opened and given its arguments. Returns true if it
 * has ended and its frame is gone; otherwise it is in the queue. */
bool action_start(faro_game *game, frame *opened, const action *started);

/* Ends the running frame, and makes its parent the running one. */
void frame_finish(faro_game *game, frame *finished);

/* Runs the running frame's script until it ends or has to wait. */
void script_run(faro_game *game, frame *running);

#endif
