#include "core/script.h"

#include <string.h>

#include "core/direct_call.h"
#include "core/hand_manager.h"
#include "core/recompute.h"
#include "core/rehearsal.h"
#include "core/show.h"
#include "core/signal_bus.h"
#include "core/tracer.h"

/* A scene's own script stops when the scene is to change, and so do the actions that it is made
 * of. A card or a listener that is under way finishes. */
static bool belongs_to_scene(const faro_game *game, const frame *running) {
    running = frame_outermost(game, running);
    return running->stage == STAGE_SCRIPT && game->content->scripts[running->script]->of_scene;
}

typedef enum verdict { GO_ON, WAIT, STOP } verdict;

/* What happens between two statements. */
OUT_OF_LINE static verdict attend(faro_game *game, frame *running) {
    state *now = &game->state;
    if (now->attention & ATTEND_OBSERVER) {
        recompute_observe(game);
    }
    if (now->attention & ATTEND_UNSETTLED && !faulted(game)) {
        running->value_top = now->stack_top;
        recompute_pass(game);
    }
    if (handler_is_waiting(game)) {
        return WAIT;
    }
    if (now->attention & ATTEND_TRANSITION && belongs_to_scene(game, running)) {
        return STOP;
    }
    if (!(now->attention & (ATTEND_TRACER | ATTEND_REHEARSAL))) {
        return GO_ON;
    }
    bool goes_on = now->attention & ATTEND_REHEARSAL ? rehearsal_attend(game, running)
                                                     : tracer_attend_statement(game, running);
    return goes_on ? GO_ON : WAIT;
}

frame *statement_open_action(const statement *line, scope *in, frame *running) {
    faro_game *game = in->game;
    running->step++;
    running->value_top = game->state.stack_top;
    frame *opened = action_open(game, line->action, running->self, running->origin);
    if (opened) {
        evaluate_arguments(line, in, frame_values(game, opened));
        opened->stage = STAGE_NEW;
    }
    return opened;
}

/* Each of these three returns whether the action has ended. */
HOT_INLINE bool do_direct_call(const direct_call *call, scope *in, frame *running) {
    faro_game *game = in->game;
    uint32_t top = game->state.stack_top;
    running->value_top = top;
    running->is_calling = true;
    game->unframed++;
    bool ended = direct_call_run(game, call, in->self, in->origin, in->locals);
    game->unframed--;
    running->is_calling = false;
    if (LIKELY(ended)) {
        game->state.stack_top = top;
    }
    return ended;
}

OUT_OF_LINE static bool do_framed_call(const statement *line, scope *in, frame *running) {
    faro_game *game = in->game;
    const action *called = line->action;
    running->value_top = game->state.stack_top;
    frame *opened = action_open(game, called, running->self, running->origin);
    if (UNLIKELY(!opened)) {
        return false;
    }
    faro_value *values = frame_values(game, opened);
    evaluate_arguments(line, in, values);
    return action_start(game, opened, called, values, line[1].type == DO_KEEP);
}

HOT_INLINE bool do_action(const statement *line, scope *in, frame *running) {
    if (line->direct && !in->game->state.attention && handler_has_depth_left(in->game)) {
        return do_direct_call(line->direct, in, running);
    }
    return do_framed_call(line, in, running);
}

/* Over several targets or rounds, numbers add up, lists join, and otherwise the last that there
 * was stays. */
static faro_value accumulate(faro_game *game, value_type type, faro_value total, faro_value next) {
    if (!total || !next) {
        return total ? total : next;
    }
    if (!type.list) {
        return type.base == FARO_TYPE_NUMBER ? number_add(total, next) : next;
    }
    int count = list_count(total) + list_count(next);
    faro_value *items = stack_reserve(game, count);
    if (!items) {
        return 0;
    }
    memcpy(items, list_items(game, total), (size_t)list_count(total) * sizeof *items);
    memcpy(items + list_count(total), list_items(game, next),
           (size_t)list_count(next) * sizeof *items);
    return stack_close_list(game, items, count);
}

OUT_OF_LINE static void do_keep(const statement *line, scope *in) {
    const signature *results = &line->action->results;
    for (int i = 0; i < results->count; i++) {
        faro_value *kept = &in->locals[line->slot + i];
        *kept = accumulate(in->game, results->items[i].type, *kept, in->game->state.results[i]);
    }
}

HOT_INLINE void do_write(const statement *line, scope *in) {
    faro_game *game = in->game;
    entity *of = entity_at(game, evaluate(line->subject, in));
    faro_value value = evaluate(line->value, in);
    if (line->type == DO_ADD) {
        value = number_add(entity_base(game, of, line->stat), value);
    }
    if (spend_step(game) && entity_exists(of)) {
        stat_write(game, of, line->stat, value);
    }
}

/* The fields are evaluated whoever listens, if any of them rolls dice or could fault. */
HOT_INLINE void do_emit(const statement *line, scope *in, frame *running) {
    faro_game *game = in->game;
    if (!spend_step(game) || (line->is_simple && !signal_is_heard(game, line->signal))) {
        return;
    }
    faro_value fields[FARO_MAX_FIELDS] = {0};
    running->value_top = game->state.stack_top;
    evaluate_arguments(line, in, fields);
    faro_value only = line->subject ? evaluate(line->subject, in) : 0;
    signal_deliver(game, line->signal, fields, line->subject ? &only : NULL);
}

