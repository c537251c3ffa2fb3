/* The statements that only steer a script. Running it and rehearsing it share them. */
#ifndef FARO_CORE_SCRIPT_H
#define FARO_CORE_SCRIPT_H

#include "base/number.h"
#include "core/action_handler.h"
#include "core/expression.h"
#include "core/fault.h"

enum { LOOP_ITEM, LOOP_LEFT, LOOP_STACK_TOP, LOOP_SLOT_COUNT };

HOT_INLINE scope frame_scope(faro_game *game, const frame *running) {
    return (scope){.game = game,
                   .locals = frame_values(game, running),
                   .self = &game->entities[running->self],
                   .origin = &game->entities[running->origin]};
}

HOT_INLINE void evaluate_arguments(const statement *line, scope *in, faro_value *values) {
    const expression *const *next = line->arguments;
    for (const faro_value *end = values + line->count; values != end; values++) {
        *values = evaluate(*next++, in);
    }
}

/* For those who run an action's statement in its stead: passes it, and gives the action a frame
 * with its arguments, which is not yet in the queue. Returns NULL after a fault. */
frame *statement_open_action(const statement *line, scope *in, frame *running);

HOT_INLINE void loop_begin(const statement *line, scope *in) {
    faro_value *slots = in->locals + line->slot;
    slots[LOOP_LEFT] = evaluate(line->value, in);
    slots[LOOP_ITEM] = -FARO_ONE;
    slots[LOOP_STACK_TOP] = in->game->state.stack_top;
}

/* Frees the lists of the last round. A script that began at once and then had to wait may since
 * have had others queued behind it, whose values lie below its floor. Returns false after a fault.
 */
HOT_INLINE bool loop_turn(const statement *line, scope *in) {
    if (!line->keeps_lists) {
        state *now = &in->game->state;
        uint32_t top = (uint32_t)in->locals[line->slot + LOOP_STACK_TOP];
        uint32_t lowest = in->game->frames[now->current].value_floor;
        now->stack_top = top > lowest ? top : lowest;
    }
    return spend_work(in->game, line->jump_cost);
}

/* Each returns whether there is another round. */
HOT_INLINE bool repeat_next(const statement *line, scope *in) {
    faro_value *slots = in->locals + line->slot;
    if (!loop_turn(line, in) || slots[LOOP_LEFT] < FARO_ONE) {
        return false;
    }
    slots[LOOP_LEFT] -= FARO_ONE;
    slots[LOOP_ITEM] = number_add(slots[LOOP_ITEM], FARO_ONE);
    return true;
}

HOT_INLINE bool each_next(const statement *line, scope *in) {
    faro_value *slots = in->locals + line->slot;
    faro_value list = slots[LOOP_LEFT];
    if (!loop_turn(line, in) || !list) {
        return false;
    }
    slots[LOOP_ITEM] = *list_items(in->game, list);
    slots[LOOP_LEFT] = list_value(list_area(list), list_offset(list) + 1, list_count(list) - 1);
    return true;
}

#endif
