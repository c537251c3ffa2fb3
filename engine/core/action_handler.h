/* The action handler: the only thing that changes state during a move. Whatever is enqueued
 * becomes a child of the running frame, so an action and all that it triggers end before the next
 * one begins. */
#ifndef FARO_CORE_ACTION_HANDLER_H
#define FARO_CORE_ACTION_HANDLER_H

#include "core/abilities.h"
#include "core/fault.h"

enum { MAX_INLINE_FRAMES = 96 };

/* Runs until the queue is empty, a choice waits, or the move faults. */
void handler_run(faro_game *game);

/* Runs what the running action has enqueued, on the C stack. Returns false if that has to wait
 * after all. */
bool handler_catch_up(faro_game *game);

/* `arguments` may be NULL for a script with no parameters. Returns NULL after a fault. */
frame *enqueue_script(faro_game *game, const script *code, const entity *self, const entity *origin,
                      const faro_value *arguments);
/* The same, but it runs at once if nothing is waiting before it. */
void start_script(faro_game *game, const script *code, entity *self, const faro_value *arguments);
/* The same while the queue is empty. */
void start_move_script(faro_game *game, const script *code, entity *self, const faro_value *picks);
/* A listener's script, or what an interceptor commits. It is dropped if it has left play. */
void enqueue_ability(faro_game *game, const match *answering, const faro_value *fields);
/* Runs at once if nothing is waiting before it. */
void enqueue_action(faro_game *game, const action *enqueued, const faro_value *arguments);

HOT_INLINE frame *running_frame(const faro_game *game) {
    return &game->frames[game->state.current];
}

HOT_INLINE bool handler_is_waiting(const faro_game *game) {
    return UNLIKELY(game->waiting);
}

/* Whatever runs on the C stack has a frame or is counted, which bounds its depth. */
HOT_INLINE bool handler_has_depth_left(const faro_game *game) {
    return game->state.frame_top + game->unframed < (uint32_t)MAX_INLINE_FRAMES;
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
    if (UNLIKELY(values + (uint32_t)slot_count > game->stack_limit)) {
        stack_overflow(game);
        return NULL;
    }
    now->stack_top = values + (uint32_t)slot_count;
    frame *opened = &game->frames[now->frame_top++];
    *opened = (frame){.values = values, .parent = now->current, .self = self, .origin = origin};
    return opened;
}

HOT_INLINE void frame_add_to_queue(faro_game *game, const frame *child) {
    uint16_t index = (uint16_t)(child - game->frames);
    frame *parent = &game->frames[child->parent];
    *(parent->first_child ? &game->frames[parent->last_child].sibling : &parent->first_child) =
        index;
    parent->last_child = index;
    game->waiting = true;
}

/* Runs the running frame's script. Returns true at its end, and false if it has to wait. */
bool script_run(faro_game *game, frame *running);

#endif