OUT_OF_LINE static void do_run(const statement *line, scope *in, frame *running) {
    faro_game *game = in->game;
    faro_value arguments[FARO_MAX_FIELDS] = {0};
    running->value_top = game->state.stack_top;
    faro_value subject = evaluate(line->subject, in);
    /* A nested definition has no entity of its own. */
    bool is_nested = line->subject->type.base == FARO_TYPE_DEFINITION;
    const entity *of = is_nested ? entity_root_owner(game, in->self) : entity_at(game, subject);
    evaluate_arguments(line, in, arguments);
    const field_value *given = definition_field(is_nested ? definition_at(game->content, subject)
                                                          : entity_definition(game, of),
                                                line->field);
    if (spend_step(game) && given->count) {
        (void)enqueue_script(game, given->script, of, of, arguments);
    }
}

/* The effect's values are the locals and stats that its script uses, as they are now. */
OUT_OF_LINE static void do_schedule(const statement *line, scope *in) {
    faro_game *game = in->game;
    const core_names *core = &game->content->core;
    entity *effect = spend_step(game) ? entity_allocate(game, line->effect, 1) : NULL;
    if (!effect) {
        return;
    }
    entity_store(game, effect, core->source, in->self->handle);
    for (int i = 0; i < line->count; i++) {
        entity_store(game, effect, line->effect->values[i], evaluate(line->arguments[i], in));
    }
    entity *host = entity_root_owner(game, in->self);
    if (line->effect->deferred) {
        effect->owner = entity_is_player(game, host) ? entity_index(host) : effect->owner;
        place_insert(game, effect, (uint16_t)core->queue->first_place, 0);
    } else if (entity_exists(host)) {
        entity_attach(game, effect, host);
    } else {
        entity_retire(game, effect);
    }
}

OUT_OF_LINE static void do_become(scope *in, frame *running) {
    faro_game *game = in->game;
    entity *source = entity_at(game, entity_base(game, in->origin, game->content->core.source));
    if (source->handle) {
        in->self = source;
        running->self = entity_index(source);
        game->cause = running->self;
    }
}

HOT_INLINE void do_spend(scope *in) {
    if (entity_exists(in->origin)) {
        entity_remove(in->game, in->origin);
    }
}

OUT_OF_LINE static int do_branch(const statement *line, scope *in) {
    faro_number weights[MAX_BRANCHES];
    evaluate_arguments(line, in, weights);
    faro_game *game = in->game;
    int branch = game->dice == DICE_STEERED
                     ? steer_weighted(game->search, weights, line->count)
                     : faro_rng_weighted(&game->streams[line->slot], weights, line->count);
    return branch < 0 ? line->jump : line->jumps[branch];
}

HOT_INLINE void do_cue(const statement *line, scope *in) {
    if (in->game->observer) {
        cue_give(line, in);
    }
}

bool script_run(faro_game *game, frame *running) {
    const statement *first = game->content->scripts[running->script]->statements;
    scope in = frame_scope(game, running);
    for (;;) {
        const statement *line = first + running->step;
        if (UNLIKELY(game->state.attention) && line->type != DO_KEEP) {
            verdict next = attend(game, running);
            if (next != GO_ON) {
                return next == STOP;
            }
        }
        running->step++;
        switch (line->type) {
        case DO_END:
            return true;
        case DO_ACTION:
            if (!do_action(line, &in, running)) {
                return false;
            }
            break;
        case DO_KEEP:
            do_keep(line, &in);
            break;
        case DO_LET:
            in.locals[line->slot] = evaluate(line->value, &in);
            break;
        case DO_SET:
        case DO_ADD:
            do_write(line, &in);
            break;
        case DO_EMIT:
            do_emit(line, &in, running);
            if (running->first_child) {
                return false;
            }
            break;
        case DO_RUN:
            do_run(line, &in, running);
            return false;
        case DO_SCHEDULE:
            do_schedule(line, &in);
            break;
        case DO_CUE:
            do_cue(line, &in);
            break;
        case DO_BECOME:
            do_become(&in, running);
            break;
        case DO_SPEND:
            do_spend(&in);
            break;
        case DO_JUMP:
            running->step = (uint32_t)line->jump;
            break;
        case DO_JUMP_UNLESS:
            running->step = evaluate(line->value, &in) ? running->step : (uint32_t)line->jump;
            break;
        case DO_BRANCH:
            running->step = (uint32_t)do_branch(line, &in);
            break;
        case DO_LOOP:
            loop_begin(line, &in);
            running->step = (uint32_t)line->jump;
            break;
        case DO_REPEAT_NEXT:
            running->step = repeat_next(line, &in) ? (uint32_t)line->jump : running->step;
            break;
        case DO_EACH_NEXT:
            running->step = each_next(line, &in) ? (uint32_t)line->jump : running->step;
            break;
        }
    }
}
