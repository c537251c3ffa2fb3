/* Loads a save into a scratch game, which replaces the caller's only once all has gone well. */

#include "base/memory.h"
#include "core/game.h"
#include "core/game_host.h"
#include "record/save.h"
#include "record/save_patch.h"
#include "record/step.h"
#include "record/stored_options.h"

/* For moves and serial numbers. It leaves their counters room to go on. */
enum { SAVED_COUNT_LIMIT = 2000000000 };

static bool load_flow(loader *load, const node *flow) {
    faro_report *report = load->report;
    int seats = faro_scenario_seat_count(load->game->content, load->read.scenario);
    const node *over = read_member(flow, "over", NODE_BOOLEAN, report);
    const node *fault = read_member(flow, "faulted", NODE_BOOLEAN, report);
    int64_t moves = 0;
    int64_t serial = 0;
    int64_t active = 0;
    uint32_t winners = 0;
    if (!over || !fault ||
        !read_whole_number(flow, "moves", 0, SAVED_COUNT_LIMIT, &moves, report) ||
        !read_whole_number(flow, "serial", 1, SAVED_COUNT_LIMIT, &serial, report) ||
        !read_whole_number(flow, "active", 0, seats - 1, &active, report) ||
        !read_winners(flow, seats, &winners, report)) {
        return false;
    }
    if (!over->value && (fault->value || winners)) {
        report_error(report, flow->where, "the save is damaged: it has a result, but is not over");
        return false;
    }
    state *now = &load->game->state;
    now->move_count = (uint32_t)moves;
    now->active = (uint8_t)active;
    now->over = over->value != 0;
    now->faulted = fault->value != 0;
    now->winners = (uint8_t)winners;
    load->last_serial = (uint32_t)serial;
    return load_scenes(load, flow);
}

static bool load_streams(loader *load, const node *streams) {
    write_open(&load->inert, "streams", '{');
    for (int i = 0; i < streams->count; i++) {
        const node *stored = &streams->items[i];
        faro_id id = faro_find(load->game->content, FARO_STREAM, stored->key);
        uint64_t count = 0;
        if (!expect_unsigned(stored, &count, load->report)) {
            return false;
        }
        if (id) {
            load->game->streams[id].count = count;
            continue;
        }
        report_warning(load->report, stored->key_where,
                       "the stream \"%s\" is skipped, and stays stored: the game no longer has it",
                       stored->key);
        write_node(&load->inert, stored->key, stored);
    }
    write_close(&load->inert, '}');
    return true;
}

static bool load_state(loader *load, const node *root) {
    const node *flow = read_member(root, "flow", NODE_OBJECT, load->report);
    const node *streams = read_member(root, "streams", NODE_OBJECT, load->report);
    const node *entities = read_member(root, "entities", NODE_ARRAY, load->report);
    state_reset(load->game, load->read.scenario, load->read.seed);
    keep_options_of_heading(load->game, &load->read);
    if (!flow || !streams || !entities || !load_flow(load, flow) || !load_streams(load, streams) ||
        !load_entities(load, entities)) {
        return false;
    }
    game_resume(load->game);
    return bring_up_to_date(load, root);
}

static bool start_afresh(const loader *load, const node *root) {
    if (start_from_heading(load->game, &load->read, load->report) == FARO_OK) {
        return true;
    }
    report_error(load->report, root->where, "the save cannot go on: %s", load->game->error);
    return false;
}

/* Each step is tried on `trial`, so that the game stays at the last one that fits. */
static bool try_steps(const loader *load, const node *steps, faro_game *trial) {
    for (int i = 0; i < steps->count; i++) {
        step stored;
        char difference[STEP_DIFFERENCE_SIZE];
        if (!read_step(&steps->items[i], &stored, load->report)) {
            return false;
        }
        faro_game_fork(trial, load->game);
        if (!step_repeat(trial, &stored, &load->names, difference)) {
            report_warning(load->report, steps->items[i].where,
                           "the game opens before \"%s\", which no longer fits: %s", stored.move,
                           difference);
            break;
        }
        faro_game_fork(load->game, trial);
    }
    return true;
}

static bool repeat_steps(loader *load, const node *steps) {
    if (!expect_node(steps, NODE_ARRAY, load->report)) {
        return false;
    }
    if (steps->count > MAX_PICKS_IN_A_MOVE) {
        report_error(load->report, steps->where, "a save holds at most %d steps",
                     MAX_PICKS_IN_A_MOVE);
        return false;
    }
    faro_game *trial = faro_game_create(load->game->content, NULL);
    load->inert.out_of_memory |= !trial;
    bool read = trial && try_steps(load, steps, trial);
    faro_game_destroy(trial);
    return read;
}

