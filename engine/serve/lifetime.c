/* The operations that open a game, store it and free it. */
#include <stdio.h>
#include <string.h>

#include "serve/hosting.h"
#include "serve/operations.h"

#define BOTS_FIELD                                                                                 \
    { "bots", TAKES(ARRAY), FIELD_UNBOUND }
#define RECORD_FIELD                                                                               \
    { "record", TAKES(BOOLEAN), FIELD_UNBOUND }

/* Without the field "bots", they are those of the server. */
static bool seat_bots(request *asked, int seat_count, faro_bot **bots) {
    const node *given = request_get(asked, "bots");
    if (!given) {
        return hosting_seat_usual_bots(asked, seat_count, bots);
    }
    const char *names[FARO_MAX_SEATS] = {0};
    for (int i = 0; i < given->count && i < FARO_MAX_SEATS; i++) {
        node_type type = given->items[i].type;
        if (type != NODE_STRING && type != NODE_NULL) {
            return request_fail(asked, FAILURE_BAD_FIELD,
                                "\"bots\" takes a name or null for each seat, not %s",
                                node_type_name(type));
        }
        names[i] = type == NODE_STRING ? given->items[i].text : NULL;
    }
    return hosting_seat_bots(asked, names, given->count, seat_count, bots);
}

static bool begin_recording(request *asked, bool usually) {
    const faro_server_options *options = &asked->server->options;
    const char *path = NULL;
    if (!request_flag(asked, "record", usually && options->replays)) {
        return true;
    }
    if (!hosting_record(asked, &path)) {
        return false;
    }
    if (!options->bound) {
        write_string(asked->reply, "replay", path);
    }
    return true;
}

/* Opens a game and has `fill` make something of it. If that fails, it leaves no trace. */
static bool open_game(request *asked, bool (*fill)(request *asked, const hosted *source)) {
    const hosted *source = asked->hosted;
    if (!playing_check_extras(asked) || !hosting_open(asked)) {
        return false;
    }
    if (fill(asked, source) && playing_go_on(asked)) {
        return true;
    }
    (void)hosting_close(asked->server, asked->hosted, NULL);
    asked->server->last_handle--;
    return false;
}

/* The items of a list have commas between them, as on the command line. */
static const char *spell_option(request *asked, const node *value) {
    if (value->type != NODE_ARRAY) {
        return request_spell(asked, value, "options");
    }
    const char **words = request_allocate(asked, (size_t)value->count * sizeof *words);
    size_t size = 1;
    for (int i = 0; words && !asked->failed && i < value->count; i++) {
        words[i] = request_spell(asked, &value->items[i], "options");
        size += words[i] ? strlen(words[i]) + 1 : 0;
    }
    char *joined = words && !asked->failed ? request_allocate(asked, size) : NULL;
    size_t length = 0;
    for (int i = 0; joined && i < value->count; i++) {
        length += (size_t)snprintf(joined + length, size - length, "%s%s", i ? "," : "", words[i]);
    }
    return joined;
}

static bool read_options(request *asked, faro_start_options *start) {
    const node *given = request_get(asked, "options");
    faro_option *options =
        given ? request_allocate(asked, (size_t)given->count * sizeof *options) : NULL;
    if (options) {
        for (int i = 0; i < given->count; i++) {
            options[i] = (faro_option){given->items[i].key, spell_option(asked, &given->items[i])};
        }
        start->options = options;
        start->option_count = given->count;
    }
    return !asked->failed;
}

static bool fill_by_starting(request *asked, const hosted *source) {
    (void)source;
    faro_server *server = asked->server;
    faro_game *game = asked->hosted->game;
    faro_start_options start = {.scenario = server->options.scenario,
                                .seed = server->options.seed + server->started_count,
                                .options = server->options.options,
                                .option_count = server->options.option_count};
    if (!request_name(asked, "scenario", FARO_SCENARIO, &start.scenario) ||
        !request_seed(asked, &start.seed) || !read_options(asked, &start)) {
        return false;
    }
    if (!start.scenario) {
        return request_fail(asked, FAILURE_BAD_FIELD,
                            "the game has no default scenario, so \"start\" needs \"scenario\"");
    }
    int seat_count = faro_scenario_seat_count(asked->content, start.scenario);
    if (!seat_bots(asked, seat_count, asked->hosted->bots) ||
        !hosting_choose_viewer(asked, seat_count)) {
        return false;
    }
    faro_status status = faro_game_start_with(game, &start);
    if (status == FARO_REFUSED) {
        return request_fail(asked, FAILURE_BAD_FIELD, "%s", faro_game_error(game));
    }
    if (status == FARO_OK && !(journal_add(asked, NULL) && begin_recording(asked, true))) {
        return false;
    }
    /* A seed whose set-up faults is used up too, or no later start could succeed. */
    server->started_count += !request_get(asked, "seed");
    if (status != FARO_OK) {
        return request_fail(asked, FAILURE_FAULT, "%s",
                            asked->viewer == FARO_REFEREE ? faro_game_error(game)
                                                          : "The set-up faults.");
    }
    if (asked->viewer == FARO_REFEREE) {
        write_unsigned(asked->reply, "seed", start.seed);
    }
    return true;
}

