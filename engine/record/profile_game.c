/* What passes between a profile and a game: variables on the way in, and a record on the way out.
 */

#include "base/hash.h"
#include "base/memory.h"
#include "core/expression.h"
#include "core/fault.h"
#include "core/game.h"
#include "core/game_host.h"
#include "faro/system.h"
#include "loops/for_each.h"
#include "record/profile.h"
#include "record/stored_options.h"
#include "record/stored_value.h"

/* The end of the year 9999. */
#define LAST_DATE INT64_C(253402300799)

/* ---- Starting ---- */

static bool option_has(option_value list, faro_value item) {
    for (int i = 0; i < list.count; i++) {
        if (list.items[i] == item) {
            return true;
        }
    }
    return false;
}

/* The profile stores only what games have added, so that a patch can add to the default. */
static void add_union(const faro_content *content, const stat_rule *stat, const node *stored,
                      option_list *list) {
    option_value usual = option_default(content, stat);
    options_open(list, stat);
    for (int i = 0; i < usual.count; i++) {
        options_push(list, usual.items[i]);
    }
    for (int i = 0; i < stored->count; i++) {
        faro_value item = 0;
        if (read_value(content, stat->type, &stored->items[i], &item) && !option_has(usual, item)) {
            options_push(list, item);
        }
    }
}

static void add_variables(const faro_profile *profile, option_list *list) {
    const faro_content *content = profile->content;
    const option_list given = *list;
    const node *variables = node_get(profile->contents.root, "variables");
    for (faro_id id = 1; id <= faro_count(content, FARO_STAT); id++) {
        const stat_rule *stat = stat_at(content, id);
        const node *stored = stat->profile ? node_get(variables, stat->entry.full_name) : NULL;
        if (!stored || options_find(content, &given, stat).stat) {
            continue;
        }
        if (stat->profile == FARO_PROFILE_UNION) {
            add_union(content, stat, stored, list);
        } else {
            (void)add_stored_option(content, stored, list);
        }
    }
}

/* A counter in the profile would repeat itself once an older copy of the file is put back. */
static uint64_t new_identity(const faro_game *game, uint64_t seed) {
    uint64_t hash = hash_combine(hash_combine(faro_entropy(), seed), (uintptr_t)game);
    return hash_combine(hash, faro_game_identity(game)) | 1;
}

faro_status faro_profile_start(const faro_profile *profile, faro_game *game,
                               const faro_start_options *start) {
    const faro_content *content = profile->content;
    assert(game->content == content);
    option_list list = {.capacity = options_capacity(content)};
    list.cells = memory_allocate(host_of_game(game), (size_t)list.capacity, sizeof *list.cells);
    if (!list.cells) {
        (void)refuse(game, "out of memory");
        return FARO_NO_MEMORY;
    }
    char reason[ERROR_SIZE];
    faro_status status = FARO_OK;
    if (options_parse(content, start->options, start->option_count, &list, reason)) {
        add_variables(profile, &list);
        status = game_start_with(
            game, start->scenario ? start->scenario : content->default_scenario, start->seed, &list,
            start->identity ? start->identity : new_identity(game, start->seed));
    } else {
        status = refuse(game, "%s", reason);
    }
    faro_free(list.cells);
    return status;
}

/* ---- Variables and options ---- */

static option_value value_now(const faro_game *game, const stat_rule *stat) {
    const entity *of = &game->entities[GAME_INDEX];
    const faro_value *cell = entity_row(game, of) + entity_slot(game, of, stat);
    return stat->type.list ? (option_value){stat, list_items(game, *cell), list_count(*cell)}
                           : (option_value){stat, cell, 1};
}

static option_value value_at_start(const faro_game *game, const stat_rule *stat) {
    option_list list = options_of(game);
    option_value given = options_find(game->content, &list, stat);
    return given.stat ? given : option_default(game->content, stat);
}

static bool has_ended(const faro_game *game, const faro_profile_merge_options *options) {
    return game->state.over || options->abandoned;
}

uint64_t profile_game_hash(const faro_game *game, const faro_profile_merge_options *options) {
    uint64_t hash = hash_combine(faro_game_identity(game), has_ended(game, options));
    for (faro_id id = 1; id <= faro_count(game->content, FARO_STAT); id++) {
        const stat_rule *stat = stat_at(game->content, id);
        option_value now = stat->profile ? value_now(game, stat) : (option_value){0};
        for (int i = 0; i < now.count; i++) {
            hash = hash_combine(hash_combine(hash, (uint64_t)id), (uint64_t)now.items[i]);
        }
    }
    return hash;
}

static bool is_variable(const faro_content *content, const stat_rule *stat) {
    (void)content;
    return stat->profile;
}

static bool is_setting(const faro_content *content, const stat_rule *stat) {
    return stat->option && !is_variable(content, stat);
}

/* An option that is worked out for each game could make a group for each. */
static bool makes_groups(const faro_content *content, const stat_rule *stat) {
    const definition *rules = content->game_rules[0];
    bool constant = true;
    for (int i = 0; i < rules->initialiser_count; i++) {
        constant &= rules->initialisers[i].stat != stat;
    }
    return is_setting(content, stat) && !stat->type.list && constant;
}

