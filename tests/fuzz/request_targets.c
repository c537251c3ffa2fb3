/* What comes a line at a time: requests of the protocol, and what people type. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "faro/language.h"
#include "faro/record.h"
#include "faro/server.h"
#include "faro/sim.h"
#include "fuzz/oracles.h"
#include "fuzz/target.h"
#include "fuzz/workbench.h"
#include "support/game_reading.h"
#include "json/json_reader.h"

enum { MAX_LINES = 24, MOST_PLAYOUTS = 8 };

/* The first byte of an input chooses the game, "a" being the first, and the second its manner. */
static const faro_content *take_heading(text *input, int *manner) {
    const char *heading = text_take_line(input);
    if (!heading || !*heading) {
        return NULL;
    }
    *manner = (unsigned char)heading[1];
    return workbench_content((small_game)((unsigned char)(heading[0] - 'a') % SMALL_GAME_COUNT));
}

/* A client may ask for a search as long as it likes. */
static bool asks_for_long_search(const char *request) {
    const char *playouts = strstr(request, "\"playouts\": ");
    bool is_short = playouts && strtod(playouts + strlen("\"playouts\": "), NULL) <= MOST_PLAYOUTS;
    for (const char *at = request; (at = strstr(at, "search")); at++) {
        if (strncmp(at, "search:2\"", strlen("search:2\"")) != 0) {
            return true;
        }
    }
    return strstr(request, "advise") && !is_short;
}

/* jansson reads the reply, as a client's library would. */
static bool judge_reply(const char *reply) {
    require(strchr(reply, '\n') == reply + strlen(reply) - 1, "a reply is not one line: %s", reply);
    json_t *root = json_loads(reply, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, NULL);
    require(json_is_boolean(json_object_get(root, "ok")), "a reply is not sound JSON: %s", reply);
    bool accepted = json_is_true(json_object_get(root, "ok"));
    const json_t *error = json_object_get(root, "error");
    const char *code = json_string_value(json_object_get(error, "code"));
    require(accepted || (code && strcmp(code, "no_memory") != 0 &&
                         json_string_length(json_object_get(error, "message"))),
            "a refusal names no cause: %s", reply);
    json_decref(root);
    if (faro_environment_get("FARO_FUZZ_VERBOSE") && !accepted) {
        (void)fputs(reply, stderr);
    }
    return accepted;
}

static bool run_protocol(text input) {
    int manner = 0;
    const faro_content *content = take_heading(&input, &manner);
    if (!content) {
        return false;
    }
    const faro_server_options options = {.bound = manner == 'b',
                                         .console = manner == 'c',
                                         .max_games = 4,
                                         .scenario = faro_default_scenario(content) ? 0 : 1};
    faro_server *server = faro_server_create(content, &options, NULL);
    require(server, "there is no server");
    int balance = 0;
    for (int i = 0; i < MAX_LINES && input.size; i++) {
        const char *line = text_take_line(&input);
        size_t size = (size_t)(input.bytes - line) - (input.bytes[-1] == '\0');
        if (!asks_for_long_search(line)) {
            balance += judge_reply(faro_server_handle(server, line, size)) ? 1 : -1;
        }
    }
    require(faro_server_destroy(server, NULL) == FARO_OK, "the server does not end well");
    return balance > 0;
}

/* Moves of the default scenario, each put into `format`. */
static void add_moves(text *to, faro_game *game, const char *before, const char *after, int count) {
    faro_rng rng = faro_rng_stream(3, "seeds");
    for (const faro_move *move; count > 0 && (move = any_move(game, &rng)); count--) {
        char words[FARO_MOVE_TEXT_SIZE];
        text_print(to, "%s%s%s\n", before, faro_move_format(game, move, words, sizeof words),
                   after);
        (void)faro_game_apply(game, move);
    }
}

static faro_game *start_game(const faro_content *content, int manner) {
    faro_game *game = create_game(content);
    faro_id other = 1 + manner % faro_count(content, FARO_SCENARIO);
    faro_id usual = faro_default_scenario(content);
    (void)faro_game_start(game, manner == '-' && usual ? usual : other, 0);
    return game;
}

