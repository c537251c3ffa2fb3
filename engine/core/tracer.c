/* Follows the action handler of a traced game, and adds what it is about to do to the tree. */
#include "core/tracer.h"

#include <string.h>

#include "core/action_start.h"
#include "core/recompute.h"
#include "core/script.h"
#include "core/signal_bus.h"

void tracer_arm(faro_game *game) {
    game->state.attention |= ATTEND_TRACER;
    game->unframed = MAX_INLINE_FRAMES;
    game->observer->trace->starts_afresh = true;
}

static const char *entity_text(faro_trace *trace, uint16_t index) {
    return index ? trace_text(trace, FARO_TYPE_ENTITY, trace->game->entities[index].handle) : "";
}

/* The statement that a frame has come to, if it is of that type. */
static const statement *last_statement(const faro_game *game, const frame *of,
                                       statement_type type) {
    if (of->stage != STAGE_SCRIPT || !of->step) {
        return NULL;
    }
    const statement *line = game->content->scripts[of->script]->statements + of->step - 1;
    return line->type == type ? line : NULL;
}

static void place_at(faro_trace *trace, faro_trace_node *node, int parent, const statement *line) {
    node->definition = trace->items[parent].code_of;
    node->file = line->file;
    node->line = line->line;
}

/* ---- Interceptors ---- */

typedef struct interception_note {
    faro_trace *trace;
    const action *action;
    int item;
} interception_note;

static void add_interceptor(const match *applied, const faro_value *before, const faro_value *after,
                            void *user) {
    const interception_note *about = user;
    faro_trace *trace = about->trace;
    const ability *rule = applied->ability;
    const signature *parameters = &about->action->parameters;
    bool cancels = rule->phase == PHASE_CANCEL;
    int item = trace_add_node(
        trace, about->item,
        (faro_trace_node){.type = FARO_TRACE_INTERCEPTOR,
                          .outcome = cancels ? FARO_TRACE_CANCELLED : FARO_TRACE_DONE,
                          .name = trace_name_ability(trace->game->content, rule),
                          .entity = entity_text(trace, entity_index(applied->self)),
                          .definition = (faro_id)applied->origin->definition,
                          .file = rule->file,
                          .line = rule->line});
    trace_reserve_fields(trace, item, parameters->count);
    for (int i = 0; rule->phase < PHASE_CANCEL && i < parameters->count; i++) {
        const faro_parameter_info *each = &parameters->items[i].info;
        bool is_written =
            rule->phase == PHASE_CHANGE ? rule->changes[i] != NULL : i == about->action->amount;
        faro_trace_field *change =
            is_written ? trace_add_field(trace, item, each->name, each->type, after[i]) : NULL;
        if (change) {
            change->before = trace_text(trace, each->type, before[i]);
        }
    }
}

/* The pure part of the interceptors is run once more, as a read, just before the real one. */
static faro_trace_outcome add_interceptors(faro_trace *trace, uint16_t index, int item) {
    faro_game *game = trace->game;
    const frame *starting = &game->frames[index];
    const action *of = action_at(game->content, starting->action);
    faro_value arguments[FARO_MAX_FIELDS] = {0};
    memcpy(arguments, frame_values(game, starting),
           (size_t)of->parameters.count * sizeof *arguments);
    bool goes_on = true;
    if (all_present(game, of, arguments) && is_intercepted(game, of)) {
        reading before = reading_begin(game);
        game->state.current = index;
        game->cause = starting->self;
        goes_on = intercept_explain(game, of, arguments, add_interceptor,
                                    &(interception_note){trace, of, item});
        reading_end(game, before);
    }
    if (!goes_on) {
        return FARO_TRACE_CANCELLED;
    }
    return all_present(game, of, arguments) ? FARO_TRACE_DONE : FARO_TRACE_MISSED;
}

/* ---- Frames ---- */

