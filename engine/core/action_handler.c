#include "core/action_handler.h"

#include "core/direct_call.h"
#include "core/tracer.h"

void frames_overflow(faro_game *game) {
    fault_limit(game, "actions and listeners are nested too deeply", "depth",
                game->content->limits.depth);
}

/* For a handful of values, a call of memcpy would cost more than the copying. */
HOT_INLINE void copy_values(faro_value *to, const faro_value *from, int count) {
    for (int i = 0; i < FARO_MAX_FIELDS; i++) {
        if (i == count) {
            return;
        }
        to[i] = from[i];
    }
}

HOT_INLINE frame *script_open(faro_game *game, const script *code, const entity *self,
                              const entity *origin, const faro_value *arguments) {
    frame *opened = frame_open(game, code->slot_count, entity_index(self), entity_index(origin));
    if (LIKELY(opened)) {
        copy_values(frame_values(game, opened), arguments, arguments ? code->parameter_count : 0);
        opened->script = code->id;
    }
    return opened;
}

frame *enqueue_script(faro_game *game, const script *code, const entity *self, const entity *origin,
                      const faro_value *arguments) {
    frame *opened = script_open(game, code, self, origin, arguments);
    if (opened) {
        frame_add_to_queue(game, opened);
    }
    return opened;
}

HOT_INLINE bool may_start_now(const faro_game *game) {
    return !handler_is_waiting(game) && handler_has_depth_left(game);
}

OUT_OF_LINE static void start_from(faro_game *game, const script *code, const entity *self,
                                   const faro_value *arguments, uint32_t step) {
    state *now = &game->state;
    uint16_t index = now->frame_top;
    frame *opened = script_open(game, code, self, self, arguments);
    if (UNLIKELY(!opened)) {
        return;
    }
    opened->step = step;
    uint16_t cause = game->cause;
    now->current = index;
    game->cause = opened->self;
    bool ended = may_start_now(game) && script_run(game, opened);
    now->current = opened->parent;
    game->cause = cause;
    if (LIKELY(ended)) {
        now->frame_top = index;
        now->stack_top = opened->values;
    } else {
        frame_add_to_queue(game, opened);
    }
}

OUT_OF_LINE bool frame_belatedly(faro_game *game, const action *of, const faro_call *call,
                                 frame_stage stage) {
    if (stage == STAGE_ENDED && (!handler_is_waiting(game) || handler_catch_up(game))) {
        return false;
    }
    frame *opened = frame_open(game, of->slot_count, game->cause, game->cause);
    if (opened) {
        memcpy(frame_values(game, opened), call->values,
               (size_t)of->slot_count * sizeof(faro_value));
        opened->action = (uint32_t)of->entry.id;
        opened->stage = (uint16_t)stage;
        opened->step = call->phase;
        frame_add_to_queue(game, opened);
    }
    return true;
}

OUT_OF_LINE void direct_call_compute(faro_game *game, const direct_call *call, entity *self,
                                     entity *origin, const faro_value *locals, faro_value *values) {
    /* An expression does not write its locals. */
    scope in = {.game = game, .locals = (faro_value *)locals, .self = self, .origin = origin};
    if (call->own_stat) {
        values[call->own_at] = evaluate(call->own_stat, &in);
    }
    for (const computed_argument *each = call->computed; each && each->code; each++) {
        values[each->at] = each->code->evaluate(each->code, &in);
    }
}

/* A script of direct calls gets a frame only once something needs attention, for what is left. */
HOT_INLINE void run_calls(faro_game *game, const script *code, entity *self,
                          const faro_value *arguments, uint16_t cause, uint32_t top) {
    const direct_call *call = code->calls;
    game->cause = entity_index(self);
    game->unframed++;
    bool calm = true;
    do {
        calm = direct_call_run(game, call++, self, self, arguments) && !game->state.attention;
    } while (LIKELY(calm) && call->action);
    game->unframed--;
    game->cause = cause;
    if (LIKELY(calm)) {
        game->state.stack_top = top;
    } else {
        start_from(game, code, self, arguments, call->resume);
    }
}

OUT_OF_LINE void start_script(faro_game *game, const script *code, entity *self,
                              const faro_value *arguments) {
    if (LIKELY(code->calls && !game->state.attention && may_start_now(game))) {
        run_calls(game, code, self, arguments, game->cause, game->state.stack_top);
    } else {
        start_from(game, code, self, arguments, 0);
    }
}

HOT_CALL void start_move_script(faro_game *game, const script *code, entity *self,
                                const faro_value *picks) {
    if (LIKELY(code->calls && !game->state.attention)) {
        run_calls(game, code, self, picks, 0, 0);
    } else {
        start_from(game, code, self, picks, 0);
    }
}

OUT_OF_LINE void action_run_body(faro_game *game, frame *running, const action *of) {
    running->stage = STAGE_SCRIPT;
    running->script = of->body->id;
    if (handler_has_depth_left(game) && script_run(game, running)) {
        running->stage = STAGE_ENDED;
    }
}

void enqueue_ability(faro_game *game, const match *answering, const faro_value *fields) {
    frame *opened = enqueue_script(game, answering->ability->script, answering->self,
                                   answering->origin, fields);
    if (opened) {
        opened->cause = game->cause;
        opened->hook = answering->hook;
        opened->stamp = game->hooks[answering->hook].stamp;
    }
}

