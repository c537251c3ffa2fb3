#include "record/save_entities.h"

#include <stdlib.h>
#include <string.h>

#include "core/fault.h"
#include "core/hand_manager.h"
#include "core/recompute.h"
#include "loops/for_each.h"

/* What is skipped is written again within other values, and must still be readable there. */
enum { SAVED_ENTITY_LIMIT = 2 * UINT16_MAX, SAVED_DEPTH_LIMIT = NODE_DEPTH_LIMIT / 2 };

typedef struct saved_entity {
    const node *stored;
    int64_t serial;
    int64_t arrival;
    int64_t level;
    entity *loaded; /* NULL if it was skipped */
    int64_t host;   /* of a skipped one: the loaded entity that it hangs on, or 0 */
} saved_entity;

typedef struct roster {
    loader *load;
    faro_game *game;
    const faro_content *content;
    faro_report *report;
    saved_entity *entries; /* in the order of the file */
    saved_entity **by_serial;
    int count;
    uint16_t fixture_top;
    bool *claimed; /* by index: the fixtures that the save has named */
} roster;

static bool read_optional(const roster *all, const node *object, const char *key, int64_t low,
                          int64_t high, int64_t *number) {
    return !node_get(object, key) || read_whole_number(object, key, low, high, number, all->report);
}

static bool read_entry(const roster *all, saved_entity *saved) {
    const node *stored = saved->stored;
    const node *stats = node_get(stored, "stats");
    return read_whole_number(stored, "serial", 1, all->load->last_serial, &saved->serial,
                             all->report) &&
           read_member(stored, "id", NODE_STRING, all->report) &&
           read_member(stored, "kind", NODE_STRING, all->report) &&
           read_optional(all, stored, "arrival", 1, INT32_MAX, &saved->arrival) &&
           read_optional(all, stored, "level", 1, UINT16_MAX, &saved->level) &&
           (!stats || expect_node(stats, NODE_OBJECT, all->report));
}

static int compare_serials(const void *left, const void *right) {
    int64_t first = (*(const saved_entity *const *)left)->serial;
    int64_t second = (*(const saved_entity *const *)right)->serial;
    return (first > second) - (first < second);
}

static const saved_entity *find_saved(const roster *all, int64_t serial) {
    const saved_entity *wanted = &(saved_entity){.serial = serial};
    saved_entity **found =
        (saved_entity **)bsearch((const void *)&wanted, (const void *)all->by_serial,
                                 (size_t)all->count, sizeof(saved_entity *), compare_serials);
    return found ? *found : NULL;
}

static bool damaged(const roster *all, const saved_entity *saved, const char *how) {
    report_error(all->report, saved->stored->where, "the save is damaged: entity %d %s",
                 (int)saved->serial, how);
    return false;
}

static bool is_deeper_than(const node *value, int depth) {
    bool is_deeper = depth < 0;
    for (int i = 0; !is_deeper && i < value->count; i++) {
        is_deeper = is_deeper_than(&value->items[i], depth - 1);
    }
    return is_deeper;
}

static bool read_entries(roster *all, const node *entities) {
    for (int i = 0; i < all->count; i++) {
        all->entries[i] = (saved_entity){.stored = &entities->items[i], .level = 1};
        all->by_serial[i] = &all->entries[i];
        if (!read_entry(all, &all->entries[i])) {
            return false;
        }
        if (is_deeper_than(&entities->items[i], SAVED_DEPTH_LIMIT)) {
            report_error(
                all->report, entities->items[i].where,
                "the save is damaged: entity %d has values that are nested more than %d deep",
                (int)all->entries[i].serial, SAVED_DEPTH_LIMIT);
            return false;
        }
    }
    qsort((void *)all->by_serial, (size_t)all->count, sizeof(saved_entity *), compare_serials);
    for (int i = 1; i < all->count; i++) {
        const saved_entity *earlier = all->by_serial[i - 1];
        const saved_entity *later = all->by_serial[i];
        if (earlier->serial == later->serial) {
            return damaged(all, earlier < later ? later : earlier, "is listed twice");
        }
    }
    return true;
}

static const char *id_of(const saved_entity *saved) {
    return node_get(saved->stored, "id")->text;
}

