#include "core/preview.h"

#include <string.h>

#include "core/action_handler.h"
#include "core/interceptors.h"
#include "core/script.h"

enum { MAX_DEPTH = 8, MAX_STATEMENTS = 20000 };

typedef struct walk {
    faro_game *game;
    previews *found;
    int statements_left;
    const statement *wanted;
} walk;

static bool is_alike(const faro_preview *left, const faro_preview *right) {
    return left->action == right->action && left->target == right->target &&
           left->definition == right->definition && left->low == right->low &&
           left->cancelled == right->cancelled;
}

static void note(previews *found, const statement *line, faro_preview seen) {
    for (int i = found->count - 1; i >= 0; i--) {
        if (found->lines[i] == line && is_alike(&found->items[i], &seen)) {
            found->items[i].times++;
            return;
        }
    }
    if (found->count < MAX_PREVIEWS) {
        found->lines[found->count] = line;
        found->items[found->count++] = seen;
    }
}

static faro_value first_argument(const faro_game *game, const action *of, const faro_value *values,
                                 faro_type type) {
    for (int i = 0; i < of->parameters.count; i++) {
        value_type declared = of->parameters.items[i].type;
        if (declared.base == type) {
            return declared.list && values[i] ? *list_items(game, values[i]) : values[i];
        }
    }
    return 0;
}

static void walk_script(walk *along, frame *running, int depth);

static void walk_action(walk *along, const statement *line, scope *in, int depth) {
    faro_game *game = along->game;
    const action *of = line->action;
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
    faro_preview seen = {.action = of->entry.id, .times = 1};
    seen.base = of->amount >= 0 ? values[of->amount] : 0;
    seen.cancelled = !intercept(game, of, values, false);
    seen.low = of->amount >= 0 ? values[of->amount] : 0;
    seen.low = seen.base >= 0 ? number_max(seen.low, 0) : seen.low;
    seen.high = seen.low;
    seen.target = first_argument(game, of, values, FARO_TYPE_ENTITY);
    seen.definition = (faro_id)first_argument(game, of, values, FARO_TYPE_DEFINITION);
    note(along->found, line, seen);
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

/* Steers into the branch or the repeat that holds the wanted statement. */
static int steer_towards(const statement *first, int wanted, scope *in, int next) {
    const statement *line = first + next - 1;
    int step = steer(line, in, next);
    if (wanted < next || wanted >= step) {
        return step;
    }
    if (line->type == DO_LOOP && first[step].type == DO_REPEAT_NEXT) {
        in->locals[line->slot + LOOP_LEFT] = FARO_ONE;
    }
    return line->type == DO_JUMP || line->type == DO_JUMP_UNLESS ? next : step;
}

static void walk_script(walk *along, frame *running, int depth) {
    faro_game *game = along->game;
    const statement *first = game->content->scripts[running->script]->statements;
    scope in = {.game = game,
                .locals = frame_values(game, running),
                .self = &game->entities[running->self],
                .origin = &game->entities[running->origin]};
    int wanted = along->wanted && !depth ? (int)(along->wanted - first) : -1;
    running->stage = STAGE_SCRIPT;
    while (first[running->step].type != DO_END && along->statements_left-- > 0 && !faulted(game)) {
        const statement *line = first + running->step++;
        if (line->type == DO_ACTION) {
            walk_action(along, line, &in, depth);
        } else {
            running->step = (uint32_t)steer_towards(first, wanted, &in, (int)running->step);
        }
    }
}

static void walk_with_dice(faro_game *game, const field *part, const script *code, entity *self,
                           faro_entity target, const statement *wanted, dice luck,
                           previews *found) {
    walk along = {game, found, MAX_STATEMENTS, wanted};
    reading before = reading_begin(game);
    game->dice = luck;
    found->count = 0;
    game->state.current = 0;
    game->cause = entity_index(self);
    frame *opened = frame_open(game, code->slot_count, entity_index(self), entity_index(self));
    if (opened) {
        faro_value *values = frame_values(game, opened);
        for (int i = 0; i < part->parameters.count; i++) {
            values[i] = strcmp(part->parameters.items[i].info.name, "target") != 0 ? 0 : target;
        }
        opened->script = code->id;
        game->state.current = (uint16_t)(opened - game->frames);
        walk_script(&along, opened, 0);
    }
    reading_end(game, before);
}

void preview_script(faro_game *game, const field *part, const script *code, entity *self,
                    faro_entity target, const statement *wanted, previews *found) {
    previews lucky;
    walk_with_dice(game, part, code, self, target, wanted, DICE_LOW, found);
    walk_with_dice(game, part, code, self, target, wanted, DICE_HIGH, &lucky);
    for (int i = 0; i < found->count; i++) {
        faro_preview *seen = &found->items[i];
        for (int j = 0; j < lucky.count; j++) {
            bool twin =
                j == i || (found->count != lucky.count && lucky.items[j].target == seen->target);
            if (twin && lucky.lines[j] == found->lines[i]) {
                seen->low = number_min(seen->low, lucky.items[j].low);
                seen->high = number_max(seen->high, lucky.items[j].low);
            }
        }
    }
}

int faro_game_preview(const faro_game *game, faro_entity self, faro_id definition_id,
                      faro_id field_id, faro_entity target, faro_preview *previews_out,
                      int capacity) {
    const field *part = field_at(game->content, field_id);
    const field_value *given = definition_field(definition_at(game->content, definition_id), part);
    if (part->form != FIELD_SCRIPT || !given->count || !faro_entity_exists(game, self)) {
        return 0;
    }
    previews found;
    preview_script(state_borrow(game), part, given->script, entity_at(game, self), target, NULL,
                   &found);
    int count = 0;
    for (; count < found.count && count < capacity; count++) {
        previews_out[count] = found.items[count];
    }
    return count;
}
