/* Questions about compiled content. */
#include "core/rules.h"

const stat_rule *definition_stat(const faro_content *content, const definition *of, int slot) {
    int first_value = of->slot_count - of->value_count;
    return slot < first_value ? kind_at(content, of->entry.kind)->stats[slot]
                              : of->values[slot - first_value];
}

void faro_content_destroy(faro_content *content) {
    if (content) {
        if (content->modules) {
            content->release_modules(content->modules);
        }
        arena_free(&content->memory);
        faro_free(content);
    }
}

const faro_host *faro_content_host(const faro_content *content) {
    return content ? content->memory.host : NULL;
}

int faro_pack_count(const faro_content *content) {
    return content->pack_count;
}

const faro_pack_info *faro_pack_get(const faro_content *content, int index) {
    return index >= 0 && index < content->pack_count ? &content->packs[index] : NULL;
}

const faro_pack_info *faro_pack_of_game(const faro_content *content) {
    return &content->packs[content->game_pack];
}

static const faro_parameter_info *parameter_in(const signature *list, int index) {
    return list && index >= 0 && index < list->count ? &list->items[index].info : NULL;
}

static const signature *signature_of(const faro_content *content, faro_category category,
                                     faro_id id) {
    switch (category) {
    case FARO_ACTION:
        return &action_at(content, id)->parameters;
    case FARO_FUNCTION:
        return &function_at(content, id)->parameters;
    case FARO_SIGNAL:
        return &signal_at(content, id)->fields;
    case FARO_FIELD:
        return &field_at(content, id)->parameters;
    case FARO_POINT: {
        const action *intercepted = point_at(content, id)->action;
        return intercepted ? &intercepted->parameters : NULL;
    }
    case FARO_MOVE: {
        const move_rule *rule = move_at(content, id)->first_rule;
        return rule ? &rule->parameters : NULL;
    }
    default:
        return NULL;
    }
}

const faro_parameter_info *faro_parameter_get(const faro_content *content, faro_category category,
                                              faro_id id, int index) {
    return parameter_in(signature_of(content, category, id), index);
}

const faro_parameter_info *faro_action_result_get(const faro_content *content, faro_id action_id,
                                                  int index) {
    return parameter_in(&action_at(content, action_id)->results, index);
}

faro_id faro_definition_kind(const faro_content *content, faro_id definition_id) {
    return definition_at(content, definition_id)->entry.kind;
}

const char *faro_definition_art(const faro_content *content, faro_id definition_id) {
    const char *art = definition_at(content, definition_id)->art;
    return art ? art : "";
}

HOT_CALL faro_value faro_definition_stat(const faro_content *content, faro_id definition_id,
                                         faro_id stat) {
    const definition *of = definition_at(content, definition_id);
    return content->cells[of->row + (uint32_t)definition_slot(of, stat_at(content, stat))];
}

faro_value faro_definition_stat_at_level(const faro_content *content, faro_id definition_id,
                                         int level, faro_id stat) {
    const definition *of = definition_at(content, definition_id);
    int held = level < of->max_level ? level : of->max_level;
    return content->cells[definition_row(of, held < 1 ? 1 : held) +
                          (uint32_t)definition_slot(of, stat_at(content, stat))];
}

int faro_definition_max_level(const faro_content *content, faro_id definition_id) {
    return definition_at(content, definition_id)->max_level;
}

faro_id faro_definition_stat_at(const faro_content *content, faro_id definition_id, int index) {
    const definition *of = definition_at(content, definition_id);
    if (index < 0 || index >= of->slot_count - 1) {
        return 0;
    }
    return definition_stat(content, of, index + 1)->entry.id;
}

faro_stat_info faro_stat_get(const faro_content *content, faro_id stat_id) {
    const stat_rule *stat = stat_at(content, stat_id);
    return (faro_stat_info){.type = public_type(stat->type),
                            .maximum = stat->bar_maximum ? stat->bar_maximum->entry.id : 0,
                            .hidden = stat->hidden,
                            .option = stat->option,
                            .profile = (faro_profile_rule)stat->profile};
}

faro_kind_info faro_kind_get(const faro_content *content, faro_id kind_id) {
    const kind *of = kind_at(content, kind_id);
    return (faro_kind_info){.codex = of->codex ? of->codex : ""};
}

faro_zone_info faro_zone_get(const faro_content *content, faro_id zone_id) {
    const zone *of = zone_at(content, zone_id);
    return (faro_zone_info){
        .shared = of->shared, .hidden = of->hidden, .rows = of->rows, .columns = of->columns};
}

faro_move_info faro_move_get(const faro_content *content, faro_id move_id) {
    return move_at(content, move_id)->info;
}

int64_t faro_move_limit(const faro_content *content) {
    return content->limits.moves;
}

faro_id faro_default_scenario(const faro_content *content) {
    return content->default_scenario;
}

int faro_scenario_seat_count(const faro_content *content, faro_id scenario_id) {
    return scenario_at(content, scenario_id)->seat_count;
}

int faro_metric_count(const faro_content *content, faro_id scenario_id) {
    return scenario_at(content, scenario_id)->metric_count;
}

const char *faro_metric_name(const faro_content *content, faro_id scenario_id, int index) {
    const scenario *of = scenario_at(content, scenario_id);
    return index >= 0 && index < of->metric_count ? of->metrics[index].name : "";
}