/* `why` is NULL for what goes with a host that was skipped. */
static bool skip(const roster *all, const saved_entity *saved, const char *why) {
    if (why) {
        report_warning(all->report, saved->stored->where, "\"%s\" is skipped, and stays stored: %s",
                       id_of(saved), why);
    }
    json_writer *inert = &all->load->inert;
    write_open(inert, NULL, '{');
    write_whole(inert, "host", saved->host);
    write_node(inert, "entity", saved->stored);
    write_close(inert, '}');
    return true;
}

static int fitting_level(const roster *all, const saved_entity *saved, const definition *of) {
    if (saved->level <= of->max_level) {
        return (int)saved->level;
    }
    report_warning(all->report, saved->stored->where,
                   "\"%s\" was saved at level %d, and now has its max_level, %d", id_of(saved),
                   (int)saved->level, of->max_level);
    return of->max_level;
}

static bool claim_fixture(const roster *all, saved_entity *saved, int64_t index) {
    if (all->claimed[index]) {
        return damaged(all, saved, "takes the place of another");
    }
    if (index < FIRST_PLAYER_INDEX + all->game->state.seat_count && saved->serial != index) {
        return damaged(all, saved, "has the serial of something else");
    }
    entity *fixture = &all->game->entities[index];
    const definition *of = entity_definition(all->game, fixture);
    all->claimed[index] = true;
    saved->loaded = fixture;
    set_serial(fixture, (uint32_t)saved->serial);
    fixture->level = (uint16_t)fitting_level(all, saved, of);
    if (fixture->area == AREA_CONTENT) {
        entity_share_row(all->game, fixture);
    }
    return true;
}

static bool load_player(const roster *all, saved_entity *saved) {
    int64_t seat = 0;
    return read_whole_number(saved->stored, "player", 0, all->game->state.seat_count - 1, &seat,
                             all->report) &&
           claim_fixture(all, saved, FIRST_PLAYER_INDEX + seat);
}

static bool is_of_empty_seat(const roster *all, faro_value place_index) {
    const place_rule *rule = &all->content->places[place_index];
    return rule->player && rule->seat >= all->game->state.seat_count;
}

/* 0 unless the zone exists, and its seat is taken. */
static uint16_t find_place(const roster *all, const saved_entity *saved, const char *key) {
    uint16_t index = read_place(all->content, saved->stored, key);
    return is_of_empty_seat(all, index) ? 0 : index;
}

/* The entity that stands for the saved slot of a place, or 0. */
static uint16_t find_slot(const roster *all, const saved_entity *saved, uint16_t place_index) {
    uint16_t first = all->game->places[place_index].first_slot;
    const zone *of = all->content->places[place_index].zone;
    int64_t slot = 0;
    bool found = first && read_whole_number(saved->stored, "slot", 0,
                                            (int64_t)of->rows * of->columns - 1, &slot, NULL);
    return found ? (uint16_t)(first + slot) : 0;
}

/* A save leaves out the stats that are as the definition has them, so those that laying the table
 * has set go back to that. */
static bool load_slot(const roster *all, saved_entity *saved) {
    uint16_t index = find_slot(all, saved, find_place(all, saved, "slot_of"));
    if (!index) {
        return skip(all, saved, "there is no such slot now");
    }
    entity_store(all->game, &all->game->entities[index], all->content->core.row, 0);
    entity_store(all->game, &all->game->entities[index], all->content->core.column, 0);
    return claim_fixture(all, saved, index);
}

static entity *allocate(const roster *all, saved_entity *saved, const definition *of) {
    saved->loaded = entity_allocate(all->game, of, fitting_level(all, saved, of));
    if (saved->loaded) {
        set_serial(saved->loaded, (uint32_t)saved->serial);
    }
    return saved->loaded;
}

static bool is_game_rule(const faro_content *content, const definition *of) {
    for (int i = 1; i < content->game_rule_count; i++) {
        if (content->game_rules[i] == of) {
            return true;
        }
    }
    return false;
}

static bool can_hang_on(const faro_content *content, const definition *of, const entity *host) {
    const core_names *core = &content->core;
    if (of->entry.kind == core->game->entry.id) {
        return entity_index(host) == GAME_INDEX && is_game_rule(content, of);
    }
    return of->entry.kind != core->player->entry.id && of->entry.kind != core->slot->entry.id;
}

static const char no_definition[] = "the game no longer has it";