static int add_action(faro_trace *trace, uint16_t index, int parent, faro_trace_node node) {
    const faro_game *game = trace->game;
    const frame *entered = &game->frames[index];
    const action *of = action_at(game->content, entered->action);
    const statement *line = last_statement(game, &game->frames[entered->parent], DO_ACTION);
    node.type = FARO_TRACE_ACTION;
    node.name = of->entry.name;
    if (line && line->action == of) {
        place_at(trace, &node, parent, line);
    }
    trace->involved[FARO_ACTION][of->entry.id] = true;
    int item = trace_add_node(trace, parent, node);
    trace_reserve_fields(trace, item, of->parameters.count + of->results.count);
    for (int i = 0; i < of->parameters.count; i++) {
        const faro_parameter_info *each = &of->parameters.items[i].info;
        /* The body of an action that waits may have reused what its lists lay on. */
        if (entered->stage == STAGE_NEW || !(each->type & FARO_TYPE_LIST)) {
            (void)trace_add_field(trace, item, each->name, each->type,
                                  frame_values(game, entered)[i]);
        }
    }
    if (item && entered->stage == STAGE_NEW) {
        faro_trace_outcome outcome = add_interceptors(trace, index, item);
        trace->items[item].node.outcome = outcome;
    }
    return item;
}

/* The ability whose script it is, or NULL. Its hook may be gone by now. */
static const ability *ability_of(const faro_game *game, const frame *running) {
    const definition *of = entity_definition(game, &game->entities[running->origin]);
    for (int i = 0; running->hook && i < of->ability_count; i++) {
        if (of->abilities[i]->script == game->content->scripts[running->script]) {
            return of->abilities[i];
        }
    }
    return NULL;
}

static int add_script(faro_trace *trace, uint16_t index, int parent, faro_trace_node node) {
    const faro_game *game = trace->game;
    const frame *entered = &game->frames[index];
    const entity *origin = &game->entities[entered->origin];
    const script *code = game->content->scripts[entered->script];
    const ability *rule = ability_of(game, entered);
    node.type = rule && rule->type == LISTENER ? FARO_TRACE_LISTENER : FARO_TRACE_SCRIPT;
    node.file = rule ? rule->file : code->statements->file;
    node.line = rule ? rule->line : code->statements->line;
    if (rule) {
        node.name = trace_name_ability(game->content, rule);
        node.definition = (faro_id)origin->definition;
    } else if (!trace_name_script(trace, code, origin, &node)) {
        return parent;
    }
    int heard = trace->frames[index].heard;
    int item = trace_add_node(trace, heard ? heard : parent, node);
    if (item) {
        trace->items[item].code_of = node.definition;
    }
    return item;
}

static void add_frame(faro_trace *trace, uint16_t index, faro_trace_outcome outcome) {
    const frame *entered = &trace->game->frames[index];
    int parent = trace->frames[entered->parent].item;
    faro_trace_node node = {.outcome = outcome, .entity = entity_text(trace, entered->self)};
    int item = (entered->action ? add_action : add_script)(trace, index, parent, node);
    trace->frames[index] = (traced_frame){.item = item};
}

/* The frames that a choice has held up, outermost first. Until its turn, each one's `item` is the
 * next frame on the way in. */
static void add_waiting_frames(faro_trace *trace) {
    const faro_game *game = trace->game;
    uint16_t inner = 0;
    for (uint16_t index = game->state.current; index; index = game->frames[index].parent) {
        trace->frames[index].item = inner;
        inner = index;
    }
    while (inner) {
        uint16_t next = (uint16_t)trace->frames[inner].item;
        add_frame(trace, inner, FARO_TRACE_RESUMED);
        inner = next;
    }
}

/* The listeners of a signal get their frames straight after it. */
static void find_listeners(faro_trace *trace) {
    const faro_game *game = trace->game;
    for (int i = trace->first_listener; trace->last_signal && i < game->state.frame_top; i++) {
        const ability *rule = ability_of(game, &game->frames[i]);
        if (rule && rule->channel == trace->signal_channel) {
            trace->frames[i].heard = trace->last_signal;
        }
    }
    trace->last_signal = 0;
}

