/* Writes a save. What the last load could not use waits in game->inert, in the form that
 * save_entities.h describes, and is written back here. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/game.h"
#include "core/game_host.h"
#include "core/hand_manager.h"
#include "record/save.h"
#include "record/step.h"
#include "record/stored_value.h"
#include "json/json_scanner.h"

typedef struct serial_entry {
    uint32_t serial;
    const node *stats; /* that a load skipped, or NULL */
} serial_entry;

typedef struct saver {
    json_writer out;
    const faro_game *game; /* at a decision with an empty queue */
    const node *inert;     /* NULL if nothing waits */
    arena memory;
    /* The game's entities by serial. Empty unless an entity or a stat waits. */
    serial_entry *index;
    int index_count;
} saver;

static int item_count(const node *container) {
    return container ? container->count : 0;
}

static uint32_t serial_in(const node *object, const char *key) {
    return (uint32_t)(node_get(object, key)->value / FARO_ONE);
}

/* It will be refused, so no more memory is spent on it. */
static bool is_too_long(const saver *save) {
    return save->out.length > JSON_SIZE_LIMIT;
}

static int compare_serials(const void *left, const void *right) {
    uint32_t first = ((const serial_entry *)left)->serial;
    uint32_t second = ((const serial_entry *)right)->serial;
    return (first > second) - (first < second);
}

static serial_entry *find_serial(const saver *save, uint32_t serial) {
    return save->index ? bsearch(&(serial_entry){serial}, save->index, (size_t)save->index_count,
                                 sizeof *save->index, compare_serials)
                       : NULL;
}

static void index_entities(saver *save) {
    const faro_game *game = save->game;
    const node *owners = node_get(save->inert, "stats");
    if (!item_count(owners) && !item_count(node_get(save->inert, "entities"))) {
        return;
    }
    save->index = arena_allocate(&save->memory, game->state.entity_top * sizeof *save->index);
    if (!save->index) {
        save->out.out_of_memory = true;
        return;
    }
    for (uint16_t index = GAME_INDEX; index < game->state.entity_top; index++) {
        const entity *of = &game->entities[index];
        if (entity_exists(of)) {
            save->index[save->index_count++].serial = faro_entity_serial(of->handle);
        }
    }
    qsort(save->index, (size_t)save->index_count, sizeof *save->index, compare_serials);
    for (int i = 0; i < item_count(owners); i++) {
        serial_entry *owner = find_serial(save, serial_in(&owners->items[i], "serial"));
        if (owner) {
            owner->stats = node_get(&owners->items[i], "stats");
        }
    }
}

static const node *find_inert_stats(const saver *save, const entity *of) {
    const serial_entry *found = find_serial(save, faro_entity_serial(of->handle));
    return found ? found->stats : NULL;
}

/* `inert` is what a load skipped of this stat: of a list, the items. */
static bool must_write(const saver *save, const entity *of, const stat_rule *stat,
                       const node *inert) {
    const faro_game *game = save->game;
    unsigned slot = stat->entry.id ? entity_slot(game, of, stat) : 0;
    if (!slot) {
        return false;
    }
    faro_value value = entity_row(game, of)[slot];
    faro_value usual =
        game->content->cells[definition_row(entity_definition(game, of), of->level) + (size_t)slot];
    if (!stat->type.list) {
        return value != usual;
    }
    size_t size = (size_t)list_count(value) * sizeof value;
    return (inert && inert->type == NODE_ARRAY) || list_count(value) != list_count(usual) ||
           memcmp(list_items(game, value), list_items(game, usual), size) != 0;
}

static void write_stat(saver *save, const entity *of, const stat_rule *stat, const node *inert) {
    const faro_game *game = save->game;
    faro_value value = entity_base(game, of, stat);
    if (!stat->type.list) {
        write_value(&save->out, stat->entry.full_name, game->content, stat->type.base, value);
        return;
    }
    write_open(&save->out, stat->entry.full_name, '[');
    for (int i = 0; i < list_count(value) && !is_too_long(save); i++) {
        write_value(&save->out, NULL, game->content, stat->type.base, list_items(game, value)[i]);
    }
    for (int i = 0; inert && inert->type == NODE_ARRAY && i < inert->count; i++) {
        write_node(&save->out, NULL, &inert->items[i]);
    }
    write_close(&save->out, ']');
}

static void open_once(saver *save, bool *opened) {
    if (!*opened) {
        write_open(&save->out, "stats", '{');
    }
    *opened = true;
}