static const char *const SESSIONS[] = {
    "{`op`: `apply`, `game`: 1, `index`: 0, `with`: [`view`, `texts`, `moves`, `events`]}\n"
    "{`op`: `describe`, `game`: 1, `entity`: 5, `target`: 2, `preview`: `play`, `seat`: 0}\n"
    "{`op`: `undo`, `game`: 1}\n{`op`: `redo`, `game`: 1, `seat`: 0}\n"
    "{`op`: `fork`, `game`: 1, `seat`: 0, `seed`: `tide`}\n"
    "{`op`: `apply`, `game`: 2, `bot`: `greedy`}\n{`op`: `free`, `game`: 2}\n",

    "{`id`: `x`, `op`: `hello`, `protocol`: 1}\n{`op`: `moves`, `game`: 1, `seat`: 0}\n"
    "{`op`: `check`, `game`: 1, `move`: `/set`, `arguments`: [`#2`, `gold`, 2.5]}\n"
    "{`op`: `advise`, `game`: 1, `playouts`: 2, `milliseconds`: 900}\n"
    "{`id`: 2, `op`: `events`, `game`: 1}\n{`op`: `save`, `game`: 1}\n"
    "{`op`: `definitions`, `kind`: `card`, `level`: 2}\n{`op`: `names`, `category`: `stat`}\n"
    "{`op`: `start`, `seed`: 7, `bots`: [`eager`], `options`: {`purse`: 3}, `record`: false}\n"
    "{`op`: `advance`, `game`: 2}\n{`op`: `view`, `game`: 1}\n"};

static void gather_requests(material *found) {
    for (int i = 0; i < 3 * SMALL_GAME_COUNT; i++) {
        faro_game *game = start_game(workbench_content((small_game)(i / 3)), '-');
        text seed = {0};
        text_print(&seed, "%c%c\n{`op`: `start`}\n", 'a' + i / 3, "abc"[i % 3]);
        add_moves(&seed, game, "{`op`: `apply`, `game`: 1, `move`: `", "`}", 2);
        text_print(&seed, "%s", SESSIONS[i % 2]);
        text_replace(&seed, "`", "\"");
        if (i / 3 == TAKEBACK) {
            text saved = text_adopt(faro_game_save(game, NULL));
            text_print(&seed, "{\"op\": \"load\", \"bots\": [null, \"search:2\"], \"save\": ");
            text_quote(&seed, saved.bytes, saved.size);
            text_print(&seed, "}\n");
            free(saved.bytes);
        }
        text_list_add(&found->seeds, seed);
        faro_game_destroy(game);
    }
    text_list_add_words(&found->words, "scenario name zone signal action move sound music icon "
                                       "animation bot ?hand1@3 ?stock0@1 /create /destroy /move");
}

const fuzz_target protocol_target = {"protocol", run_protocol, gather_requests, true, 1 << 13};

/* ---- Typed text ---- */

static bool try_move(faro_game *game, const char *line) {
    faro_move move;
    faro_move again;
    char words[FARO_MOVE_TEXT_SIZE];
    uint64_t before = faro_game_hash(game);
    if (faro_move_parse(game, line, &move) != FARO_OK) {
        require(*faro_game_error(game), "a move is refused without a reason");
        require(faro_game_hash(game) == before, "a move that is refused changes the game");
        return false;
    }
    (void)faro_move_format(game, &move, words, sizeof words);
    require(faro_move_parse(game, words, &again) == FARO_OK && again.id == move.id &&
                !memcmp(again.picks, move.picks, sizeof move.picks),
            "the stored form \"%s\" does not give the same move", words);
    require(faro_game_apply(game, &move) != FARO_REFUSED, "\"%s\" is read, but refused", words);
    return true;
}

