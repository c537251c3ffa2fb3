/* Outlines: what a script would do, read from the game as it is. Unlike a preview it resolves
 * nothing and needs no copy, so rules can ask for one in the middle of a move. */
#include <string.h>

#include "core/action_handler.h"
#include "core/interceptors.h"
#include "core/script.h"

enum { MAX_DEPTH = 8, MAX_STATEMENTS = 20000 };

typedef struct walk {
    faro_game *game;
    faro_id wanted;
    faro_outline found;
    int statements_left;
} walk;

static void walk_script(walk *along, frame *running, int depth);

static void walk_action(walk *along, const statement *line, scope *in, int depth) {
    faro_game *game = along->game;
    const action *of = line->action;
    bool is_wanted = of->entry.id == along->wanted;
    if (!is_wanted && (!of->body || depth == MAX_DEPTH)) {
        return;
    }
    frame *opened =
        frame_open(game, of->slot_count, entity_index(in->self), entity_index(in->origin));
    if (!opened) {
        return;
    }
    faro_value *values = frame_values(game, opened);
    memset(values, 0, (size_t)of->slot_count * sizeof *values);
    evaluate_arguments(line, in, values);
    opened->action = (uint32_t)of->entry.id;
    opened->stage = STAGE_NEW;
    game->state.current = (uint16_t)(opened - game->frames);
    bool happens = intercept(game, of, values, false);
    along->found.count += is_wanted;
    if (happens && is_wanted && of->amount >= 0) {
        along->found.total = number_add(along->found.total, number_max(values[of->amount], 0));
    } else if (happens && !is_wanted) {
        opened->script = of->body->id;
        walk_script(along, opened, depth + 1);
    }
    game->state.frame_top = game->state.current;
    game->state.current = opened->parent;
    game->state.stack_top = opened->values;
}

/* The statement that comes after one that is no action. A weighted branch is not followed. */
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

static void walk_field(walk *along, const script *code, const entity *self,
                       const faro_value *arguments) {
    faro_game *game = along->game;
    game->state.current = 0;
    game->cause = entity_index(self);
    frame *opened = frame_open(game, code->slot_count, game->cause, game->cause);
    if (!opened) {
        return;
    }
    for (int i = 0; i < code->parameter_count; i++) {
        frame_values(game, opened)[i] = arguments[i];
    }
    opened->script = code->id;
    game->state.current = (uint16_t)(opened - game->frames);
    walk_script(along, opened, 0);
}

faro_outline faro_outline_script(const faro_game *game, faro_entity self, faro_id definition_id,
                                 faro_id field_id, const faro_value *arguments, faro_id action_id) {
    const field *part = field_at(game->content, field_id);
    const field_value *given = definition_field(definition_at(game->content, definition_id), part);
    walk along = {state_borrow(game), action_id, {0}, MAX_STATEMENTS};
    if (part->form != FIELD_SCRIPT || !given->count || !faro_entity_exists(game, self) ||
        game->is_outlining) {
        return along.found;
    }
    reading before = reading_begin(along.game);
    along.game->is_outlining = true;
    walk_field(&along, given->script, entity_at(game, self), arguments);
    along.game->is_outlining = false;
    reading_end(along.game, before);
    return along.found;
}
