#include "core/estimate.h"

#include "core/action_start.h"
#include "core/script.h"

enum { MAX_DEPTH = 8, MAX_STATEMENTS = 20000 };

typedef struct walk {
    faro_game *game;
    faro_preview *previews;
    int capacity;
    int count;
    int statements_left;
} walk;

static void note(walk *along, faro_preview seen) {
    faro_preview *each = along->previews;
    const faro_preview *end = each + along->count;
    while (each < end && (each->action != seen.action || each->target != seen.target ||
                          !previews_are_alike(each, &seen))) {
        each++;
    }
    if (each == end) {
        if (along->count >= along->capacity) {
            return;
        }
        *each = seen;
        along->count++;
    }
    each->least_times = ++each->times;
}

static void walk_script(walk *along, frame *running, int depth);

static void walk_action(walk *along, const statement *line, scope *in, int depth) {
    faro_game *game = along->game;
    const action *of = line->action;
    frame *opened = action_open(game, of, entity_index(in->self), entity_index(in->origin));
    if (!opened) {
        return;
    }
    faro_value *values = frame_values(game, opened);
    evaluate_arguments(line, in, values);
    opened->stage = STAGE_NEW;
    game->state.current = (uint16_t)(opened - game->frames);
    faro_preview seen = {.base = action_amount(of, values), .certainty = FARO_SEARCHED};
    seen.cancelled = !intercept(game, of, values, false);
    preview_fill(&seen, game, of, values);
    note(along, seen);
    if (of->body && !seen.cancelled && depth < MAX_DEPTH) {
        opened->script = of->body->id;
        walk_script(along, opened, depth + 1);
    }
    game->state.frame_top = game->state.current;
    game->state.current = opened->parent;
    game->state.stack_top = opened->values;
}

/* The next statement after one that only steers. A weighted branch is not followed. */
static int steer(const statement *line, scope *in, int next) {
    switch (line->type) {
    case DO_LET:
        in->locals[line->slot] = evaluate(line->value, in);
        return next;
    case DO_JUMP_UNLESS:
        return evaluate(line->value, in) ? next : line->jump;
    case DO_LOOP:
        loop_begin(line, in);
        return line->jump;
    case DO_REPEAT_NEXT:
        return repeat_next(line, in) ? line->jump : next;
    case DO_EACH_NEXT:
        return each_next(line, in) ? line->jump : next;
    case DO_JUMP:
    case DO_BRANCH:
        return line->jump;
    default:
        return next;
    }
}

static void walk_script(walk *along, frame *running, int depth) {
    faro_game *game = along->game;
    const statement *first = game->content->scripts[running->script]->statements;
    scope in = frame_scope(game, running);
    running->stage = STAGE_SCRIPT;
    while (first[running->step].type != DO_END && along->statements_left-- > 0 && !faulted(game)) {
        const statement *line = first + running->step++;
        if (line->type == DO_ACTION) {
            walk_action(along, line, &in, depth);
        } else {
            running->step = (uint32_t)steer(line, &in, (int)running->step);
        }
    }
}

/* Two scripts could estimate each other, so one sees no other. */
int estimate_script(const cue *wanted, faro_preview *previews, int capacity) {
    faro_game *game = state_borrow(wanted->game);
    if (game->rule_previews) {
        return 0;
    }
    walk along = {game, previews, capacity, 0, MAX_STATEMENTS};
    reading before = reading_begin(game);
    game->rule_previews = true;
    game->state.current = 0;
    game->cause = entity_index(wanted->self);
    frame *opened = frame_open(game, wanted->script->slot_count, game->cause, game->cause);
    if (opened) {
        cue_arguments(wanted, frame_values(game, opened));
        opened->script = wanted->script->id;
        game->state.current = (uint16_t)(opened - game->frames);
        walk_script(&along, opened, 0);
    }
    game->rule_previews = false;
    reading_end(game, before);
    return along.count;
}
