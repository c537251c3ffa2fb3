/* What native actions and functions may do, by id. */
#include <assert.h>
#include <string.h>

#include "core/action_handler.h"
#include "core/expression.h"
#include "core/interceptors.h"
#include "core/recompute.h"
#include "core/signal_bus.h"

void faro_set_stat(faro_game *game, faro_entity handle, faro_id stat, faro_value value) {
    assert(game->running);
    stat_write(game, entity_at(game, handle), stat_at(game->content, stat), value);
}

void faro_emit(faro_game *game, faro_id signal, const faro_value *fields) {
    assert(game->running && signal_at(game->content, signal)->entry.id);
    signal_emit(game, signal_at(game->content, signal), fields);
}

void faro_enqueue(faro_game *game, faro_id id, const faro_value *arguments) {
    const action *enqueued = action_at(game->content, id);
    assert(game->running && (enqueued->step || enqueued->body));
    enqueue_action(game, enqueued, arguments);
}

void faro_enqueue_script(faro_game *game, faro_entity self, faro_id id, faro_id field_id,
                         const faro_value *arguments) {
    const field *part = field_at(game->content, field_id);
    const field_value *given = definition_field(definition_at(game->content, id), part);
    assert(game->running && part->form == FIELD_SCRIPT);
    if (given->count) {
        const entity *runner = entity_at(game, self);
        (void)enqueue_script(game, given->script, runner, runner, arguments);
    }
}

void faro_recompute(faro_game *game) {
    assert(game->running);
    if (game->state.attention & ATTEND_UNSETTLED) {
        recompute_pass(game);
    }
}

bool faro_is_waiting(const faro_game *game) {
    return handler_is_waiting(game);
}

const faro_value *faro_results(const faro_game *game) {
    return game->state.results;
}

bool faro_intercept(faro_game *game, faro_id id, faro_value *arguments) {
    const action *of = action_at(game->content, id);
    assert(game->running);
    return !is_intercepted(game, of) || intercept(game, of, arguments, true);
}

faro_rng *faro_stream(faro_game *game, faro_id stream) {
    assert(game->running);
    return &game->streams[entry_or_blank(game->content, FARO_STREAM, stream)->id];
}

faro_value faro_make_list(const faro_game *game, const faro_value *items, int count) {
    faro_value *copy = count > 0 ? stack_reserve(state_borrow(game), count) : NULL;
    if (!copy) {
        return 0;
    }
    memcpy(copy, items, (size_t)count * sizeof *items);
    return stack_close_list(state_borrow(game), copy, count);
}

/* From outside a move it is a read, whose dice all come up low. */
static faro_value evaluate_as(faro_game *game, faro_entity self, const expression *code) {
    if (!code || code->op == OP_CONSTANT) {
        return code ? code->constant : 0;
    }
    scope in = scope_of(game, entity_at(game, self));
    if (game->running || game->dice != DICE_ROLL) {
        return evaluate_nested(code, &in);
    }
    reading before = reading_begin(game);
    faro_value value = evaluate_nested(code, &in);
    reading_end(game, before);
    return value;
}

faro_value faro_evaluate(const faro_game *game, faro_entity self, faro_id id, faro_id field_id) {
    const field *part = field_at(game->content, field_id);
    const field_value *given = definition_field(definition_at(game->content, id), part);
    assert(part->form == FIELD_FORMULA);
    return evaluate_as(state_borrow(game), self, given->count ? given->formula : part->fallback);
}

faro_number faro_evaluate_entry(const faro_game *game, faro_entity self, faro_id id,
                                faro_id field_id, int index) {
    const field *part = field_at(game->content, field_id);
    const field_value *given = definition_field(definition_at(game->content, id), part);
    bool known = part->form == FIELD_TABLE && index >= 0 && index < given->count;
    return known ? evaluate_as(state_borrow(game), self, given->entries[index].value) : 0;
}