/* The game's trace, brought up to date. NULL while the game plays its history again, and if there
 * was no memory for a root. */
static faro_trace *trace_of(const faro_game *game) {
    faro_trace *trace = game->observer ? game->observer->trace : NULL;
    if (!trace || !trace->count) {
        return NULL;
    }
    if (trace->starts_afresh) {
        trace->starts_afresh = false;
        trace_restart(trace);
        add_waiting_frames(trace);
    }
    find_listeners(trace);
    return trace;
}

/* A frame that is no longer the running one has ended, and left its results in the state. */
static void add_results(faro_trace *trace) {
    const action *ended = trace->game->state.current == trace->last_run ? NULL : trace->awaited;
    int item = trace->frames[trace->last_run].item;
    for (int i = 0; ended && i < ended->results.count; i++) {
        const faro_parameter_info *each = &ended->results.items[i].info;
        faro_trace_field *result =
            trace_add_field(trace, item, each->name, each->type, trace->game->state.results[i]);
        if (result) {
            result->is_result = true;
        }
    }
    trace->awaited = NULL;
}

bool tracer_attend(faro_game *game) {
    if (game->state.attention & (ATTEND_FAULT | ATTEND_CHOICE)) {
        return false;
    }
    faro_trace *trace = trace_of(game);
    if (!trace) {
        return true;
    }
    add_results(trace);
    uint16_t index = game->state.current;
    if (game->frames[index].action) {
        /* So that a change of a stat comes under the action that made it. */
        recompute_observe(game);
    }
    while (game->frames[index].first_child) {
        index = game->frames[index].first_child;
        add_frame(trace, index, FARO_TRACE_DONE);
    }
    trace->last_run = index;
    trace->awaited = action_at(game->content, game->frames[index].action);
    return true;
}

bool tracer_attend_statement(faro_game *game, frame *running) {
    const statement *line = game->content->scripts[running->script]->statements + running->step;
    if (line->type != DO_ACTION) {
        return true;
    }
    scope in = frame_scope(game, running);
    frame *opened = statement_open_action(line, &in, running);
    if (opened) {
        frame_add_to_queue(game, opened);
    }
    return false;
}

/* The "emit" that raises a signal, or the "set" or "add" that has changed a stat; else NULL. */
static const statement *statement_behind(faro_game *game, const signal_rule *signal,
                                         const faro_value *fields) {
    const frame *running = running_frame(game);
    if (signal != game->content->core.stat_changed) {
        const statement *line = last_statement(game, running, DO_EMIT);
        return line && line->signal == signal ? line : NULL;
    }
    const statement *line = last_statement(game, running, DO_SET);
    line = line ? line : last_statement(game, running, DO_ADD);
    return line && line->stat == stat_at(game->content, fields[1]) ? line : NULL;
}

void tracer_note_signal(faro_game *game, const signal_rule *signal, const faro_value *fields) {
    faro_trace *trace = trace_of(game);
    if (!trace || signal == game->content->core.cue) {
        return;
    }
    int parent = trace->frames[game->state.current].item;
    const statement *line = statement_behind(game, signal, fields);
    faro_trace_node node = {.type = FARO_TRACE_SIGNAL,
                            .name = signal->entry.name,
                            .entity = entity_text(trace, game->cause)};
    if (line) {
        place_at(trace, &node, parent, line);
    }
    int item = trace_add_node(trace, parent, node);
    trace_reserve_fields(trace, item, signal->fields.count);
    for (int i = 0; i < signal->fields.count; i++) {
        (void)trace_add_field(trace, item, signal->fields.items[i].info.name,
                              signal_field_type(game, signal, fields, i), fields[i]);
    }
    trace->involved[FARO_SIGNAL][signal->entry.id] = true;
    trace->last_signal = item;
    trace->signal_channel = signal->channel;
    trace->first_listener = game->state.frame_top;
}