OUT_OF_LINE static void enqueue_in_frame(faro_game *game, const action *enqueued,
                                         const faro_value *arguments) {
    frame *opened = action_open(game, enqueued, game->cause, game->cause);
    if (UNLIKELY(!opened)) {
        return;
    }
    faro_value *values = frame_values(game, opened);
    copy_values(values, arguments, enqueued->parameters.count);
    if (UNLIKELY(!may_start_now(game))) {
        opened->stage = STAGE_NEW;
        frame_add_to_queue(game, opened);
        return;
    }
    (void)action_start(game, opened, enqueued, values, true);
}

OUT_OF_LINE void enqueue_action(faro_game *game, const action *enqueued,
                                const faro_value *arguments) {
    if (UNLIKELY(!action_needs_no_frame(enqueued) || !may_start_now(game))) {
        enqueue_in_frame(game, enqueued, arguments);
        return;
    }
    faro_value values[MAX_UNFRAMED_VALUES];
    int count = enqueued->parameters.count;
    copy_values(values, arguments, count);
    memset(values + count, 0, MAX_RESULTS * sizeof *values);
    uint32_t top = game->state.stack_top;
    game->unframed++;
    if (LIKELY(perform_unframed(game, enqueued, values, game->entities[game->cause].handle,
                                action_prepare(game, enqueued, values)))) {
        keep_results(game, enqueued, values);
        game->state.stack_top = enqueued->returns_list ? game->state.stack_top : top;
    }
    game->unframed--;
}

/* Ends the running frame, and makes its parent the running one. */
HOT_INLINE void frame_finish(faro_game *game, frame *finished) {
    state *now = &game->state;
    const frame *parent = &game->frames[finished->parent];
    bool keeps_lists = false;
    if (finished->action) {
        const action *of = action_at(game->content, finished->action);
        keep_results(game, of, frame_values(game, finished));
        keeps_lists = of->returns_list;
    }
    now->current = finished->parent;
    now->frame_top = parent->first_child ? finished->frame_top : parent->frame_top;
    if (!keeps_lists) {
        now->stack_top = parent->first_child ? finished->value_floor : parent->value_top;
    }
}

HOT_INLINE bool has_left_play(faro_game *game, const frame *listener) {
    const entity *self = &game->entities[listener->self];
    return game->hooks[listener->hook].stamp != listener->stamp ||
           (game->state.suppression && (!entity_exists(self) || abilities_suppressed(game, self)));
}

HOT_INLINE frame *enter_next_child(faro_game *game, frame *parent) {
    state *now = &game->state;
    frame *child = &game->frames[parent->first_child];
    now->current = parent->first_child;
    parent->first_child = child->sibling;
    child->frame_top = now->frame_top;
    child->value_floor = now->stack_top;
    child->value_top = now->stack_top;
    if (child->hook && !child->step && (!spend_step(game) || has_left_play(game, child))) {
        child->stage = STAGE_ENDED;
    }
    return child;
}

static void resume_action(faro_game *game, frame *running) {
    const action *of = action_at(game->content, running->action);
    faro_value *values = frame_values(game, running);
    if (running->stage == STAGE_STEPPING) {
        if (spend_work(game, 1)) {
            action_step(game, running, of, values);
        }
    } else if (running->stage == STAGE_NEW) {
        action_begin(game, running, of, values);
    } else if (all_present(game, of, values)) {
        action_perform(game, running, of, values);
    } else {
        running->stage = STAGE_ENDED;
    }
}

/* Runs until the frame `base` is the running one and has no child left. Returns false if a choice
 * or a fault comes first. */
OUT_OF_LINE static bool run_children(faro_game *game, const frame *base) {
    while (LIKELY(!(game->state.attention & (ATTEND_FAULT | ATTEND_CHOICE | ATTEND_TRACER))) ||
           tracer_attend(game)) {
        frame *running = running_frame(game);
        while (running->first_child) {
            running = enter_next_child(game, running);
        }
        game->waiting = faulted(game);
        if (running == base) {
            return !game->waiting;
        }
        game->cause = running->self;
        if (running->stage == STAGE_ENDED ||
            (running->stage == STAGE_SCRIPT && script_run(game, running))) {
            frame_finish(game, running);
        } else if (running->stage != STAGE_SCRIPT) {
            resume_action(game, running);
        }
    }
    return false;
}

void handler_run(faro_game *game) {
    (void)run_children(game, game->frames);
    game->cause = 0;
}

/* Puts the frames that were under way back at the front of their parents' children. */
static void suspend_to(faro_game *game, const frame *base) {
    for (frame *child = running_frame(game); child != base; child = running_frame(game)) {
        frame *parent = &game->frames[child->parent];
        parent->last_child = parent->first_child ? parent->last_child : game->state.current;
        child->sibling = parent->first_child;
        parent->first_child = game->state.current;
        game->state.current = child->parent;
    }
}

bool handler_catch_up(faro_game *game) {
    frame *base = running_frame(game);
    if (!handler_has_depth_left(game)) {
        return false;
    }
    /* The step is still under way, so what it has on the stack must stay. */
    uint32_t value_top = base->value_top;
    base->value_top = game->state.stack_top;
    base->frame_top = base->frame_top ? base->frame_top : (uint16_t)(game->state.current + 1);
    uint16_t cause = game->cause;
    bool caught_up = run_children(game, base);
    game->cause = cause;
    base->value_top = value_top;
    if (!caught_up && !faulted(game)) {
        suspend_to(game, base);
    }
    game->state.current = (uint16_t)(base - game->frames);
    game->waiting = !caught_up;
    return caught_up;
}
