/* Reading a game through its public handles. */
#include "base/number.h"
#include "core/choice.h"
#include "core/expression.h"
#include "core/recompute.h"
#include "core/scenes.h"
#include "faro/recording.h"

const faro_content *faro_game_content(const faro_game *game) {
    return game->content;
}

faro_id faro_game_scenario(const faro_game *game) {
    return game->state.scenario;
}

uint64_t faro_game_seed(const faro_game *game) {
    return game->state.seed;
}

const char *faro_game_error(const faro_game *game) {
    return game->error;
}

int faro_game_seat(const faro_game *game) {
    return game->state.over ? FARO_NO_SEAT : game->state.mover;
}

faro_decision faro_game_decision(const faro_game *game) {
    faro_decision decision = {.seat = faro_game_seat(game),
                              .scene = current_scene(game)->entry.id,
                              .prompt = "",
                              .visit = game->state.scene_visit};
    if (game->state.choice) {
        choice open = choice_get(game);
        decision.is_choice = true;
        decision.prompt = choice_prompt(game);
        decision.cause = open.cause;
        decision.purpose = open.purpose;
        decision.type = open.type;
        decision.minimum = open.minimum;
        decision.maximum = open.maximum;
        decision.picked_count = open.picked;
        decision.picked = open.candidates;
    }
    return decision;
}

faro_result faro_game_result(const faro_game *game) {
    const state *now = &game->state;
    return (faro_result){
        .over = now->over, .faulted = now->faulted, .winners = now->over ? now->winners : 0};
}

int faro_game_move_count(const faro_game *game) {
    return (int)game->state.move_count;
}

static faro_number measure(const faro_game *game, const metric *wanted) {
    reading before = reading_begin(state_borrow(game));
    scope in = scope_of(state_borrow(game), player_of_seat(game, 0));
    faro_number value = evaluate(wanted->value, &in);
    reading_end(state_borrow(game), before);
    return value;
}

const char *faro_scenario_progress_title(const faro_content *content, faro_id scenario_id) {
    return scenario_at(content, scenario_id)->progress.name;
}

faro_number faro_game_progress(const faro_game *game) {
    const metric *progress = &scenario_at(game->content, game->state.scenario)->progress;
    return progress->value ? measure(game, progress) : 0;
}

faro_number faro_game_metric(const faro_game *game, int index) {
    const scenario *played = scenario_at(game->content, game->state.scenario);
    if (index <= 0 || index >= played->metric_count) {
        return index ? 0 : number_from_whole(game->state.move_count);
    }
    return measure(game, &played->metrics[index]);
}

int faro_game_seat_count(const faro_game *game) {
    return game->state.seat_count;
}

HOT_CALL faro_entity faro_game_player(const faro_game *game, int seat) {
    return seat == 0 || (seat > 0 && seat < game->state.seat_count)
               ? FIXTURE_HANDLE(FIRST_PLAYER_INDEX + seat)
               : 0;
}

HOT_CALL faro_entity faro_game_entity(const faro_game *game) {
    (void)game;
    return FIXTURE_HANDLE(GAME_INDEX);
}

faro_entity faro_game_find_serial(const faro_game *game, uint32_t serial) {
    for (uint16_t index = 1; index < game->state.entity_top; index++) {
        const entity *each = &game->entities[index];
        if (entity_exists(each) && faro_entity_serial(each->handle) == serial) {
            return each->handle;
        }
    }
    return 0;
}

HOT_CALL bool faro_entity_exists(const faro_game *game, faro_entity entity_handle) {
    return entity_exists(entity_at(game, entity_handle));
}

uint32_t faro_entity_serial(faro_entity entity_handle) {
    return (uint32_t)((uint64_t)entity_handle >> 32);
}

HOT_CALL faro_id faro_entity_definition(const faro_game *game, faro_entity entity_handle) {
    return (faro_id)entity_for_host(game, entity_handle)->definition;
}