static void write_stats(json_writer *writer, const char *key, const faro_game *game,
                        bool (*wanted)(const faro_content *, const stat_rule *),
                        option_value (*value_of)(const faro_game *, const stat_rule *)) {
    write_open(writer, key, '{');
    for (faro_id id = 1; id <= faro_count(game->content, FARO_STAT); id++) {
        const stat_rule *stat = stat_at(game->content, id);
        if (wanted(game->content, stat)) {
            write_option(writer, game->content, value_of(game, stat));
        }
    }
    write_close(writer, '}');
}

/* ---- The entry in the history ---- */

static void write_entities(json_writer *writer, const char *key, const faro_game *game,
                           uint16_t first);

static void write_entity(json_writer *writer, const char *key, const faro_game *game,
                         const entity *of) {
    write_open(writer, key, '{');
    write_definition(writer, game->content, entity_definition(game, of));
    write_whole(writer, "level", of->level);
    if (of->attachments.count && writer->depth < NODE_DEPTH_LIMIT / 4) {
        write_entities(writer, "attachments", game, of->attachments.first);
    }
    write_close(writer, '}');
}

static void write_entities(json_writer *writer, const char *key, const faro_game *game,
                           uint16_t first) {
    write_open(writer, key, '[');
    for (uint16_t index = first; index; index = game->entities[index].next) {
        if (game->entities[index].kind != game->content->core.effect->entry.id) {
            write_entity(writer, NULL, game, &game->entities[index]);
        }
    }
    write_close(writer, ']');
}

static void write_detail(json_writer *writer, const char *key, const faro_game *game,
                         value_type type, faro_value value) {
    if (type.list) {
        type.list = false;
        write_open(writer, key, '[');
        for (int i = 0; i < list_count(value); i++) {
            write_detail(writer, NULL, game, type, list_items(game, value)[i]);
        }
        write_close(writer, ']');
    } else if (type.base == FARO_TYPE_ZONE && key) {
        write_entities(writer, key, game, game->places[value].contents.first);
    } else if (type.base != FARO_TYPE_ENTITY) {
        write_value(writer, key, game->content, type.base, value);
    } else if (entity_exists(entity_at(game, value))) {
        write_entity(writer, key, game, entity_at(game, value));
    } else {
        write_null(writer, key);
    }
}

static void write_zones_in_play(json_writer *writer, const faro_game *game, int seat) {
    for (faro_id id = 1; id <= faro_count(game->content, FARO_ZONE); id++) {
        const zone *each = zone_at(game->content, id);
        const chain *held = &game->places[faro_zone_of(game, id, seat)].contents;
        if (each->in_play && !each->hidden && !each->shared && held->count) {
            write_entities(writer, each->entry.full_name, game, held->first);
        }
    }
}

static void write_details(json_writer *writer, const faro_game *game, int seat) {
    const scenario *played = scenario_at(game->content, game->state.scenario);
    write_open(writer, "details", '{');
    FOR_EACH (const metric, each, played->history, played->history_count) {
        reading before = reading_begin(state_borrow(game));
        scope in = scope_of(state_borrow(game), player_of_seat(game, seat));
        write_detail(writer, each->name, game, each->value->type, evaluate(each->value, &in));
        reading_end(state_borrow(game), before);
    }
    if (!played->history_count) {
        write_zones_in_play(writer, game, seat);
    }
    write_close(writer, '}');
}

static faro_outcome outcome_for(const faro_game *game, int seat) {
    faro_result result = faro_game_result(game);
    if (!result.over || result.faulted) {
        return result.over ? FARO_OUTCOME_FAULTED : FARO_OUTCOME_ABANDONED;
    }
    if (!(result.winners >> seat & 1)) {
        return FARO_OUTCOME_LOST;
    }
    return result.winners == UINT32_C(1) << seat ? FARO_OUTCOME_WON : FARO_OUTCOME_TIED;
}

static void write_entry(json_writer *writer, const faro_game *game,
                        const faro_profile_merge_options *options) {
    faro_id played = faro_game_scenario(game);
    int64_t date = options->date < LAST_DATE ? options->date : LAST_DATE;
    write_open(writer, "entry", '{');
    write_hash(writer, "identity", faro_game_identity(game));
    write_whole(writer, "date", date > 0 ? date : 0);
    write_string(writer, "scenario", faro_full_name(game->content, FARO_SCENARIO, played));
    write_unsigned(writer, "seed", faro_game_seed(game));
    write_string(writer, "outcome", faro_outcome_name(outcome_for(game, options->seat)));
    write_stats(writer, "options", game, is_setting, value_now);
    write_open(writer, "metrics", '{');
    for (int i = 0; i < faro_metric_count(game->content, played); i++) {
        write_number(writer, faro_metric_name(game->content, played, i), faro_game_metric(game, i));
    }
    write_close(writer, '}');
    write_details(writer, game, options->seat);
    write_close(writer, '}');
}

void write_profile_game(json_writer *writer, const faro_game *game,
                        const faro_profile_merge_options *options) {
    write_open(writer, NULL, '{');
    write_hash(writer, "identity", faro_game_identity(game));
    write_stats(writer, "start", game, is_variable, value_at_start);
    write_stats(writer, "now", game, is_variable, value_now);
    if (has_ended(game, options)) {
        write_entry(writer, game, options);
        write_stats(writer, "groups", game, makes_groups, value_now);
    }
    write_close(writer, '}');
}