static void write_stats(saver *save, const entity *of) {
    const faro_content *content = save->game->content;
    const definition *source = entity_definition(save->game, of);
    const node *inert = find_inert_stats(save, of);
    bool opened = false;
    for (int slot = 1; slot < source->slot_count; slot++) {
        const stat_rule *stat = definition_stat(content, source, slot);
        const node *skipped = node_get(inert, stat->entry.full_name);
        if (must_write(save, of, stat, skipped)) {
            open_once(save, &opened);
            write_stat(save, of, stat, skipped);
        }
    }
    for (int i = 0; i < item_count(inert); i++) {
        const node *skipped = &inert->items[i];
        const stat_rule *stat = stat_at(content, faro_find(content, FARO_STAT, skipped->key));
        if (!must_write(save, of, stat, skipped)) {
            open_once(save, &opened);
            write_node(&save->out, skipped->key, skipped);
        }
    }
    if (opened) {
        write_close(&save->out, '}');
    }
}

static void write_whereabouts(saver *save, const entity *of) {
    const faro_game *game = save->game;
    const place_rule *places = game->content->places;
    const entity *owner = &game->entities[of->owner];
    if (entity_index(of) == GAME_INDEX) {
        write_boolean(&save->out, "game", true);
    } else if (entity_is_player(game, of)) {
        write_whole(&save->out, "player", of->slot);
    } else if (of->kind == game->content->core.slot->entry.id) {
        write_place(&save->out, "slot_of", &places[of->slot]);
        write_whole(&save->out, "slot", entity_position(game, of));
    } else if (!of->place) {
        write_whole(&save->out, "on", faro_entity_serial(owner->handle));
    } else {
        write_place(&save->out, "zone", &places[of->place]);
        if (places[of->place].zone->rows) {
            write_whole(&save->out, "slot", of->slot);
        }
        if (!places[of->place].player && entity_is_player(game, owner)) {
            write_whole(&save->out, "owner", owner->slot);
        }
    }
}

static void write_identity(saver *save, const entity *of) {
    const faro_content *content = save->game->content;
    const definition *source = entity_definition(save->game, of);
    const node *players = node_get(save->inert, "players");
    for (int i = 0; i < item_count(players); i++) {
        const node *gone = &players->items[i];
        if (serial_in(gone, "serial") == faro_entity_serial(of->handle) &&
            strcmp(node_get(gone, "stand_in")->text, source->entry.full_name) == 0) {
            write_node(&save->out, "id", node_get(gone, "id"));
            write_string(&save->out, "kind", content->core.player->entry.full_name);
            return;
        }
    }
    write_definition(&save->out, content, source);
}

static void write_chain(saver *save, const chain *members);

static void write_entity(saver *save, const entity *of) {
    write_open(&save->out, NULL, '{');
    write_whole(&save->out, "serial", faro_entity_serial(of->handle));
    write_identity(save, of);
    write_whereabouts(save, of);
    if (of->level > 1) {
        write_whole(&save->out, "level", of->level);
    }
    if (of->arrival) {
        write_whole(&save->out, "arrival", of->arrival);
    }
    write_stats(save, of);
    write_close(&save->out, '}');
    write_chain(save, &of->attachments);
}

static void write_chain(saver *save, const chain *members) {
    for (uint16_t index = members->first; index && !is_too_long(save);
         index = save->game->entities[index].next) {
        write_entity(save, &save->game->entities[index]);
    }
}

static void write_entities(saver *save) {
    const faro_game *game = save->game;
    index_entities(save);
    write_open(&save->out, "entities", '[');
    for (uint16_t index = GAME_INDEX; index < game->state.entity_top; index++) {
        const entity *of = &game->entities[index];
        if (entity_exists(of) && entity_is_fixture(game, of)) {
            write_entity(save, of);
        }
    }
    /* Only a game that a fault has ended can have anything in the queue. */
    for (int i = 1; i < game->content->place_count; i++) {
        if (game->content->places[i].zone != game->content->core.queue) {
            write_chain(save, &game->places[i].contents);
        }
    }
    const node *inert = node_get(save->inert, "entities");
    for (int i = 0; i < item_count(inert); i++) {
        uint32_t host = serial_in(&inert->items[i], "host");
        if (!host || find_serial(save, host)) {
            write_node(&save->out, NULL, node_get(&inert->items[i], "entity"));
        }
    }
    write_close(&save->out, ']');
}

static void write_streams(saver *save) {
    const faro_game *game = save->game;
    write_open(&save->out, "streams", '{');
    for (faro_id id = 1; id <= faro_count(game->content, FARO_STREAM); id++) {
        if (game->streams[id].count) {
            write_unsigned(&save->out, faro_full_name(game->content, FARO_STREAM, id),
                           game->streams[id].count);
        }
    }
    const node *inert = node_get(save->inert, "streams");
    for (int i = 0; i < item_count(inert); i++) {
        write_node(&save->out, inert->items[i].key, &inert->items[i]);
    }
    write_close(&save->out, '}');
}