HOT_CALL faro_entity faro_entity_owner(const faro_game *game, faro_entity entity_handle) {
    return game->entities[entity_for_host(game, entity_handle)->owner].handle;
}

HOT_CALL faro_zone faro_entity_zone(const faro_game *game, faro_entity entity_handle) {
    return entity_for_host(game, entity_handle)->place;
}

int faro_entity_position(const faro_game *game, faro_entity entity_handle) {
    return entity_position(game, entity_for_host(game, entity_handle));
}

int faro_entity_level(const faro_game *game, faro_entity entity_handle) {
    return entity_for_host(game, entity_handle)->level;
}

bool faro_entity_has_tag(const faro_game *game, faro_entity entity_handle, faro_id word) {
    return list_has(
        game, entity_base(game, entity_for_host(game, entity_handle), game->content->core.tags),
        word);
}

HOT_CALL faro_value faro_entity_stat(const faro_game *game, faro_entity entity_handle,
                                     faro_id stat) {
    return stat_read(state_borrow(game), entity_for_host(game, entity_handle),
                     stat_at(game->content, stat));
}

HOT_CALL faro_value faro_entity_base_stat(const faro_game *game, faro_entity entity_handle,
                                          faro_id stat) {
    return entity_base(game, entity_for_host(game, entity_handle), stat_at(game->content, stat));
}

HOT_CALL faro_entity faro_entity_first_attachment(const faro_game *game,
                                                  faro_entity entity_handle) {
    return game->entities[entity_for_host(game, entity_handle)->attachments.first].handle;
}

HOT_CALL faro_entity faro_entity_next(const faro_game *game, faro_entity entity_handle) {
    return game->entities[entity_for_host(game, entity_handle)->next].handle;
}

HOT_CALL faro_entity faro_find_attachment(const faro_game *game, faro_entity host,
                                          faro_id definition_id) {
    uint16_t index = entity_for_host(game, host)->attachments.first;
    while (index && game->entities[index].definition != (uint32_t)definition_id) {
        index = game->entities[index].next;
    }
    return game->entities[index].handle;
}

HOT_CALL const faro_value *faro_list_items(const faro_game *game, faro_value list, int *count) {
    *count = list_count(list);
    return list_items(game, list);
}

static uint16_t place_of(const faro_game *game, faro_zone value) {
    return (uint64_t)value < (uint64_t)game->content->place_count ? (uint16_t)value : 0;
}

HOT_CALL faro_zone faro_zone_of(const faro_game *game, faro_id zone_id, int seat) {
    const zone *of = zone_at(game->content, zone_id);
    if (of->shared) {
        return of->first_place;
    }
    return (unsigned)seat < game->state.seat_count ? of->first_place + seat : 0;
}

HOT_CALL faro_id faro_zone_id(const faro_game *game, faro_zone zone_value) {
    return game->content->places[place_of(game, zone_value)].zone->entry.id;
}

HOT_CALL int faro_zone_seat(const faro_game *game, faro_zone zone_value) {
    const place_rule *rule = &game->content->places[place_of(game, zone_value)];
    return rule->player ? rule->seat : FARO_NO_SEAT;
}

int faro_zone_count(const faro_game *game, faro_zone zone_value) {
    return game->places[place_of(game, zone_value)].contents.count;
}

HOT_CALL faro_entity faro_zone_first(const faro_game *game, faro_zone zone_value) {
    return game->entities[game->places[place_of(game, zone_value)].contents.first].handle;
}

faro_entity faro_zone_slot(const faro_game *game, faro_zone zone_value, int index) {
    const zone *of = game->content->places[place_of(game, zone_value)].zone;
    uint16_t first = game->places[place_of(game, zone_value)].first_slot;
    bool exists = first && index >= 0 && index < of->rows * of->columns;
    return exists ? game->entities[first + index].handle : 0;
}