static bool load_attachment(const roster *all, saved_entity *saved, const definition *of) {
    int64_t serial = 0;
    if (!read_whole_number(saved->stored, "on", 1, INT32_MAX, &serial, all->report)) {
        return false;
    }
    const saved_entity *host = find_saved(all, serial);
    if (!host || host >= saved) {
        return damaged(all, saved, "hangs on one that is not listed before it");
    }
    saved->host = host->loaded ? host->serial : host->host;
    if (!host->loaded || !of->entry.id) {
        return skip(all, saved, host->loaded ? no_definition : NULL);
    }
    if (!can_hang_on(all->content, of, host->loaded)) {
        return skip(all, saved, "it cannot be attached");
    }
    entity_check_depth(all->game, host->loaded);
    entity *attached = allocate(all, saved, of);
    if (attached) {
        attached->owner = entity_index(host->loaded);
        chain_insert(all->game, &host->loaded->attachments, attached, 0);
    }
    return true;
}

/* Returns why it cannot go there, or NULL. */
static const char *find_spot(const roster *all, const saved_entity *saved, const definition *of,
                             uint16_t to, spot *where) {
    faro_game *game = all->game;
    const place_rule *rule = &all->content->places[to];
    if (!to || rule->zone == all->content->core.queue) {
        return "the game no longer has its zone";
    }
    if (!place_holds(game, to, of->entry.kind) || !can_hang_on(all->content, of, game->entities)) {
        return "its zone does not hold its kind";
    }
    const entity *slot = &game->entities[find_slot(all, saved, to)];
    if (game->places[to].contents.count >= rule->limit ||
        !place_find_spot(game, to, game->entities, 0, slot, where)) {
        return "there is no room for it in its zone";
    }
    return NULL;
}

static bool load_zone_member(const roster *all, saved_entity *saved, const definition *of) {
    int64_t owner = FARO_NO_SEAT;
    if (!read_member(saved->stored, "zone", NODE_STRING, all->report) ||
        !read_optional(all, saved->stored, "owner", 0, all->game->state.seat_count - 1, &owner)) {
        return false;
    }
    uint16_t to = find_place(all, saved, "zone");
    spot where = {0};
    const char *obstacle = of->entry.id ? find_spot(all, saved, of, to, &where) : no_definition;
    if (obstacle) {
        return skip(all, saved, obstacle);
    }
    entity *member = allocate(all, saved, of);
    if (!member) {
        return true;
    }
    if (all->content->places[to].player) {
        member->owner = all->content->places[to].player;
    } else if (owner != FARO_NO_SEAT) {
        member->owner = (uint16_t)(FIRST_PLAYER_INDEX + owner);
    }
    member->place = to;
    member->slot = where.slot;
    chain_insert(all->game, &all->game->places[to].contents, member, where.next);
    return true;
}

static bool load_entity(const roster *all, saved_entity *saved) {
    const node *stored = saved->stored;
    if (node_get(stored, "game")) {
        return claim_fixture(all, saved, GAME_INDEX);
    }
    if (node_get(stored, "player")) {
        return load_player(all, saved);
    }
    if (node_get(stored, "slot_of")) {
        return load_slot(all, saved);
    }
    const definition *of = definition_at(all->content, read_definition(all->content, stored));
    return node_get(stored, "on") ? load_attachment(all, saved, of)
                                  : load_zone_member(all, saved, of);
}

static bool link_entities(const roster *all, const node *entities) {
    write_open(&all->load->inert, "entities", '[');
    for (int i = 0; i < all->count && !faulted(all->game); i++) {
        if (!load_entity(all, &all->entries[i])) {
            return false;
        }
    }
    write_close(&all->load->inert, ']');
    state *now = &all->game->state;
    now->serial = all->load->last_serial;
    for (int index = GAME_INDEX; index < all->fixture_top && !faulted(all->game); index++) {
        if (!all->claimed[index] && index < FIRST_PLAYER_INDEX + now->seat_count) {
            report_error(
                all->report, entities->where,
                "the save lacks the game's own entity, or one of the scenario's %d players",
                now->seat_count);
            return false;
        }
        if (!all->claimed[index]) {
            set_serial(&all->game->entities[index], ++now->serial);
        }
    }
    return true;
}

/* A handle to an entity that is gone, or was skipped, stays stale and keeps its serial. One whose
 * serial has not been given yet is none, or it would come to life with the next load. */
