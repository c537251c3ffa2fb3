#include "core/interceptors.h"

#include <string.h>

#include "core/action_start.h"
#include "core/expression.h"

typedef struct interception {
    faro_game *game;
    const action *action;
    faro_value *arguments;
    bool rounded;
    bool cancelled;
} interception;

HOT_INLINE matches collect(const interception *pass) {
    faro_game *game = pass->game;
    matches found = matches_begin(game);
    for (int i = 0; i < pass->action->channel_count; i++) {
        const point *at = pass->action->points[i];
        if (game->channels[at->channel]) {
            const entity *subject = at->subject >= 0
                                        ? entity_in_hand(game, pass->arguments[at->subject])
                                        : entity_player(game, &game->entities[game->cause]);
            matches_collect(game, &found, at->channel, subject);
        }
    }
    return found;
}

static void change_arguments(interception *pass, const ability *changing, scope *in) {
    faro_value changed[FARO_MAX_FIELDS];
    int count = pass->action->parameters.count;
    for (int i = 0; i < count; i++) {
        changed[i] = changing->changes[i] ? evaluate(changing->changes[i], in) : pass->arguments[i];
    }
    for (int i = 0; i < count; i++) {
        pass->arguments[i] = changed[i];
    }
}

HOT_INLINE void change_amount(const interception *pass, const ability *changing, scope *in) {
    faro_number *amount = &pass->arguments[pass->action->amount];
    if (changing->phase == PHASE_ADD) {
        *amount = number_add(*amount, evaluate(changing->operand, in));
    } else if (changing->phase == PHASE_MULTIPLY) {
        *amount = number_multiply(*amount, evaluate(changing->operand, in));
    } else {
        *amount =
            changing->operand ? number_max(*amount, evaluate(changing->operand, in)) : *amount;
        *amount = changing->most ? number_min(*amount, evaluate(changing->most, in)) : *amount;
    }
}

/* "Instead of drawing, draw two" must not replace its own draw. */
OUT_OF_LINE static bool is_under_way(const faro_game *game, const match *each) {
    for (uint16_t index = game->state.current; index; index = game->frames[index].parent) {
        const frame *above = &game->frames[index];
        if (above->hook == each->hook && above->stamp == game->hooks[each->hook].stamp &&
            above->self == entity_index(each->self)) {
            return true;
        }
    }
    return false;
}

/* Returns whether the interceptor applied. */
HOT_INLINE bool apply(interception *pass, const match *each) {
    const ability *applied = each->ability;
    scope in = {
        .game = pass->game, .locals = pass->arguments, .self = each->self, .origin = each->origin};
    if (applied->phase >= PHASE_CANCEL && !pass->rounded) {
        round_amount(pass->action, pass->arguments);
        pass->rounded = true;
    }
    if (pass->cancelled || (applied->condition && !evaluate(applied->condition, &in))) {
        return false;
    }
    if (applied->phase == PHASE_CHANGE) {
        change_arguments(pass, applied, &in);
    } else if (applied->phase < PHASE_CANCEL) {
        change_amount(pass, applied, &in);
    } else if (applied->phase == PHASE_CANCEL && applied->script &&
               is_under_way(pass->game, each)) {
        return false;
    } else {
        pass->cancelled = applied->phase == PHASE_CANCEL;
    }
    return true;
}

/* Applies the matches in a range of phases, and keeps only those that have something to commit:
 * they take the places of the first. */
HOT_INLINE int apply_phases(interception *pass, const matches *found, phase first, phase last) {
    int kept = 0;
    for (int i = 0; i < found->count; i++) {
        match each = matches_get(pass->game, found, i);
        if (each.ability->phase >= first && each.ability->phase <= last && apply(pass, &each) &&
            each.ability->script) {
            matches_move(found, i, kept++);
        }
    }
    return kept;
}

static void enqueue_commits(const interception *pass, const matches *found, int count) {
    for (int i = 0; i < count; i++) {
        match each = matches_get(pass->game, found, i);
        enqueue_ability(pass->game, &each, pass->arguments);
    }
}

/* Changes come first. The other phases then belong to whomever the action is now about, but it is
 * not redirected a second time. */