static void write_state(saver *save) {
    const state *now = &save->game->state;
    write_open(&save->out, "flow", '{');
    write_whole(&save->out, "moves", now->move_count);
    write_whole(&save->out, "serial", now->serial);
    write_whole(&save->out, "active", now->active);
    write_open(&save->out, "scenes", '[');
    for (int i = 0; i < now->scene_depth; i++) {
        write_string(&save->out, NULL,
                     faro_full_name(save->game->content, FARO_SCENE, now->scenes[i]));
    }
    write_close(&save->out, ']');
    write_boolean(&save->out, "over", now->over);
    write_boolean(&save->out, "faulted", now->faulted);
    write_winners(&save->out, now->winners);
    write_close(&save->out, '}');
    write_streams(save);
    write_entities(save);
    write_hash(&save->out, "hash", faro_game_hash(save->game));
}

/* A choice in the set-up has no earlier decision to go back to, so the save holds no state. */
static bool write_earlier_state(saver *save, faro_game *earlier, faro_report *report) {
    save->game = earlier;
    if (!earlier->state.choice) {
        write_state(save);
        return true;
    }
    uint64_t hash = faro_game_hash(earlier);
    option_list options = options_of(earlier);
    if (game_start_with(earlier, earlier->state.scenario, earlier->state.seed, &options,
                        faro_game_identity(earlier)) != FARO_OK ||
        faro_game_hash(earlier) != hash) {
        report_error(report, (location){0},
                     "this game cannot be saved until its choice is made: no move led to it");
        return false;
    }
    write_boolean(&save->out, "from_start", true);
    return true;
}

static bool write_choice(saver *save, const faro_game *game, faro_report *report) {
    if (!game->history || (int)game->state.pick_count > game->history->count) {
        report_error(
            report, (location){0},
            "a disposable game, or a fork of one, cannot be saved in the middle of a choice");
        return false;
    }
    faro_game *earlier = faro_game_create(game->content, NULL);
    faro_move *moves =
        memory_allocate(host_of_game(game), (size_t)game->state.pick_count + 1, sizeof *moves);
    bool written = earlier && moves;
    save->out.out_of_memory |= !written;
    if (written) {
        history_rewind(game, earlier, moves);
        written = write_earlier_state(save, earlier, report);
    }
    write_open(&save->out, "steps", '[');
    for (uint32_t i = 0; written && i < game->state.pick_count; i++) {
        step taken = {0};
        step_take(earlier, &moves[i], &taken);
        write_open(&save->out, NULL, '{');
        write_step(&save->out, &taken);
        write_close(&save->out, '}');
    }
    write_close(&save->out, ']');
    faro_free(moves);
    faro_game_destroy(earlier);
    return written;
}

static void write_former(saver *save) {
    const node *packs = node_get(save->inert, "former_packs");
    const node *scenario_name = node_get(save->inert, "former_scenario");
    if (item_count(packs)) {
        write_node(&save->out, packs->key, packs);
    }
    if (scenario_name) {
        write_node(&save->out, scenario_name->key, scenario_name);
    }
}

static bool could_be_opened(const saver *save, faro_report *report) {
    if (is_too_long(save)) {
        report_error(report, (location){0},
                     "the save would be larger than %d MiB, which is the limit for opening one",
                     JSON_MEBIBYTE_LIMIT);
        return false;
    }
    if (json_passes_value_limit(save->out.text, &(location){0})) {
        report_error(report, (location){0},
                     "the save would have more than %d values, which is the limit for opening one",
                     NODE_COUNT_LIMIT);
        return false;
    }
    return true;
}

char *save_write(faro_game *game, const save_label *label, faro_report *report) {
    if (!game->state.scenario) {
        report_error(report, (location){0}, "a game that has not been started cannot be saved");
        return NULL;
    }
    saver save = {.out = {.host = host_of_game(game), .tall_depth = 2},
                  .game = game,
                  .memory.host = host_of_game(game)};
    bool written = true;
    if (game_was_loaded(game)) {
        save.inert =
            json_read_verbatim(&save.memory, "save", game->inert, strlen(game->inert), report);
        written = save.inert != NULL;
    }
    write_open(&save.out, NULL, '{');
    write_heading(&save.out, &save_format, game);
    write_former(&save);
    if (label) {
        write_string(&save.out, "name", label->name);
        write_number(&save.out, "written", label->written);
    }
    if (game->state.choice) {
        written = written && write_choice(&save, game, report);
    } else {
        write_state(&save);
    }
    write_checksum(&save.out);
    write_close(&save.out, '}');
    arena_free(&save.memory);
    if (save.out.out_of_memory) {
        report_out_of_memory(report);
    }
    written = written && !save.out.out_of_memory && could_be_opened(&save, report);
    if (!written) {
        faro_free(save.out.text);
        return NULL;
    }
    return save.out.text;
}

char *faro_game_save(faro_game *game, faro_report *report) {
    return save_write(game, NULL, report);
}
