#include "core/coverage.h"

#include "core/signal_bus.h"

size_t coverage_mark_count(const faro_content *content) {
    return (size_t)content->coverage->probe_count + (size_t)content->names.counts[FARO_DEFINITION];
}

faro_value probe_in_any_read(const expression *code, scope *in) {
    faro_value value = evaluate_operand(code, 0, in);
    const observer *watching = in->game->observer;
    if (value && watching && watching->marks) {
        watching->marks[code->constant] |= MARK_RAN;
    }
    return value;
}

faro_value probe_in_play(const expression *code, scope *in) {
    return in->game->running ? probe_in_any_read(code, in) : evaluate_operand(code, 0, in);
}

static bool appears(const faro_game *game, const definition *of, const entity *instance) {
    const coverage_rules *rules = game->content->coverage;
    return !(rules->zoned & kind_bit(of->entry.kind)) ||
           rules->zones[game->content->places[instance->place].zone->entry.id];
}

void coverage_note_signal(const faro_game *game, const signal_rule *signal,
                          const faro_value *fields) {
    const coverage_rules *rules = game->content->coverage;
    uint8_t *marks = game->observer->marks + rules->probe_count;
    int count = signal == game->content->core.stat_changed ? 0 : signal->fields.count;
    for (int i = 0; i < count; i++) {
        faro_type type = signal->fields.items[i].info.type;
        const entity *instance = entity_at(game, type == FARO_TYPE_ENTITY ? fields[i] : 0);
        const definition *of = definition_at(
            game->content, type == FARO_TYPE_DEFINITION ? fields[i] : instance->definition);
        if (rules->signal_fields[signal->entry.id] == i + 1) {
            marks[of->entry.id] |= MARK_SIGNALLED;
        }
        if (appears(game, of, instance)) {
            marks[of->entry.id] |= MARK_APPEARED;
        }
    }
}