static bool read_item(const roster *all, const stat_rule *stat, const node *stored,
                      faro_value *value) {
    if (!read_value(all->content, stat->type, stored, value)) {
        return false;
    }
    if (stat->type.base != FARO_TYPE_ENTITY) {
        return stat->type.base != FARO_TYPE_ZONE || !is_of_empty_seat(all, *value);
    }
    if (faro_entity_serial(*value) > all->load->last_serial) {
        *value = 0;
    }
    const saved_entity *saved = find_saved(all, faro_entity_serial(*value));
    if (!saved || !saved->loaded) {
        return true;
    }
    *value = saved->loaded->handle;
    return type_admits_kind(stat->type, saved->loaded->kind);
}

/* `noted` says whether this entity has its entry among the inert stats yet. */
static void note_skipped_stat(const roster *all, const saved_entity *saved, const node *stored,
                              bool *noted, const char *what) {
    report_warning(all->report, stored->key_where,
                   "%sthe stat \"%s\" of \"%s\" is skipped, and stays stored: the game no longer "
                   "has it, or what it names",
                   what, stored->key, id_of(saved));
    if (!*noted) {
        write_open(&all->load->inert, NULL, '{');
        write_whole(&all->load->inert, "serial", saved->serial);
        write_open(&all->load->inert, "stats", '{');
    }
    *noted = true;
}

static void load_list(const roster *all, const saved_entity *saved, const stat_rule *stat,
                      const node *stored, bool *noted) {
    faro_game *game = all->game;
    json_writer *inert = &all->load->inert;
    faro_value *items = stack_reserve(game, stored->count + 1);
    int count = 0;
    for (int i = 0; items && i < stored->count; i++) {
        if (read_item(all, stat, &stored->items[i], &items[count])) {
            count++;
            continue;
        }
        if (count == i) {
            note_skipped_stat(all, saved, stored, noted, "part of ");
            write_open(inert, stored->key, '[');
        }
        write_node(inert, NULL, &stored->items[i]);
    }
    if (items && count < stored->count) {
        write_close(inert, ']');
    }
    if (items) {
        entity_store(game, saved->loaded, stat, stack_close_list(game, items, count));
    }
    game->state.stack_top = 0;
}

static void load_stats(const roster *all, const saved_entity *saved) {
    const node *stats = node_get(saved->stored, "stats");
    bool noted = false;
    for (int i = 0; stats && i < stats->count; i++) {
        const node *stored = &stats->items[i];
        const stat_rule *stat =
            stat_at(all->content, faro_find(all->content, FARO_STAT, stored->key));
        bool has_stat = stat->entry.id && strcmp(stat->entry.full_name, stored->key) == 0 &&
                        entity_slot(all->game, saved->loaded, stat);
        faro_value value = 0;
        if (has_stat && stat->type.list && stored->type == NODE_ARRAY) {
            load_list(all, saved, stat, stored, &noted);
        } else if (has_stat && !stat->type.list && read_item(all, stat, stored, &value)) {
            entity_store(all->game, saved->loaded, stat,
                         stat->type.base == FARO_TYPE_NUMBER ? stat_hold(stat, value) : value);
        } else {
            note_skipped_stat(all, saved, stored, &noted, "");
            write_node(&all->load->inert, stored->key, stored);
        }
    }
    if (noted) {
        write_close(&all->load->inert, '}');
        write_close(&all->load->inert, '}');
    }
}

/* Whatever has an ability that it lacked when it was saved arrives after all the rest. */
static void bring_into_play(const roster *all) {
    faro_game *game = all->game;
    for (int i = 0; i < all->count; i++) {
        if (all->entries[i].arrival > game->state.clock) {
            game->state.clock = (uint32_t)all->entries[i].arrival;
        }
    }
    for (uint16_t index = GAME_INDEX; index < game->state.entity_top; index++) {
        entity *root = &game->entities[index];
        if (index < all->fixture_top || root->place) {
            abilities_update(game, root, true);
        }
    }
    for (int i = 0; i < all->count; i++) {
        if (all->entries[i].loaded && all->entries[i].arrival) {
            all->entries[i].loaded->arrival = (uint32_t)all->entries[i].arrival;
        }
    }
}