OUT_OF_LINE static bool intercept_in_order(faro_game *game, const action *of, faro_value *arguments,
                                           bool commit) {
    interception pass = {.game = game, .action = of, .arguments = arguments};
    uint32_t top = game->state.stack_top;
    matches found = collect(&pass);
    matches changers = {0};
    int changer_count = 0;
    if (UNLIKELY(found.count && matches_get(game, &found, 0).ability->phase == PHASE_CHANGE)) {
        changers = found;
        changer_count = apply_phases(&pass, &changers, PHASE_CHANGE, PHASE_CHANGE);
        found = collect(&pass);
    }
    int count = apply_phases(&pass, &found, PHASE_ADD, PHASE_WATCH);
    if (!pass.rounded) {
        round_amount(of, arguments);
    }
    if (UNLIKELY(commit && count + changer_count)) {
        enqueue_commits(&pass, &changers, changer_count);
        enqueue_commits(&pass, &found, count);
    } else if (!changers.count) {
        game->state.stack_top = top;
    }
    if (changers.count && commit && game->state.current) {
        /* A changed argument may be a new list. */
        running_frame(game)->value_top = game->state.stack_top;
    }
    return !pass.cancelled;
}

bool intercept_explain(faro_game *game, const action *of, faro_value *arguments,
                       interception_visitor *visit, void *user) {
    interception pass = {.game = game, .action = of, .arguments = arguments};
    for (int round = 0; round < 2; round++) {
        matches found = collect(&pass);
        for (int i = 0; i < found.count; i++) {
            match each = matches_get(game, &found, i);
            faro_value before[FARO_MAX_FIELDS];
            memcpy(before, arguments, (size_t)of->parameters.count * sizeof *before);
            if ((each.ability->phase == PHASE_CHANGE) == (round == 0) && apply(&pass, &each)) {
                visit(&each, before, arguments, user);
            }
        }
    }
    return !pass.cancelled;
}

/* Finds the interceptors, if they are just one that adds and one that multiplies, at most, with no
 * condition and nothing to commit. Those need no sorting. */
HOT_INLINE bool find_plain(const faro_game *game, const action *of, const faro_value *arguments,
                           const hook *by_phase[PHASE_LIMIT]) {
    for (int i = 0; i < of->channel_count; i++) {
        const point *at = of->points[i];
        for (uint16_t index = game->channels[at->channel]; index; index = game->hooks[index].next) {
            const hook *each = &game->hooks[index];
            if (at->subject >= 0 &&
                !hook_answers_to(each, entity_in_hand(game, arguments[at->subject]))) {
                continue;
            }
            const ability *found = game->content->abilities[each->ability];
            if (at->subject < 0 || found->condition || found->script ||
                found->phase == PHASE_CHANGE || found->phase >= PHASE_LIMIT ||
                by_phase[found->phase]) {
                return false;
            }
            by_phase[found->phase] = each;
        }
    }
    return true;
}

HOT_INLINE faro_number operand_of(faro_game *game, const hook *of, faro_value *arguments) {
    scope in = scope_of(game, &game->entities[of->bearer]);
    in.locals = arguments;
    return evaluate(game->content->abilities[of->ability]->operand, &in);
}

/* Returns false, having done nothing, unless the interceptors are plain. */
HOT_INLINE bool intercept_plainly(faro_game *game, const action *of, faro_value *arguments) {
    const hook *by_phase[PHASE_LIMIT] = {NULL};
    if (game->state.suppression || !find_plain(game, of, arguments, by_phase)) {
        return false;
    }
    if (by_phase[PHASE_ADD]) {
        arguments[of->amount] =
            number_add(arguments[of->amount], operand_of(game, by_phase[PHASE_ADD], arguments));
    }
    if (by_phase[PHASE_MULTIPLY]) {
        arguments[of->amount] = number_multiply(
            arguments[of->amount], operand_of(game, by_phase[PHASE_MULTIPLY], arguments));
    }
    round_amount(of, arguments);
    return true;
}

OUT_OF_LINE bool intercept(faro_game *game, const action *of, faro_value *arguments, bool commit) {
    return intercept_plainly(game, of, arguments) ||
           intercept_in_order(game, of, arguments, commit);
}

OUT_OF_LINE frame_stage action_meet_interceptors(faro_game *game, const action *of,
                                                 faro_value *values) {
    if (LIKELY(intercept_plainly(game, of, values))) {
        return handler_is_waiting(game) ? STAGE_READY : STAGE_STEPPING;
    }
    if (!intercept_in_order(game, of, values, true)) {
        return STAGE_ENDED;
    }
    if (handler_is_waiting(game)) {
        return STAGE_READY;
    }
    return all_present(game, of, values) ? STAGE_STEPPING : STAGE_ENDED;
}