static bool load_save(loader *load, const node *stored) {
    load->names = renaming_for(load->game->content, stored, &load->memory);
    const node *root = rename_tree(&load->names, stored);
    if (!read_heading(root, &save_format, load->game->content, &load->read, load->report) ||
        !choose_scenario(load, root)) {
        return false;
    }
    remember_former_packs(load, root);
    const node *steps = node_get(root, "steps");
    bool loaded = node_get(root, "from_start") ? start_afresh(load, root) : load_state(load, root);
    return loaded && (!steps || repeat_steps(load, steps));
}

static faro_status load_checked(faro_game *game, const node *root, bool is_reload,
                                load_outcome *outcome, faro_report *report) {
    loader load = {.game = faro_game_create(game->content, NULL),
                   .report = report,
                   .read.is_reload = is_reload,
                   .memory.host = host_of_game(game),
                   .inert.host = host_of_game(game)};
    load.inert.out_of_memory = !load.game;
    write_open(&load.inert, NULL, '{');
    bool loaded = load.game && load_save(&load, root);
    write_close(&load.inert, '}');
    faro_status status = loaded ? FARO_OK : FARO_BAD_INPUT;
    if (load.inert.out_of_memory || load.names.out_of_memory) {
        report_out_of_memory(report);
        status = FARO_NO_MEMORY;
    }
    if (status == FARO_OK) {
        faro_game_fork(game, load.game);
        faro_free(game->inert);
        game->inert = load.inert.text;
        outcome->patched = !load.read.same_content;
        outcome->detoured = load.detoured;
    } else {
        faro_free(load.inert.text);
    }
    arena_free(&load.memory);
    faro_game_destroy(load.game);
    return status;
}

faro_status read_save_tree(arena *memory, const char *file, const char *bytes, size_t size,
                           const node **root, faro_report *report) {
    faro_report *own = report_create(memory->host);
    *root = own ? read_tree(memory, file, 1, bytes, size, own) : NULL;
    bool ran_out = !own || report_ran_out(own);
    const faro_diagnostic *first = faro_report_get(own, 0);
    if (ran_out) {
        report_out_of_memory(report);
    } else if (first) {
        report_error(report, (location){file, first->line, first->column},
                     "the save is damaged: %s", first->message);
    }
    faro_report_destroy(own);
    return ran_out ? FARO_NO_MEMORY : *root ? FARO_OK : FARO_BAD_INPUT;
}

static faro_status load_tree(faro_game *game, const node *root, bool is_reload,
                             load_outcome *outcome, faro_report *report) {
    *outcome = (load_outcome){.condition = FARO_SAVE_DAMAGED};
    if (!root || !check_format(root, &save_format, report)) {
        outcome->condition =
            is_of_newer_format(root, &save_format) ? FARO_SAVE_NEWER : FARO_SAVE_DAMAGED;
        return FARO_BAD_INPUT;
    }
    if (!verify_checksum(root, &save_format, report)) {
        return FARO_BAD_INPUT;
    }
    faro_status status = load_checked(game, root, is_reload, outcome, report);
    if (status == FARO_OK || node_get(root, "checksum")) {
        outcome->condition = status == FARO_OK ? FARO_SAVE_SOUND : FARO_SAVE_UNFIT;
    }
    return status;
}

faro_status save_load(faro_game *game, const node *root, load_outcome *outcome,
                      faro_report *report) {
    return load_tree(game, root, false, outcome, report);
}

bool game_was_loaded(const faro_game *game) {
    return game->inert && game->inert[0] != '\0';
}

static faro_status load_text(faro_game *game, const char *text, size_t size, bool is_reload,
                             faro_report *report) {
    arena memory = {.host = host_of_game(game)};
    load_outcome outcome;
    const node *root = NULL;
    faro_status status = read_save_tree(&memory, "save", text, size, &root, report);
    status = status ? status : load_tree(game, root, is_reload, &outcome, report);
    arena_free(&memory);
    return status;
}

faro_status faro_game_load(faro_game *game, const char *text, size_t size, faro_report *report) {
    return load_text(game, text, size, false, report);
}

faro_status save_reload(faro_game *game, const char *text, size_t size, faro_report *report) {
    return load_text(game, text, size, true, report);
}
