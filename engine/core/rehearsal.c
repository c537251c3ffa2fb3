#include "core/rehearsal.h"

#include <string.h>

#include "core/action_start.h"
#include "core/choice.h"
#include "core/scenes.h"
#include "core/script.h"
#include "core/visibility.h"

/* Far below a move's budget, since a window asks for many previews at once. */
enum { TRIAL_STEPS = 10000, TOTAL_STEPS = 60000, WORK_PER_STEP = 32, ENTITIES_PER_STEP = 32 };

static rehearsal *rehearsal_of(const faro_game *copy) {
    return (rehearsal *)copy->search;
}

bool frame_runs(const faro_game *game, const frame *running, const script *code, faro_entity self) {
    return running->script == code->id && game->entities[running->self].handle == self;
}

const frame *frame_outermost(const faro_game *game, const frame *running) {
    while (running->action && running->stage == STAGE_SCRIPT) {
        running = &game->frames[running->parent];
    }
    return running;
}

faro_certainty rehearsal_certainty(const rehearsal *of) {
    if (of->faults) {
        return FARO_UNKNOWN;
    }
    return of->search.is_partial ? FARO_SEARCHED : FARO_EXACT;
}

void rehearsal_note_reading(faro_game *copy, faro_value place_index) {
    secrets_note_reading(&rehearsal_of(copy)->hidden, place_index);
}

/* ---- Actions ---- */

/* Stops an action between its interceptors and its work, where the queue then takes it up. */
static void begin_action(faro_game *copy, frame *running, const statement *line, scope *in) {
    const action *called = line->action;
    frame *opened = statement_open_action(line, in, running);
    if (!opened) {
        return;
    }
    faro_value *values = frame_values(copy, opened);
    copy->state.current = (uint16_t)(opened - copy->frames);
    opened->value_top = copy->state.stack_top;
    sighting seen = {
        running, line, {.base = action_amount(called, values)}, !all_present(copy, called, values)};
    bool goes_on = action_prepare(copy, called, values) != STAGE_ENDED;
    seen.preview.cancelled = seen.misses ? !intercept(copy, called, values, false) : !goes_on;
    preview_fill(&seen.preview, copy, called, values);
    rehearsal *of = rehearsal_of(copy);
    /* What the copy has created has no handle in the real game. */
    seen.preview.target = entity_at(of->cue.game, seen.preview.target)->handle;
    if (of->watcher->action && !faulted(copy)) {
        of->watcher->action(of, &seen);
    }
    opened->stage = goes_on ? STAGE_READY : STAGE_ENDED;
    copy->state.current = opened->parent;
    frame_add_to_queue(copy, opened);
    of->trial.has_acted = true;
}

/* ---- Overruling what would skip a statement ---- */

/* The index of a statement in a script, or -1. */
static int index_in(const statement *first, const statement *wanted) {
    for (const statement *line = first; line->type != DO_END; line++) {
        if (line == wanted) {
            return (int)(line - first);
        }
    }
    return -1;
}

/* Where a statement has to jump for the script to come to a later one, or 0 if it has no say. */
static int way_towards(const statement *first, int from, int wanted) {
    const statement *line = first + from;
    if (line->type == DO_JUMP_UNLESS) {
        const statement *last = first + line->jump - 1;
        if (wanted < line->jump) {
            return from + 1;
        }
        return last->type == DO_JUMP && wanted < last->jump ? line->jump : 0;
    }
    int way = 0;
    for (int i = 0; line->type == DO_BRANCH && wanted < line->jump && i < line->count; i++) {
        way = line->jumps[i] <= wanted ? line->jumps[i] : way;
    }
    return way;
}

