/* What native actions and functions may do, by id. */
#include <assert.h>
#include <string.h>

#include "core/action_handler.h"
#include "core/expression.h"
#include "core/interceptors.h"
#include "core/quick_calls.h"
#include "core/recompute.h"
#include "core/signal_bus.h"

HOT_CALL void faro_set_stat(faro_game *game, faro_entity entity_handle, faro_id stat,
                            faro_value value) {
    assert(game->running);
    stat_write(game, entity_at(game, entity_handle), stat_at(game->content, stat), value);
}

HOT_CALL void faro_emit(faro_game *game, faro_id signal, const faro_value *fields) {
    assert(game->running && signal_at(game->content, signal)->entry.id);
    signal_emit(game, signal_at(game->content, signal), fields);
}

HOT_CALL void faro_enqueue(faro_game *game, faro_id action_id, const faro_value *arguments) {
    const action *enqueued = action_at(game->content, action_id);
    assert(game->running && (enqueued->step || enqueued->body));
    enqueue_action(game, enqueued, arguments);
}

HOT_CALL void faro_enqueue_script(faro_game *game, faro_entity self, faro_id definition_id,
                                  faro_id field_id, const faro_value *arguments) {
    const field *part = field_at(game->content, field_id);
    const field_value *given = definition_field(definition_at(game->content, definition_id), part);
    assert(game->running && part->form == FIELD_SCRIPT);
    if (given->count) {
        start_script(game, given->script, entity_at(game, self), arguments);
    }
}

HOT_CALL void faro_recompute(faro_game *game) {
    assert(game->running);
    if (UNLIKELY(game->state.attention & ATTEND_UNSETTLED)) {
        recompute_pass(game);
    }
}

HOT_CALL bool faro_is_waiting(const faro_game *game) {
    return handler_is_waiting(game);
}

HOT_CALL bool faro_catch_up(faro_game *game) {
    return !handler_is_waiting(game) || handler_catch_up(game);
}

const faro_value *faro_results(const faro_game *game) {
    return game->state.results;
}