static void try_numbers(const char *line) {
    char code[FARO_SEED_TEXT_SIZE];
    char digits[FARO_NUMBER_TEXT_SIZE];
    uint64_t seed = faro_seed_from_text(line);
    require(faro_seed_from_text(faro_seed_format(seed, code)) == seed, "%s is another seed", code);
    faro_number number = 0;
    faro_number again = 0;
    if (faro_number_parse(line, strlen(line), &number)) {
        (void)faro_number_format(number, digits);
        require(faro_number_parse(digits, strlen(digits), &again) && again == number,
                "%s is another number", digits);
    }
}

static void try_names(const faro_content *content, char *line) {
    char words[FARO_LANGUAGE_SIZE];
    faro_report *report = workbench_report();
    faro_bot *bot = faro_bot_create(content, line, report);
    judge_report(report, bot != NULL);
    faro_bot_destroy(bot);
    (void)faro_language_match(content, line);
    (void)faro_language_name(line, words);
    require(faro_text_contains(line, line), "a text does not contain itself");
    faro_text_lower(line);
    faro_text_capitalise(line);
}

static void try_option(faro_game *game, char *line) {
    char reason[FARO_MOVE_TEXT_SIZE] = "";
    char *value = strchr(line, '=');
    *value++ = '\0';
    const faro_option option = {line, value};
    bool fits = faro_options_check(faro_game_content(game), &option, 1, reason, sizeof reason);
    require(fits || *reason, "an option is refused without a reason");
    const faro_start_options start = {faro_game_scenario(game), 0, &option, 1};
    require((faro_game_start_with(game, &start) != FARO_REFUSED) == fits,
            "an option is checked otherwise than it is taken");
}

static bool run_typed(text input) {
    int manner = 0;
    const faro_content *content = take_heading(&input, &manner);
    if (!content) {
        return false;
    }
    faro_game *game = start_game(content, manner);
    bool has_moved = false;
    for (int i = 0; i < MAX_LINES && input.size; i++) {
        text line = text_of(text_take_line(&input));
        has_moved |= try_move(game, line.bytes);
        try_numbers(line.bytes);
        if (strchr(line.bytes, '=')) {
            try_option(game, line.bytes);
        }
        try_names(content, line.bytes);
        free(line.bytes);
    }
    if (has_moved) {
        exercise_game(game);
    }
    faro_game_destroy(game);
    return has_moved;
}

static void gather_typed(material *found) {
    static const char *const LINES[] = {
        "cc\n/create cat hand\nspend 0\nsteer -1.5e2 true\nfeel glad\norder bee\nburn cat@1\n",
        "c-\n/create ant row\n/set player gold 3\n/move #16 grid\n/enchant ant vigour\n/destroy "
        "ant\n",
        "d-\ntap\nfaro:undo 1\nfaro:redo 1\nlay sun\nlay_two\npick moon\n",
        "e-\ndepth=5\nextras=bone, ruby\nweather=rain\nhurried=true\nluck=0.25\ndig\n",
        "b-\nK7QM-2XPD\n18446744073709551615\nsearch:20\npt_BR.UTF-8@x:"
        "de\n\xD0\x96\xCE\xA3\xC3\x89\n"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        text_list_add(&found->seeds, text_of(LINES[i]));
    }
    for (int which = 0; which < SMALL_GAME_COUNT; which++) {
        const faro_content *content = workbench_content((small_game)which);
        faro_game *game = start_game(content, '-');
        text seed = {0};
        text_print(&seed, "%c-\n", 'a' + which);
        add_moves(&seed, game, "", "", 5);
        text_list_add(&found->seeds, seed);
        faro_game_destroy(game);
        for (faro_id id = 1; id <= faro_count(content, FARO_MOVE); id++) {
            text move = {0};
            text_print(&move, "\n%s%s ", faro_move_get(content, id).console ? "/" : "",
                       faro_name(content, FARO_MOVE, id));
            text_list_add(&found->words, move);
        }
    }
    text_list_add_words(&found->words, "# @ \" none queue deck tags silenced game slot");
}

const fuzz_target typed_target = {"typed", run_typed, gather_typed, false, 1 << 10};
