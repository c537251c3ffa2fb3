#include "core/action_handler.h"

#include "core/interceptors.h"

void frames_overflow(faro_game *game) {
    fault_limit(game, "actions and listeners are nested too deeply", "depth",
                game->content->limits.depth);
}

HOT_INLINE void add_child(faro_game *game, const frame *child) {
    uint16_t index = (uint16_t)(child - game->frames);
    frame *parent = &game->frames[child->parent];
    *(parent->first_child ? &game->frames[parent->last_child].sibling : &parent->first_child) =
        index;
    parent->last_child = index;
}

frame *enqueue_script(faro_game *game, const script *code, const entity *self, const entity *origin,
                      const faro_value *arguments) {
    frame *opened = frame_open(game, code->slot_count, entity_index(self), entity_index(origin));
    if (!opened) {
        return NULL;
    }
    faro_value *values = frame_values(game, opened);
    for (int i = 0; arguments && i < code->parameter_count; i++) {
        values[i] = arguments[i];
    }
    opened->script = code->id;
    add_child(game, opened);
    return opened;
}

void enqueue_ability(faro_game *game, const match *answering, const faro_value *fields) {
    frame *opened = enqueue_script(game, answering->ability->script, answering->self,
                                   answering->origin, fields);
    if (opened) {
        opened->hook = answering->hook;
        opened->stamp = game->hooks[answering->hook].stamp;
    }
}

HOT_INLINE bool all_present(const faro_game *game, const action *of, const faro_value *arguments) {
    for (uint32_t required = of->required; required; required >>= 1, arguments++) {
        if (required & 1 && !entity_exists(entity_at(game, *arguments))) {
            return false;
        }
    }
    return true;
}

HOT_INLINE void step_action(faro_game *game, frame *running, const action *of) {
    faro_call call = {.values = frame_values(game, running),
                      .ids = of->ids,
                      .cause = game->entities[running->self].handle,
                      .phase = running->step,
                      .user = of->user};
    running->value_top = game->state.stack_top;
    running->stage = STAGE_STEPPING;
    if (of->step(game, &call) == FARO_DONE) {
        running->stage = STAGE_ENDED;
    }
    running->step = call.phase;
    if (of->returns_list) {
        running->value_top = game->state.stack_top;
    }
}

HOT_INLINE void perform(faro_game *game, frame *running, const action *of) {
    if (of->step) {
        step_action(game, running, of);
        return;
    }
    running->stage = STAGE_SCRIPT;
    running->script = of->body->id;
}

HOT_INLINE void begin_action(faro_game *game, frame *running, const action *of) {
    faro_value *values = frame_values(game, running);
    for (int i = of->parameters.count; i < of->cleared_end; i++) {
        values[i] = 0;
    }
    running->stage = STAGE_ENDED;
    if (!spend_step(game) || !all_present(game, of, values)) {
        return;
    }
    if (!is_intercepted(game, of)) {
        round_amount(of, values);
        perform(game, running, of);
        return;
    }
    running->value_top = game->state.stack_top;
    if (!intercept(game, of, values, true)) {
        return;
    }
    if (running->first_child) {
        running->stage = STAGE_READY;
    } else if (all_present(game, of, values)) {
        perform(game, running, of);
    }
}

HOT_INLINE void keep_results(faro_game *game, const frame *finished, const action *of) {
    const faro_value *results = frame_values(game, finished) + of->parameters.count;
    for (int i = 0; i < of->results.count; i++) {
        game->state.results[i] = results[i];
    }
}

bool action_start(faro_game *game, frame *opened, const action *started) {
    state *now = &game->state;
    uint16_t index = (uint16_t)(now->frame_top - 1);
    opened->action = (uint32_t)started->entry.id;
    now->current = index;
    begin_action(game, opened, started);
    now->current = opened->parent;
    if (opened->stage != STAGE_ENDED || opened->first_child) {
        add_child(game, opened);
        return false;
    }
    keep_results(game, opened, started);
    now->frame_top = index;
    if (!started->returns_list) {
        now->stack_top = opened->values;
    }
    return true;
}

void enqueue_action(faro_game *game, const action *enqueued, const faro_value *arguments) {
    const frame *parent = running_frame(game);
    frame *opened = frame_open(game, enqueued->slot_count, parent->self, parent->origin);
    if (!opened) {
        return;
    }
    faro_value *values = frame_values(game, opened);
    for (int i = 0; i < enqueued->parameters.count; i++) {
        values[i] = arguments[i];
    }
    if (parent->first_child || faulted(game) || game->inline_depth >= MAX_NESTING) {
        opened->action = (uint32_t)enqueued->entry.id;
        opened->stage = STAGE_NEW;
        add_child(game, opened);
        return;
    }
    game->inline_depth++;
    (void)action_start(game, opened, enqueued);
    game->inline_depth--;
}

void frame_finish(faro_game *game, frame *finished) {
    state *now = &game->state;
    const frame *parent = &game->frames[finished->parent];
    bool keeps_lists = false;
    if (finished->action) {
        const action *of = action_at(game->content, finished->action);
        keep_results(game, finished, of);
        keeps_lists = of->returns_list;
    }
    now->current = finished->parent;
    now->frame_top = parent->first_child ? finished->frame_top : parent->frame_top;
    if (!keeps_lists) {
        now->stack_top = parent->first_child ? finished->value_floor : parent->value_top;
    }
}

static bool has_left_play(faro_game *game, const frame *listener) {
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
    if (child->hook && (!spend_step(game) || has_left_play(game, child))) {
        child->stage = STAGE_ENDED;
    }
    return child;
}

static void resume_action(faro_game *game, frame *running) {
    const action *of = action_at(game->content, running->action);
    if (running->stage == STAGE_STEPPING) {
        if (spend_work(game, 1)) {
            step_action(game, running, of);
        }
    } else if (running->stage == STAGE_NEW) {
        begin_action(game, running, of);
    } else if (all_present(game, of, frame_values(game, running))) {
        perform(game, running, of);
    } else {
        running->stage = STAGE_ENDED;
    }
}

void handler_run(faro_game *game) {
    while (!(game->state.attention & (ATTEND_FAULT | ATTEND_CHOICE))) {
        frame *running = running_frame(game);
        while (running->first_child) {
            running = enter_next_child(game, running);
        }
        if (running->stage == STAGE_SCRIPT) {
            script_run(game, running);
        } else if (running->stage != STAGE_ENDED) {
            resume_action(game, running);
        } else if (game->state.current) {
            frame_finish(game, running);
        } else {
            return;
        }
    }
}