HOT_CALL bool faro_intercept(faro_game *game, faro_id action_id, faro_value *arguments) {
    const action *of = action_at(game->content, action_id);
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

HOT_CALL faro_value faro_zone_list(const faro_game *game, faro_zone zone_value) {
    bool known = (uint64_t)zone_value < (uint64_t)game->content->place_count;
    return chain_to_list(state_borrow(game), &game->places[known ? zone_value : 0].contents);
}

/* From outside a move it is a read, whose dice all come up low. */
OUT_OF_LINE static faro_value evaluate_code(faro_game *game, faro_entity self,
                                            const expression *code) {
    scope in = scope_of(game, entity_at(game, self));
    if (game->running || game->dice != DICE_ROLL) {
        return evaluate_nested(code, &in);
    }
    reading before = reading_begin(game);
    faro_value value = evaluate_nested(code, &in);
    reading_end(game, before);
    return value;
}

HOT_INLINE faro_value evaluate_as(faro_game *game, faro_entity self, const expression *code) {
    if (!code || code->op == OP_CONSTANT) {
        return code ? code->constant : 0;
    }
    return evaluate_code(game, self, code);
}

HOT_CALL faro_value faro_evaluate(const faro_game *game, faro_entity self, faro_id definition_id,
                                  faro_id field_id) {
    const field *part = field_at(game->content, field_id);
    const field_value *given = definition_field(definition_at(game->content, definition_id), part);
    assert(part->form == FIELD_FORMULA);
    return evaluate_as(state_borrow(game), self, given->count ? given->formula : part->fallback);
}

faro_value faro_evaluate_function(const faro_game *game, faro_entity self, faro_id function_id,
                                  const faro_value *arguments) {
    const function *called = function_at(game->content, function_id);
    assert((called->native || called->body) && !called->type.list);
    expression constants[FARO_MAX_FIELDS];
    const expression *operands[FARO_MAX_FIELDS];
    for (int i = 0; i < called->parameters.count; i++) {
        constants[i] = (expression){.op = OP_CONSTANT, .constant = arguments[i]};
        operands[i] = &constants[i];
    }
    expression call = {
        .op = OP_CALL, .count = called->parameters.count, .operands = operands, .function = called};
    expression_bind(&call);
    return evaluate_code(state_borrow(game), self, &call);
}

HOT_INLINE int read_entries(const faro_game *game, faro_entity self, const field_value *given,
                            faro_id *definitions, faro_number *numbers, int capacity) {
    int count = given->count < capacity ? given->count : capacity;
    for (int i = 0; i < count; i++) {
        const expression *value = given->entries[i].value;
        definitions[i] = given->entries[i].definition;
        numbers[i] = value ? evaluate_as(state_borrow(game), self, value) : FARO_ONE;
    }
    return count;
}

int faro_field_entries(const faro_game *game, faro_entity self, faro_id definition_id,
                       faro_id field_id, faro_id *definitions, faro_number *numbers, int capacity) {
    const field *part = field_at(game->content, field_id);
    assert(part->form == FIELD_TABLE || part->form == FIELD_NESTED);
    const field_value *given = definition_field(definition_at(game->content, definition_id), part);
    (void)read_entries(game, self, given, definitions, numbers, capacity);
    return given->count;
}

HOT_CALL faro_value used_base(const faro_game *game, const faro_call *call,
                              faro_entity entity_handle, int use) {
    const entity *of = entity_in_hand(game, entity_handle);
    return entity_row(game, of)[call->links[use].slots[of->kind]];
}

HOT_CALL faro_value used_stat(const faro_game *game, const faro_call *call,
                              faro_entity entity_handle, int use) {
    const faro_link *link = &call->links[use];
    if (UNLIKELY(game->channels[link->channel])) {
        return stat_derive(state_borrow(game), entity_in_hand(game, entity_handle),
                           (const stat_rule *)link->record);
    }
    return used_base(game, call, entity_handle, use);
}

/* Most of these are the first write to an entity, which needs a row of its own and nothing more. */
OUT_OF_LINE static void write_stat(faro_game *game, entity *of, const faro_link *link,
                                   faro_value value) {
    unsigned slot = link->slots[of->kind];
    if (!slot || game->observer || (uint64_t)value - link->least >= link->span) {
        stat_write(game, of, (const stat_rule *)link->record, value);
    } else if (of->row[slot] != value && entity_writable_row(game, of)) {
        of->row[slot] = value;
    }
}

HOT_CALL void used_set(faro_game *game, const faro_call *call, faro_entity entity_handle, int use,
                       faro_value value) {
    const faro_link *link = &call->links[use];
    entity *of = entity_in_hand(game, entity_handle);
    unsigned slot = link->slots[of->kind];
    if (LIKELY(slot && of->area == AREA_HEAP && !game->observer &&
               (uint64_t)value - link->least < link->span)) {
        of->row[slot] = value;
    } else {
        write_stat(game, of, link, value);
    }
}

HOT_CALL void used_reduce(faro_game *game, const faro_call *call, faro_entity entity_handle,
                          int use, faro_number amount) {
    const faro_link *link = &call->links[use];
    const stat_rule *stat = (const stat_rule *)link->record;
    entity *of = entity_in_hand(game, entity_handle);
    faro_value *base = &of->row[link->slots[of->kind]];
    faro_number value = *base - amount;
    if (LIKELY(value > 0 && value >= stat->minimum && stat->falls_quietly &&
               of->area == AREA_HEAP && !game->observer)) {
        *base = value;
    } else {
        write_stat(game, of, link, value);
    }
}

void used_empty(faro_game *game, const faro_call *call, faro_entity entity_handle, int use) {
    stat_write_with_care(game, entity_in_hand(game, entity_handle),
                         (const stat_rule *)call->links[use].record, 0, false);
}

HOT_CALL bool used_is_heard(const faro_game *game, const faro_call *call, int use) {
    return UNLIKELY(game->channels[call->links[use].channel] || game->observer);
}

HOT_CALL void used_enqueue(faro_game *game, const faro_call *call, int use,
                           const faro_value *arguments) {
    enqueue_action(game, (const action *)call->links[use].record, arguments);
}

HOT_CALL void used_emit(faro_game *game, const faro_call *call, int use, const faro_value *fields) {
    if (used_is_heard(game, call, use)) {
        signal_deliver_now(game, (const signal_rule *)call->links[use].record, fields);
    }
}

HOT_CALL bool used_intercept(faro_game *game, const faro_call *call, int use,
                             faro_value *arguments) {
    const faro_link *link = &call->links[use];
    return LIKELY(!game->channels[link->channel]) ||
           intercept(game, (const action *)link->record, arguments, true);
}

HOT_CALL faro_entity used_first_attachment(const faro_game *game, faro_entity entity_handle) {
    return game->entities[entity_in_hand(game, entity_handle)->attachments.first].handle;
}

HOT_CALL faro_id used_definition(const faro_game *game, faro_entity entity_handle) {
    return (faro_id)entity_in_hand(game, entity_handle)->definition;
}

HOT_CALL faro_zone used_entity_zone(const faro_game *game, faro_entity entity_handle) {
    return entity_in_hand(game, entity_handle)->place;
}

HOT_CALL bool used_exists(const faro_game *game, faro_entity entity_handle) {
    return entity_exists(entity_in_hand(game, entity_handle));
}

HOT_CALL faro_entity used_next(const faro_game *game, faro_entity entity_handle) {
    return game->entities[entity_in_hand(game, entity_handle)->next].handle;
}

HOT_CALL faro_zone used_zone(const faro_call *call, int use) {
    return call->links[use].first_place;
}

HOT_CALL faro_entity used_first(const faro_game *game, const faro_call *call, int use) {
    return game->entities[game->places[call->links[use].first_place].contents.first].handle;
}

HOT_CALL const faro_entity *used_list(faro_game *game, const faro_call *call, int use, int *count) {
    const chain *pile = &game->places[call->links[use].first_place].contents;
    faro_entity *items = stack_reserve(game, pile->count);
    *count = LIKELY(items) ? pile->count : 0;
    faro_entity *next = items;
    for (unsigned index = LIKELY(items) ? pile->first : 0; index;
         index = game->entities[index].next) {
        *next++ = game->entities[index].handle;
    }
    return items;
}

HOT_INLINE const field_value *used_field(const faro_game *game, const faro_link *link, faro_id id) {
    assert(definition_at(game->content, id)->entry.id == id);
    return definition_field((const definition *)entry_at(game->content, FARO_DEFINITION, id),
                            (const field *)link->record);
}

HOT_CALL void used_script(faro_game *game, const faro_call *call, faro_entity self,
                          faro_id definition_id, int use, const faro_value *arguments) {
    const field_value *given = used_field(game, &call->links[use], definition_id);
    if (given->count) {
        start_script(game, given->script, entity_in_hand(game, self), arguments);
    }
}

HOT_CALL faro_value used_formula(const faro_game *game, const faro_call *call, faro_entity self,
                                 faro_id definition_id, int use) {
    const field_value *given = used_field(game, &call->links[use], definition_id);
    const field *part = (const field *)call->links[use].record;
    return evaluate_as(state_borrow(game), self, given->count ? given->formula : part->fallback);
}

HOT_CALL int used_entries(const faro_game *game, const faro_call *call, faro_entity self,
                          faro_id definition_id, int use, faro_id *definitions,
                          faro_number *numbers, int capacity) {
    return read_entries(game, self, used_field(game, &call->links[use], definition_id), definitions,
                        numbers, capacity);
}
