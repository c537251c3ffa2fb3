/* Running a native action with its values on the C stack. It gets a frame only if it has to wait.
 */
#ifndef FARO_CORE_DIRECT_CALL_H
#define FARO_CORE_DIRECT_CALL_H

#include "core/action_start.h"
#include "core/expression.h"

/* Gives an action that has to wait the frame that it did without. What it enqueued is ahead of it
 * among the running frame's children, so the order is the same. Returns false if it has ended. */
bool frame_belatedly(faro_game *game, const action *of, const faro_call *call, frame_stage stage);

/* Performs an action that action_prepare has brought to `stage`. Returns whether it has ended, with
 * all that it set off. */
/* NOLINTNEXTLINE(readability-non-const-parameter): the step writes its results through `call`. */
HOT_INLINE bool perform_unframed(faro_game *game, const action *of, faro_value *values,
                                 faro_entity cause, frame_stage stage) {
    faro_call call = {
        .values = values, .ids = of->ids, .cause = cause, .user = of->user, .links = of->links};
    if (LIKELY(stage == STAGE_STEPPING) && LIKELY(of->step(game, &call) == FARO_DONE)) {
        if (LIKELY(!game->waiting)) {
            return true;
        }
        stage = STAGE_ENDED;
    }
    return !frame_belatedly(game, of, &call, stage);
}

/* The arguments that need an evaluator. */
void direct_call_compute(faro_game *game, const direct_call *call, entity *self, entity *origin,
                         const faro_value *locals, faro_value *values);

HOT_INLINE void direct_call_fill(faro_game *game, const direct_call *call, entity *self,
                                 entity *origin, const faro_value *locals, faro_value *values) {
    memcpy(values, call->values, sizeof call->values);
    if (call->local_at[0] != SPARE_VALUE) {
        for (int i = 0; i < DIRECT_LOCALS; i++) {
            values[call->local_at[i]] = locals[call->local_slots[i]];
        }
    }
    if (call->owner_at[0] != SPARE_VALUE) {
        faro_entity owner = entity_root_owner(game, self)->handle;
        for (int i = 0; i < DIRECT_OWNERS; i++) {
            values[call->owner_at[i]] = owner;
        }
    }
    if (call->own_stat) {
        if (UNLIKELY(origin->definition != call->own_definition ||
                     game->channels[call->own_stat->stat->channel])) {
            direct_call_compute(game, call, self, origin, locals, values);
            return;
        }
        values[call->own_at] = origin->row[call->own_slot];
    }
    if (UNLIKELY(call->computed)) {
        direct_call_compute(game, call, self, origin, locals, values);
    }
}

/* As action_prepare. */
HOT_INLINE frame_stage direct_call_prepare(faro_game *game, const direct_call *call,
                                           faro_value *values) {
    if (UNLIKELY(!spend_step(game))) {
        return STAGE_ENDED;
    }
    if (call->checked_at[0] != SPARE_VALUE &&
        UNLIKELY(!(entity_in_hand(game, values[call->checked_at[0]])->flags &
                   entity_in_hand(game, values[call->checked_at[1]])->flags & ENTITY_EXISTS))) {
        return STAGE_ENDED;
    }
    if (is_intercepted(game, call->action)) {
        return action_meet_interceptors(game, call->action, values);
    }
    if (call->rounded_at != SPARE_VALUE && UNLIKELY(!is_whole_count(values[call->rounded_at]))) {
        round_amount(call->action, values);
    }
    return STAGE_STEPPING;
}

/* The caller counts it in `unframed`, and frees the stack. Returns as perform_unframed. */
HOT_INLINE bool direct_call_run(faro_game *game, const direct_call *call, entity *self,
                                entity *origin, const faro_value *locals) {
    faro_value values[SPARE_VALUE + 1];
    direct_call_fill(game, call, self, origin, locals, values);
    return perform_unframed(game, call->action, values, self->handle,
                            direct_call_prepare(game, call, values));
}

#endif