/* The new rules of a pack that was added or changed since join the game, with no signal. */
static void add_new_game_rules(const roster *all) {
    faro_game *game = all->game;
    for (int i = 1; i < all->content->game_rule_count; i++) {
        const definition *of = all->content->game_rules[i];
        if (heading_has_same_pack(&all->load->read, &all->content->packs[of->entry.pack]) ||
            faro_find_attachment(game, faro_game_entity(game), of->entry.id)) {
            continue;
        }
        entity *rules = entity_allocate(game, of, 1);
        if (rules) {
            entity_attach(game, rules, &game->entities[GAME_INDEX]);
            entity_initialise(game, rules);
        }
    }
}

/* A patch may have lowered a maximum. */
static void clamp_bars(faro_game *game) {
    for (int i = 0; i < game->content->bar_count; i++) {
        const stat_rule *bar = game->content->bars[i];
        for (uint16_t index = GAME_INDEX; index < game->state.entity_top; index++) {
            entity *of = &game->entities[index];
            faro_number most = stat_read(game, of, bar->bar_maximum);
            if (entity_base(game, of, bar) > most) {
                entity_store(game, of, bar, stat_hold(bar, most));
            }
        }
    }
}

/* A player can take another definition in play. If that one is gone, the scenario's stands in. */
static void choose_players(const roster *all, const node *entities, faro_id *players, int seats) {
    json_writer *inert = &all->load->inert;
    write_open(inert, "players", '[');
    FOR_EACH (const node, stored, entities->items, all->count) {
        const node *id = read_member(stored, "id", NODE_STRING, NULL);
        int64_t seat = 0;
        if (!id || !read_whole_number(stored, "player", 0, seats - 1, &seat, NULL)) {
            continue;
        }
        faro_id found =
            faro_find_definition(all->content, all->content->core.player->entry.id, id->text);
        if (found) {
            players[seat] = found;
            continue;
        }
        const char *stand_in = faro_full_name(all->content, FARO_DEFINITION, players[seat]);
        report_warning(all->report, stored->where,
                       "the player \"%s\" stays stored, and \"%s\" stands in: the game no longer "
                       "has it",
                       id->text, stand_in);
        write_open(inert, NULL, '{');
        write_whole(inert, "serial", FIRST_PLAYER_INDEX + seat);
        write_string(inert, "id", id->text);
        write_string(inert, "stand_in", stand_in);
        write_close(inert, '}');
    }
    write_close(inert, ']');
}

static bool lay_table(roster *all, const node *entities) {
    const scenario *chosen = scenario_at(all->content, all->load->read.scenario);
    faro_id players[FARO_MAX_SEATS];
    memcpy(players, chosen->players, sizeof players);
    choose_players(all, entities, players, chosen->seat_count);
    table_lay(all->game, players, chosen->seat_count);
    all->fixture_top = all->game->state.entity_top;
    arena *memory = &all->load->memory;
    all->claimed = arena_allocate(memory, all->fixture_top * sizeof *all->claimed);
    all->entries = arena_allocate(memory, (size_t)all->count * sizeof *all->entries);
    all->by_serial =
        (saved_entity **)arena_allocate(memory, (size_t)all->count * sizeof(saved_entity *));
    all->load->inert.out_of_memory |= !all->claimed || !all->entries || !all->by_serial;
    return all->claimed && all->entries && all->by_serial;
}

static void fill_entities(const roster *all) {
    write_open(&all->load->inert, "stats", '[');
    for (int i = 0; i < all->count; i++) {
        if (all->entries[i].loaded) {
            load_stats(all, &all->entries[i]);
        }
    }
    write_close(&all->load->inert, ']');
    bring_into_play(all);
    add_new_game_rules(all);
    clamp_bars(all->game);
}

bool load_entities(loader *load, const node *entities) {
    faro_game *game = load->game;
    roster all = {.load = load,
                  .game = game,
                  .content = game->content,
                  .report = load->report,
                  .count = entities->count};
    if (entities->count > SAVED_ENTITY_LIMIT) {
        report_error(load->report, entities->where, "a save holds at most %d entities",
                     SAVED_ENTITY_LIMIT);
        return false;
    }
    /* Running makes a limit a fault, with a message that names it. */
    fault_arm(game);
    game->running = true;
    bool sound = lay_table(&all, entities);
    if (sound && !faulted(game)) {
        sound = read_entries(&all, entities) && link_entities(&all, entities);
    }
    if (sound && !faulted(game)) {
        fill_entities(&all);
    }
    game->running = false;
    game->state.stack_top = 0;
    if (sound && faulted(game)) {
        report_error(load->report, entities->where, "the save does not fit: %s", game->error);
        return false;
    }
    return sound;
}
