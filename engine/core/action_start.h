/* Starting an action. Most end without ever waiting, so they run on the C stack and join the queue
 * only if they have to. This is the hottest path in the engine, hence inline. */
#ifndef FARO_CORE_ACTION_START_H
#define FARO_CORE_ACTION_START_H

#include <string.h>

#include "core/action_handler.h"
#include "core/interceptors.h"

/* A frame for an action, whose results and locals are 0. The stack has room past its limit for
 * MAX_RESULTS values, so that those can be cleared without counting. */
HOT_INLINE frame *action_open(faro_game *game, const action *of, uint16_t self, uint16_t origin) {
    frame *opened = frame_open(game, of->slot_count, self, origin);
    if (LIKELY(opened)) {
        faro_value *values = frame_values(game, opened);
        opened->action = (uint32_t)of->entry.id;
        for (int i = 0; i < MAX_RESULTS; i++) {
            values[of->parameters.count + i] = 0;
        }
        if (UNLIKELY(of->clears_more)) {
            memset(values, 0, (size_t)of->cleared_end * sizeof *values);
        }
    }
    return opened;
}

HOT_INLINE bool all_present(const faro_game *game, const action *of, const faro_value *arguments) {
    for (const int *index = of->required; *index >= 0; index++) {
        if (UNLIKELY(!entity_exists(entity_in_hand(game, arguments[*index])))) {
            return false;
        }
    }
    return true;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the step writes its results through `call`. */
HOT_INLINE void action_step(faro_game *game, frame *running, const action *of, faro_value *values) {
    faro_call call = {.values = values,
                      .ids = of->ids,
                      .cause = game->entities[running->self].handle,
                      .phase = running->step,
                      .user = of->user,
                      .links = of->links};
    running->value_top = game->state.stack_top;
    running->stage = STAGE_STEPPING;
    if (LIKELY(of->step(game, &call) == FARO_DONE)) {
        running->stage = STAGE_ENDED;
    }
    running->step = call.phase;
    if (UNLIKELY(of->returns_list)) {
        running->value_top = game->state.stack_top;
    }
}

/* The parts of an action's start that are too rare to inline. */
void action_run_body(faro_game *game, frame *running, const action *of);
frame_stage action_meet_interceptors(faro_game *game, const action *of, faro_value *values);

/* All that comes before an action is performed. Gives STAGE_STEPPING if it is to be performed now.
 */
HOT_INLINE frame_stage action_prepare(faro_game *game, const action *of, faro_value *values) {
    if (UNLIKELY(!spend_step(game) || !all_present(game, of, values))) {
        return STAGE_ENDED;
    }
    if (UNLIKELY(is_intercepted(game, of))) {
        return action_meet_interceptors(game, of, values);
    }
    round_amount(of, values);
    return STAGE_STEPPING;
}

HOT_INLINE void action_perform(faro_game *game, frame *running, const action *of,
                               faro_value *values) {
    if (LIKELY(of->step)) {
        action_step(game, running, of, values);
    } else {
        action_run_body(game, running, of);
    }
}

HOT_INLINE void action_begin(faro_game *game, frame *running, const action *of,
                             faro_value *values) {
    running->stage = STAGE_NEW;
    running->value_top = game->state.stack_top;
    running->stage = (uint16_t)action_prepare(game, of, values);
    if (LIKELY(running->stage == STAGE_STEPPING)) {
        action_perform(game, running, of, values);
    }
}

HOT_INLINE void keep_results(faro_game *game, const action *of, const faro_value *values) {
    memcpy(game->state.results, values + of->parameters.count, sizeof game->state.results);
}

/* Starts the action of the newest frame, which has its arguments. Returns true if it has ended and
 * its frame is gone; otherwise it is in the queue. */
HOT_INLINE bool action_start(faro_game *game, frame *opened, const action *of, faro_value *values,
                             bool keeps_results) {
    state *now = &game->state;
    uint16_t index = (uint16_t)(now->frame_top - 1);
    now->current = index;
    action_begin(game, opened, of, values);
    if (UNLIKELY(game->waiting) && opened->first_child && opened->stage == STAGE_ENDED) {
        (void)handler_catch_up(game);
    }
    now->current = opened->parent;
    if (UNLIKELY(opened->stage != STAGE_ENDED || opened->first_child)) {
        frame_add_to_queue(game, opened);
        return false;
    }
    if (keeps_results) {
        keep_results(game, of, values);
    }
    now->frame_top = index;
    if (LIKELY(!of->returns_list)) {
        now->stack_top = opened->values;
    }
    return true;
}

#endif