static bool start_game(request *asked) {
    return open_game(asked, fill_by_starting);
}

const request_op start_operation = {
    .name = "start",
    .fields = FIELDS({"scenario", TAKES(STRING), FIELD_UNBOUND},
                     {"seed", TAKES(STRING) | TAKES(NUMBER), FIELD_UNBOUND},
                     {"options", TAKES(OBJECT), FIELD_UNBOUND}, BOTS_FIELD, RECORD_FIELD,
                     SEAT_FIELD, WITH_FIELD),
    .answer = start_game,
};

static bool fill_by_loading(request *asked, const hosted *source) {
    (void)source;
    faro_game *game = asked->hosted->game;
    const char *text = request_get(asked, "save")->text;
    if (faro_game_load(game, text, strlen(text), asked->report) != FARO_OK) {
        return request_fail_as_reported(asked, FAILURE_BAD_SAVE);
    }
    return seat_bots(asked, faro_game_seat_count(game), asked->hosted->bots) &&
           hosting_choose_viewer(asked, faro_game_seat_count(game)) && begin_recording(asked, true);
}

static bool load_game(request *asked) {
    return open_game(asked, fill_by_loading);
}

const request_op load_operation = {
    .name = "load",
    .fields = FIELDS({"save", TAKES(STRING), FIELD_REQUIRED}, BOTS_FIELD, RECORD_FIELD, SEAT_FIELD,
                     WITH_FIELD),
    .unbound = true,
    .answer = load_game,
};

static bool fill_by_forking(request *asked, const hosted *source) {
    hosted *fork = asked->hosted;
    uint64_t seed = (uint64_t)fork->handle;
    memcpy(fork->bots, source->bots, sizeof fork->bots);
    fork->is_fork = true;
    if (!request_seed(asked, &seed) ||
        (request_get(asked, "bots") &&
         !seat_bots(asked, faro_game_seat_count(source->game), fork->bots))) {
        return false;
    }
    if (asked->viewer == FARO_REFEREE && !request_get(asked, "seed")) {
        faro_game_fork(fork->game, source->game);
    } else if (faro_game_fork_for_seat(fork->game, source->game, asked->viewer, seed) != FARO_OK) {
        return request_fail(asked, FAILURE_FAULT, "The fork faults.");
    }
    return begin_recording(asked, false);
}

static bool fork_game(request *asked) {
    return open_game(asked, fill_by_forking);
}

const request_op fork_operation = {
    .name = "fork",
    .fields = FIELDS(GAME_FIELD, SEAT_FIELD, {"seed", TAKES(STRING) | TAKES(NUMBER), 0}, BOTS_FIELD,
                     RECORD_FIELD, WITH_FIELD),
    .answer = fork_game,
};

/* As a string, since a client's JSON library might round the numbers of an object. */
static bool save_game(request *asked) {
    char *text = faro_game_save(asked->hosted->game, asked->report);
    if (!text) {
        return request_fail_as_reported(asked, FAILURE_BAD_SAVE);
    }
    write_string(asked->reply, "save", text);
    faro_free(text);
    return true;
}

const request_op save_operation = {
    .name = "save",
    .fields = FIELDS(GAME_FIELD),
    .unbound = true,
    .answer = save_game,
};

static bool free_game(request *asked) {
    return hosting_close(asked->server, asked->hosted, asked->report) ||
           request_fail_as_reported(asked, FAILURE_CANNOT_RECORD);
}

const request_op free_operation = {
    .name = "free",
    .fields = FIELDS(GAME_FIELD),
    .answer = free_game,
};