/* A loop that has no round gets one, whose item is 0. Returns whether it has jumped. */
static bool force_way(faro_game *copy, frame *running, scope *in, const text_site *site) {
    const statement *first = copy->content->scripts[running->script]->statements;
    int from = (int)running->step;
    const statement *line = first + from;
    int wanted = (int)number_max(index_in(first, site->line), index_in(first, site->inner));
    int way = wanted > from ? way_towards(first, from, wanted) : 0;
    if (line->type == DO_LOOP && wanted > from && wanted < line->jump) {
        running->step++;
        loop_begin(line, in);
        faro_value *slots = in->locals + line->slot;
        bool is_empty = first[line->jump].type == DO_EACH_NEXT ? !slots[LOOP_LEFT]
                                                               : slots[LOOP_LEFT] < FARO_ONE;
        slots[LOOP_ITEM] = is_empty ? 0 : slots[LOOP_ITEM];
        way = is_empty ? from + 1 : line->jump;
    }
    running->step = way ? (uint32_t)way : running->step;
    return way != 0;
}

/* ---- Trials ---- */

static bool stop(faro_game *copy) {
    rehearsal_of(copy)->has_stopped |= !faulted(copy);
    copy->state.attention |= ATTEND_FAULT;
    copy->waiting = true;
    return false;
}

bool rehearsal_attend(faro_game *copy, frame *running) {
    rehearsal *of = rehearsal_of(copy);
    const script *code = copy->content->scripts[running->script];
    const statement *line = code->statements + running->step;
    scope in = frame_scope(copy, running);
    of->trial.reaches_script |= frame_runs(copy, running, of->cue.script, of->cue.self->handle);
    /* What a scene does next is no longer the script's doing. */
    if (faulted(copy) || (code->of_scene && !running->action) ||
        (of->watcher->statement && !of->watcher->statement(of, &in, running, line))) {
        return stop(copy);
    }
    if (line->type == DO_ACTION) {
        begin_action(copy, running, line, &in);
        return false;
    }
    return !of->cue.forced || !force_way(copy, running, &in, of->cue.forced);
}

static int64_t steps_for_trial(const faro_game *copy) {
    return number_min(TRIAL_STEPS, copy->content->limits.steps);
}

/* Whatever is under way in the real game, such as a card that waits for a choice, is dropped. */
static void prepare_copy(rehearsal *of, faro_game *copy) {
    state_copy(copy, of->cue.game);
    state *now = &copy->state;
    now->attention = (now->attention & ATTEND_UNSETTLED) | ATTEND_REHEARSAL;
    now->transition = TRANSITION_NONE;
    now->choice = 0;
    now->current = 0;
    now->frame_top = 1;
    now->stack_top = 0;
    now->steps_left = steps_for_trial(copy);
    now->work_left = now->steps_left * WORK_PER_STEP;
    copy->frames[0] = (frame){.frame_top = 1, .stage = STAGE_ENDED};
    copy->culprit_count = 0;
    copy->waiting = false;
    copy->running = true;
    copy->dice = DICE_STEERED;
    copy->search = &of->search;
    secrets_deal(&of->hidden, copy);
}

static faro_entity subject_of_listener(const cue *wanted) {
    const faro_game *game = wanted->game;
    const definition *of = entity_definition(game, wanted->self);
    for (int i = 0; i < of->ability_count; i++) {
        const ability *each = of->abilities[i];
        for (faro_id id = 1; each->script == wanted->script && each->reach <= REACH_OWNER &&
                             id < game->content->names.counts[FARO_SIGNAL];
             id++) {
            const signal_rule *signal = signal_at(game->content, id);
            if (signal->channel == each->channel && signal->has_subject) {
                return each->reach == REACH_SELF ? wanted->self->handle
                                                 : game->entities[wanted->self->owner].handle;
            }
        }
    }
    return 0;
}

static void cue_arguments(const cue *wanted, faro_value *arguments) {
    for (int i = 0; i < wanted->script->parameter_count; i++) {
        if (wanted->field) {
            arguments[i] = is_target(&wanted->field->parameters, i) ? wanted->target : 0;
        } else {
            arguments[i] = i == 0 ? subject_of_listener(wanted) : 0;
        }
    }
}

