/* Control, calls and dice. */
#include "core/expression.h"

#include <stdio.h>

#include "base/number.h"
#include "core/dice_search.h"
#include "core/fault.h"
#include "core/rng.h"

static faro_value constant(const expression *code, scope *in) {
    (void)in;
    return code->constant;
}

static faro_value local(const expression *code, scope *in) {
    return in->locals[code->constant];
}

static faro_value item(const expression *code, scope *in) {
    return code->op == OP_ITEM ? in->item : in->outer_item;
}

static faro_value choose(const expression *code, scope *in) {
    return evaluate_operand(code, evaluate_operand(code, 0, in) ? 1 : 2, in);
}

static faro_value both(const expression *code, scope *in) {
    return evaluate_operand(code, 0, in) && evaluate_operand(code, 1, in);
}

static faro_value either(const expression *code, scope *in) {
    return evaluate_operand(code, 0, in) || evaluate_operand(code, 1, in);
}

/* A fault in a read leaves no message, and the test needs one. */
static faro_value required(const expression *code, scope *in) {
    faro_game *game = in->game;
    faro_value found = evaluate_operand(code, 0, in);
    if (!found && !faulted(game)) {
        (void)snprintf(game->error, sizeof game->error, "%s", code->complaint);
        fault_raise(game, "%s", code->complaint);
    }
    return found;
}

faro_value evaluate_nested(const expression *code, scope *inner) {
    faro_game *game = inner->game;
    if (game->nesting >= MAX_NESTING) {
        fault_raise(game, "functions and formulas call each other more than %d deep", MAX_NESTING);
        return 0;
    }
    if (!spend_work(game, code->size)) {
        return 0;
    }
    game->nesting++;
    faro_value value = evaluate(code, inner);
    game->nesting--;
    return value;
}

/* Evaluates a formula as `self`. A definition that leaves it out gets the field's default. */
static faro_value evaluate_formula(faro_game *game, entity *self, const definition *of,
                                   const field *part) {
    const field_value *given = definition_field(of, part);
    const expression *code = given->count ? given->formula : part->fallback;
    if (!code || code->op == OP_CONSTANT) {
        return code ? code->constant : 0;
    }
    scope inner = scope_of(game, self);
    return evaluate_nested(code, &inner);
}

static faro_value formula(const expression *code, scope *in) {
    entity *of = entity_operand(code, 0, in);
    return evaluate_formula(in->game, of, entity_definition(in->game, of), code->field);
}

static faro_value player_formula(const expression *code, scope *in) {
    const definition *of = definition_at(in->game->content, evaluate_operand(code, 0, in));
    return of->entry.id
               ? evaluate_formula(in->game, entity_player(in->game, in->self), of, code->field)
               : 0;
}

static faro_value given(const expression *code, scope *in) {
    const definition *of = entity_definition(in->game, entity_operand(code, 0, in));
    return definition_field(of, code->field)->count != 0;
}

static faro_value call(const expression *code, scope *in) {
    faro_game *game = in->game;
    const function *called = code->function;
    uint32_t top = game->state.stack_top;
    faro_value arguments[FARO_MAX_FIELDS];
    for (int i = 0; i < code->count; i++) {
        arguments[i] = evaluate_operand(code, i, in);
    }
    faro_value value = 0;
    if (called->native) {
        faro_call request = {.values = arguments,
                             .ids = called->ids,
                             .cause = in->self->handle,
                             .user = called->user,
                             .links = called->links};
        value = called->native(game, &request);
    } else {
        scope inner = {.game = game, .locals = arguments, .self = in->self, .origin = in->origin};
        value = evaluate_nested(called->body, &inner);
    }
    if (!code->type.list) {
        game->state.stack_top = top;
    }
    return value;
}

HOT_CALL uint64_t roll_below(faro_game *game, const expression *code, uint64_t bound) {
    if (UNLIKELY(game->dice != DICE_ROLL)) {
        return game->dice == DICE_STEERED ? steer_below(game->search, bound) : 0;
    }
    return rng_below(&game->streams[code->constant], bound);
}

static faro_value random_whole(const expression *code, scope *in) {
    int64_t low = -number_to_whole(-evaluate_operand(code, 0, in));
    int64_t high = number_to_whole(evaluate_operand(code, 1, in));
    uint64_t roll = high > low ? roll_below(in->game, code, (uint64_t)(high - low) + 1) : 0;
    return number_from_whole(low + (int64_t)roll);
}

static faro_value chance(const expression *code, scope *in) {
    faro_number probability = evaluate_operand(code, 0, in);
    faro_game *game = in->game;
    if (probability <= 0 || probability >= FARO_ONE) {
        return probability > 0;
    }
    if (game->dice != DICE_ROLL) {
        return game->dice == DICE_STEERED && steer_below(game->search, 2);
    }
    return rng_below(&game->streams[code->constant], FARO_ONE) < (uint64_t)probability;
}

/* As against an action of its script. */
static bool is_listener_itself(const frame *running) {
    return running->hook && !running->is_calling;
}

static faro_value cause(const expression *code, scope *in) {
    (void)code;
    const faro_game *game = in->game;
    const frame *running = &game->frames[game->state.current];
    return game->entities[is_listener_itself(running) ? running->cause : game->cause].handle;
}

/* Of the action that is being intercepted, or that raised the signal being heard. It has the tags
 * of its statement, and those of whatever it is a part of, up to a listener. */
static faro_value tagged(const expression *code, scope *in) {
    const faro_game *game = in->game;
    faro_value word = evaluate_operand(code, 0, in);
    const frame *part = &game->frames[game->state.current];
    part = is_listener_itself(part) ? &game->frames[part->parent] : part;
    while (part != game->frames && !part->hook) {
        part = &game->frames[part->parent];
        if (part->stage != STAGE_SCRIPT || !part->step) {
            continue;
        }
        const statement *line = &game->content->scripts[part->script]->statements[part->step - 1];
        for (int i = 0; i < line->tag_count; i++) {
            if (line->tags[i] == word) {
                return true;
            }
        }
    }
    return false;
}

static faro_value scene_depth(const expression *code, scope *in) {
    (void)code;
    return number_from_whole(in->game->state.scene_depth);
}

static faro_value top_scene(const expression *code, scope *in) {
    (void)code;
    const state *now = &in->game->state;
    return now->scene_depth ? now->scenes[now->scene_depth - 1] : 0;
}

void expression_bind(expression *code) {
    static evaluator *const EVALUATORS[OP_COUNT_OF_OPERATIONS] = {
        [OP_CONSTANT] = constant, [OP_LOCAL] = local,
        [OP_ITEM] = item,         [OP_OUTER_ITEM] = item,
        [OP_IF] = choose,         [OP_AND] = both,
        [OP_OR] = either,         [OP_REQUIRED] = required,
        [OP_FORMULA] = formula,   [OP_GIVEN] = given,
        [OP_CALL] = call,         [OP_RANDOM] = random_whole,
        [OP_CHANCE] = chance,     [OP_CAUSE] = cause,
        [OP_TAGGED] = tagged,     [OP_SCENE_DEPTH] = scene_depth,
        [OP_SCENE] = top_scene,   [OP_PLAYER_FORMULA] = player_formula,
    };
    code->evaluate = EVALUATORS[code->op];
    if (!code->evaluate) {
        code->evaluate = arithmetic_evaluator(code);
    }
    if (!code->evaluate) {
        code->evaluate = entity_evaluator(code);
    }
    if (!code->evaluate) {
        code->evaluate = list_evaluator(code);
    }
    if (!code->evaluate) {
        code->evaluate = pattern_evaluator(code);
    }
}