static void enqueue_cue(faro_game *copy, const cue *wanted) {
    const entity *self = entity_at(copy, wanted->self->handle);
    if (!wanted->is_direct) {
        const faro_value arguments[] = {self->handle, wanted->target};
        const entity *player = entity_player(copy, self);
        (void)enqueue_script(copy, wanted->field->preview, player, player, arguments);
        return;
    }
    faro_value arguments[FARO_MAX_FIELDS] = {0};
    cue_arguments(wanted, arguments);
    (void)enqueue_script(copy, wanted->script, self, self, arguments);
}

static void resolve(faro_game *copy) {
    scenes_advance(copy);
    while (copy->state.choice && !faulted(copy) && copy->move_count > 0 && spend_step(copy)) {
        choice_answer(copy, &copy->moves[steer_below(copy->search, (uint64_t)copy->move_count)]);
        scenes_advance(copy);
    }
}

trial_tally rehearsal_tally(const rehearsal *of) {
    const faro_game *copy = of->cue.game->spare;
    int64_t steps = steps_for_trial(copy);
    trial_tally tally = of->trial;
    tally.faults = faulted(copy) && !of->has_stopped;
    tally.ends_game = copy->state.over;
    tally.cost = steps - copy->state.steps_left +
                 (steps * WORK_PER_STEP - copy->state.work_left) / WORK_PER_STEP +
                 copy->state.entity_top / ENTITIES_PER_STEP;
    return tally;
}

static void play_trial(rehearsal *of) {
    faro_game *copy = of->cue.game->spare;
    prepare_copy(of, copy);
    of->has_stopped = false;
    of->trial = (trial_tally){0};
    if (of->watcher->begin && !faulted(copy)) {
        of->watcher->begin(of, copy);
    }
    if (of->cue.script && !faulted(copy)) {
        enqueue_cue(copy, &of->cue);
        resolve(copy);
    }
    if (of->watcher->end) {
        of->watcher->end(of);
    }
    of->trial = rehearsal_tally(of);
    secrets_note_use(&of->hidden, copy, of->cue.game);
}

static bool run_trial(dice_search *search) {
    rehearsal *of = (rehearsal *)search;
    of->trial_count++;
    if (!of->watcher->recall || !of->watcher->recall(of)) {
        play_trial(of);
    }
    of->has_acted |= of->trial.has_acted;
    of->reaches_script |= of->trial.reaches_script;
    of->ends_game |= of->trial.ends_game;
    of->faults |= of->trial.faults;
    of->steps_left -= of->trial.cost;
    search->is_partial |= of->steps_left <= 0 || search->trials_left <= 0;
    return !of->hidden.has_grown && !of->faults && of->steps_left > 0;
}

/* Whoever sees an entity can read its text. */
static uint8_t usual_audience(faro_game *game, const entity *self) {
    unsigned onlookers = entity_seen_by(game, self) & ((1U << faro_game_seat_count(game)) - 1);
    return (uint8_t)(onlookers | 1U << entity_player(game, self)->slot | 1U << game->state.mover);
}

void rehearse(rehearsal *of, cue wanted, const watcher *watching) {
    faro_game *game = state_borrow(wanted.game);
    assert(game->spare && !game->running);
    of->cue = wanted;
    of->watcher = watching;
    of->steps_left = TOTAL_STEPS;
    of->trial_count = 0;
    of->has_acted = of->reaches_script = of->ends_game = of->faults = false;
    secrets_find(&of->hidden, game,
                 wanted.audience ? *wanted.audience : usual_audience(game, wanted.self));
    search_begin(&of->search, run_trial);
    /* A secret that turns out to matter adds dice, so the search starts again. */
    do {
        of->hidden.has_grown = false;
        search_run(&of->search);
    } while (of->hidden.has_grown && !of->faults && of->steps_left > 0);
}
