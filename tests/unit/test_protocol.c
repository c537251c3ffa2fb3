/* The protocol, through faro/server.h. Requests are written with ` for ". */
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "faro/record.h"
#include "faro/server.h"
#include "support/testing.h"
#include "support/written_game.h"

/* Seat 0 sees what its own stock holds but not the order, and not which of two cards seat 1 has
 * drawn. So every game of this scenario looks the same to it, as long as it draws nothing. */
static const char RULES[] =
    "{`zones`: {`stock`: {`seen_by`: `owner`, `order_seen_by`: `none`},"
    "           `hand`: {`seen_by`: `owner`}, `shown`: {}},"
    " `stats`: {`score`: 0, `plot`: {`type`: `entity`, `hidden`: true}, `shine`: {`of`: `card`},"
    "           `mood`: {`type`: `calm/glad`, `default`: `calm`}},"
    " `cards`: [{`id`: `ace`}, {`id`: `two`}, {`id`: `three`}, {`id`: `dagger`}, {`id`: `cloak`}],"
    " `scenarios`: [{`id`: `duel`, `players`: 2, `scene`: `table`, `setup`: ["
    "  {`create`: [`ace`, `two`, `three`], `to`: `stock`}, {`shuffle`: `stock`},"
    "  {`create`: `sample(definitions(card) where it == dagger or it == cloak, 2)`,"
    "   `to`: `opponent.stock`}, {`move`: `first(opponent.stock)`, `to`: `opponent.hand`},"
    "  {`set`: `plot`, `to`: `first(stock)`}]}],"
    " `scenes`: [{`id`: `table`, `moves`: ["
    "  {`id`: `fetch`, `pick`: {`name`: `card`, `from`: `stock`},"
    "   `do`: {`add`: `card.shine`, `amount`: 1}},"
    "  {`id`: `poke`, `pick`: {`name`: `card`, `from`: `opponent.hand`},"
    "   `do`: {`add`: `card.shine`, `amount`: 1}},"
    "  {`id`: `polish`, `do`: {`for_each`: `stock`, `do`: {`add`: `it.shine`, `amount`: 1}}},"
    "  {`id`: `name`, `pick`: {`name`: `card`, `type`: `card`}, `do`: {`add`: `score`, `amount`: "
    "1}},"
    "  {`id`: `bet`, `pick`: [{`name`: `how`, `type`: `calm/glad`}, {`name`: `stake`, `type`: "
    "   `number`}], `do`: [{`set`: `mood`, `to`: `how`}, {`set`: `score`, `to`: `stake`}]},"
    "  {`id`: `demand`, `do`: {`choose`: `opponent.hand + opponent.stock`, `player`: `opponent`}},"
    "  {`id`: `spin`, `do`: {`repeat`: 100000000, `do`: {`add`: `score`, `amount`: 1}}}]}]}";

typedef struct fixture {
    scratch_folder *folder;
    faro_content *duel;
    faro_content *market;
    faro_content *beacon;
    faro_server *server;
    const char *text; /* of the last reply */
    json_t *reply;
} fixture;

static fixture the;

static int set_up(void **state) {
    (void)state;
    the.folder = scratch_folder_create();
    const char *limits = ", `limits`: {`steps`: 2000}";
    the.duel =
        load_valid(&(faro_load_options){.game = write_pack(the.folder, "duel", limits, RULES)});
    the.market = load_with_mod(MARKET_FOLDER, NULL);
    the.beacon = load_with_mod(FARO_SOURCE_DIR "/external/games/beacon", NULL);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    json_decref(the.reply);
    (void)faro_server_destroy(the.server, NULL);
    faro_content_destroy(the.duel);
    faro_content_destroy(the.market);
    faro_content_destroy(the.beacon);
    scratch_folder_remove(the.folder);
    return 0;
}

static void serve(const faro_content *content, faro_server_options options) {
    assert_int_equal(faro_server_destroy(the.server, NULL), FARO_OK);
    the.server = faro_server_create(content, &options, NULL);
    assert_non_null(the.server);
}

/* Every reply must be one line that a strict reader takes. */
static void send_bytes(const char *bytes, size_t size) {
    the.text = faro_server_handle(the.server, bytes, size);
    assert_ptr_equal(strchr(the.text, '\n'), the.text + strlen(the.text) - 1);
    json_decref(the.reply);
    the.reply = json_loads(the.text, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(the.reply);
}

static void send_text(const char *written) {
    char text[1024];
    size_t length = strlen(written);
    assert_true(length < sizeof text);
    for (size_t i = 0; i < length; i++) {
        text[i] = (char)(written[i] == '`' ? '"' : written[i]);
    }
    send_bytes(text, length);
}

/* By keys and indices with slashes between them. */
static json_t *at(const char *path) {
    json_t *found = the.reply;
    while (*path) {
        size_t length = strcspn(path, "/");
        found = json_is_array(found) ? json_array_get(found, strtoul(path, NULL, 10))
                                     : json_object_getn(found, path, length);
        path += length + (path[length] != '\0');
    }
    return found;
}

static const char *text_at(const char *path) {
    return json_is_string(at(path)) ? json_string_value(at(path)) : "(no string)";
}

static void ask(const char *written) {
    send_text(written);
    if (!json_is_true(at("ok"))) {
        fail_msg("%s gave %s", written, the.text);
    }
}

static void expect_error(const char *code, const char *words) {
    if (strcmp(text_at("error/code"), code) != 0 || !strstr(text_at("error/message"), words) ||
        !json_is_false(at("ok"))) {
        fail_msg("expected %s with \"%s\", not %s", code, words, the.text);
    }
}

static void refused(const char *written, const char *code, const char *words) {
    send_text(written);
    expect_error(code, words);
}

static uint64_t hash_of(int handle) {
    char text[64];
    (void)snprintf(text, sizeof text, "{`op`: `view`, `game`: %d}", handle);
    ask(text);
    assert_true(json_is_string(at("view/hash")));
    return strtoull(text_at("view/hash"), NULL, 16);
}

static void a_bad_request_gets_a_code_and_changes_nothing(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"{`op`: ", "bad_json", "column"},
        {"", "bad_json", ""},
        {"[1]", "bad_json", "an object"},
        {"{`op`: `hello`} {`op`: `hello`}", "bad_json", ""},
        {"{`op`: `hello`, `op`: `hello`}", "bad_json", "op"},
        {"{`op`: `hello`, `id`: `\xff`}", "bad_json", "UTF-8"},
        {"{`id`: 1}", "bad_field", "\"op\""},
        {"{`op`: `hello`, `id`: []}", "bad_field", "\"id\""},
        {"{`op`: `mvoes`}", "unknown_op", "did you mean \"moves\""},
        {"{`op`: `view`, `gaem`: 1}", "unknown_field", "did you mean \"game\""},
        {"{`op`: `view`}", "bad_field", "needs the field \"game\""},
        {"{`op`: `view`, `game`: `1`}", "bad_field", "should be a number, not a text"},
        {"{`op`: `view`, `game`: 1.5}", "bad_field", "whole number"},
        {"{`op`: `view`, `game`: 2}", "no_such_game", "not been started"},
        {"{`op`: `view`, `game`: 1, `seat`: 2}", "bad_field", "from 0 to 1"},
        {"{`op`: `hello`, `protocol`: 2}", "unsupported_version", "version 1"},
        {"{`op`: `start`, `scenario`: `dule`}", "bad_field", "duel"},
        {"{`op`: `start`, `bots`: [`eager`]}", "bad_field", "2 seats"},
        {"{`op`: `start`, `bots`: [null, `eagre`]}", "bad_field", "eager"},
        {"{`op`: `start`, `options`: {`luck`: [1]}}", "bad_field", "luck"},
        {"{`op`: `start`, `record`: true}", "forbidden", "--replays"},
        {"{`op`: `load`, `save`: `{}`}", "bad_save", ""},
        {"{`op`: `apply`, `game`: 1}", "bad_field", "exactly one"},
        {"{`op`: `apply`, `game`: 1, `index`: 99}", "illegal_move", "no move 99"},
        {"{`op`: `apply`, `game`: 1, `move`: `polsh`}", "illegal_move", "polish"},
        {"{`op`: `apply`, `game`: 1, `move`: `polish`, `with`: [1]}", "bad_field", "with"},
        {"{`op`: `apply`, `game`: 1, `move`: `polish`, `seat`: 1}", "not_your_turn", "seat 0"},
        {"{`op`: `apply`, `game`: 1, `move`: `spin`}", "fault", "steps"},
        {"{`op`: `names`, `category`: `zones`}", "bad_field", "\"zone\""},
        {"{`op`: `definitions`, `name`: `daggre`}", "bad_field", "dagger"},
        {"{`op`: `describe`, `game`: 1, `entity`: 999}", "bad_field", "999"},
    };
    serve(the.duel, (faro_server_options){0});
    ask("{`op`: `start`}");
    uint64_t before = hash_of(1);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        refused(cases[i][0], cases[i][1], cases[i][2]);
    }
    assert_int_equal(hash_of(1), before);
    ask("{`op`: `events`, `game`: 1}");
    assert_true(json_is_null(at("steps/0/move")));
    ask("{`op`: `start`}");
    assert_int_equal(json_integer_value(at("game")), 2);
    assert_string_equal(text_at("seed"), "1");
}

static void a_reply_has_the_id_of_its_request(void **state) {
    (void)state;
    serve(the.duel, (faro_server_options){0});
    ask("{`id`: `a\\`b`, `op`: `hello`}");
    assert_string_equal(text_at("id"), "a\"b");
    refused("{`id`: 7.0, `op`: `nothing`}", "unknown_op", "");
    assert_int_equal(json_integer_value(at("id")), 7);
}

static void games_are_limited_and_their_handles_are_not_reused(void **state) {
    (void)state;
    serve(the.duel, (faro_server_options){.max_games = 2});
    ask("{`op`: `start`}");
    ask("{`op`: `fork`, `game`: 1}");
    refused("{`op`: `start`}", "too_many_games", "free");
    ask("{`op`: `free`, `game`: 1}");
    ask("{`op`: `start`}");
    assert_int_equal(json_integer_value(at("game")), 3);
    refused("{`op`: `view`, `game`: 1}", "no_such_game", "freed");
    ask("{`op`: `view`, `game`: 2}");
}

static void a_command_takes_arguments(void **state) {
    (void)state;
    serve(the.duel, (faro_server_options){0});
    ask("{`op`: `start`, `with`: [`moves`]}");
    assert_string_equal(text_at("commands/1/name"), "duel:bet");
    assert_string_equal(text_at("commands/1/parameters/1/type"), "number");
    ask("{`op`: `apply`, `game`: 1, `move`: `bet`, `arguments`: [`glad`, 2.5], `with`: [`view`]}");
    assert_string_equal(text_at("view/players/0/stats/duel:mood"), "glad");
    assert_true(json_real_value(at("view/players/0/stats/duel:score")) == 2.5);
}

static void a_fork_and_a_loaded_save_go_on_alike_with_their_bots(void **state) {
    (void)state;
    serve(the.market, (faro_server_options){0});
    ask("{`op`: `start`, `seed`: 5, `bots`: [null, `eager`]}");
    for (int i = 0; i < 10; i++) {
        ask("{`op`: `apply`, `game`: 1, `bot`: `eager`}");
    }
    ask("{`op`: `fork`, `game`: 1}");
    ask("{`op`: `save`, `game`: 1}");
    json_t *load =
        json_pack("{s:s, s:O, s:[n, s]}", "op", "load", "save", at("save"), "bots", "eager");
    char *text = json_dumps(load, 0);
    send_bytes(text, strlen(text));
    free(text);
    json_decref(load);
    uint64_t before = hash_of(1);
    for (int i = 0; i < 20; i++) {
        ask("{`op`: `apply`, `game`: 1, `index`: 0}");
        ask("{`op`: `apply`, `game`: 2, `index`: 0}");
        ask("{`op`: `apply`, `game`: 3, `index`: 0}");
    }
    assert_int_not_equal(hash_of(1), before);
    assert_int_equal(hash_of(2), hash_of(1));
    assert_int_equal(hash_of(3), hash_of(1));
}

static void undo_and_redo_retrace_a_move(void **state) {
    (void)state;
    serve(the.duel, (faro_server_options){0});
    ask("{`op`: `start`}");
    refused("{`op`: `undo`, `game`: 1}", "illegal_move", "undo");
    uint64_t before = hash_of(1);
    ask("{`op`: `apply`, `game`: 1, `move`: `bet glad 3`}");
    uint64_t after = hash_of(1);
    ask("{`op`: `undo`, `game`: 1}");
    assert_int_equal(hash_of(1), before);
    ask("{`op`: `redo`, `game`: 1}");
    assert_int_equal(hash_of(1), after);
}

static void a_recorded_game_verifies_and_no_replay_is_overwritten(void **state) {
    (void)state;
    const char *old = scratch_folder_write(the.folder, "replays/market-1.jsonl", "old");
    serve(the.market, (faro_server_options){.replays = scratch_folder_path(the.folder, "replays")});
    ask("{`op`: `start`, `bots`: [`eager`, `eager`]}");
    const char *path = scratch_folder_path(the.folder, "replays/market-2.jsonl");
    assert_string_equal(text_at("replay"), path);
    assert_true(json_is_array(at("result/winners")));
    ask("{`op`: `free`, `game`: 1}");
    faro_verification found;
    assert_int_equal(faro_replay_verify(the.market, path, &found, NULL), FARO_OK);
    assert_true(found.result.over);
    char *kept = read_all_text(old);
    assert_string_equal(kept, "old");
    free(kept);

    serve(the.market, (faro_server_options){.replays = old});
    refused("{`op`: `start`}", "cannot_record", "market-1.jsonl");
}

static void console_moves_need_their_option(void **state) {
    (void)state;
    const char *const move = "{`op`: `apply`, `game`: 1, `move`: `/rescue`}";
    serve(the.beacon, (faro_server_options){0});
    ask("{`op`: `start`}");
    refused(move, "forbidden", "--console");
    serve(the.beacon, (faro_server_options){.console = true});
    ask("{`op`: `start`}");
    ask(move);
    assert_null(faro_server_create(the.beacon,
                                   &(faro_server_options){.console = true, .bound = true}, NULL));
}

static void a_bound_client_is_refused_what_would_tell_a_secret(void **state) {
    (void)state;
    static const char *const requests[] = {
        "{`op`: `start`, `seed`: 1}",
        "{`op`: `start`, `bots`: [null, null]}",
        "{`op`: `view`, `game`: 1, `seat`: 1}",
        "{`op`: `fork`, `game`: 1, `seat`: 1}",
        "{`op`: `fork`, `game`: 1, `bots`: [null, null]}",
        "{`op`: `view`, `game`: 2, `seat`: 1}",
        "{`op`: `save`, `game`: 1}",
        "{`op`: `save`, `game`: 2}",
        "{`op`: `load`, `save`: ``}",
        "{`op`: `undo`, `game`: 1}",
        "{`op`: `check`, `game`: 1, `bot`: `eager`}",
    };
    serve(the.duel, (faro_server_options){.bound = true});
    ask("{`op`: `start`}");
    ask("{`op`: `fork`, `game`: 1}");
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        refused(requests[i], "forbidden", "bound");
    }
    ask("{`op`: `apply`, `game`: 1, `move`: `bet glad 3`}");
    refused("{`op`: `apply`, `game`: 1, `move`: `undo`}", "illegal_move", "");
}

/* Whatever such a client asks, the replies are the same for every seed, and so tell nothing of the
 * seed, the dice, the order of its stock or the other seat's hand. */
static void a_bound_client_cannot_tell_games_apart_that_look_alike(void **state) {
    (void)state;
    static const char *const requests[] = {
        "{`op`: `hello`}",
        "{`op`: `start`, `with`: [`texts`, `moves`, `events`]}",
        "{`op`: `check`, `game`: 1, `move`: `fetch`}",
        "{`op`: `check`, `game`: 1, `move`: `fetch nothing`}",
        "{`op`: `check`, `game`: 1, `index`: 1}",
        "{`op`: `check`, `game`: 1, `move`: `poke dagger`}",
        "{`op`: `check`, `game`: 1, `move`: `poke cloak`}",
        "{`op`: `check`, `game`: 1, `move`: `poke #7`}",
        "{`op`: `check`, `game`: 1, `move`: `poke #8`}",
        "{`op`: `check`, `game`: 1, `move`: `poke`}",
        "{`op`: `check`, `game`: 1, `move`: `name dagger#7`}",
        "{`op`: `check`, `game`: 1, `move`: `name ace`}",
        "{`op`: `describe`, `game`: 1, `entity`: 7}",
        "{`op`: `describe`, `game`: 1, `entity`: 4, `target`: 8}",
        "{`op`: `fork`, `game`: 1, `seed`: 3, `with`: [`view`, `moves`, `events`]}",
        "{`op`: `fork`, `game`: 1}",
        "{`op`: `apply`, `game`: 2, `bot`: `eager`, `with`: [`view`, `events`]}",
        "{`op`: `apply`, `game`: 1, `move`: `polish`, `with`: [`events`]}",
        "{`op`: `apply`, `game`: 1, `move`: `poke ?hand1@1`, `with`: [`events`]}",
        "{`op`: `apply`, `game`: 1, `move`: `demand`, `with`: [`events`, `view`]}",
        "{`op`: `apply`, `game`: 1, `move`: `spin`}",
    };
    enum { COUNT = sizeof requests / sizeof *requests, SERVED = 10 };
    json_t *first[COUNT] = {0};
    for (uint64_t seed = 1; seed <= 16; seed++) {
        serve(the.duel, (faro_server_options){.bound = true, .seed = seed});
        int served = 0;
        for (int i = 0; i < COUNT; i++) {
            send_text(requests[i]);
            served += json_is_true(at("ok"));
            first[i] = first[i] ? first[i] : json_incref(the.reply);
            if (!json_equal(first[i], the.reply) || strstr(the.text, "dagger") ||
                strstr(the.text, "cloak")) {
                fail_msg("%s gave %s", requests[i], the.text);
            }
        }
        assert_int_equal(served, SERVED);
    }
    for (int i = 0; i < COUNT; i++) {
        json_decref(first[i]);
    }
}

static void the_referee_sees_what_a_seat_does_not(void **state) {
    (void)state;
    serve(the.duel, (faro_server_options){0});
    ask("{`op`: `start`, `bots`: [null, `eager`], `with`: [`view`]}");
    assert_non_null(strstr(the.text, "duel:dagger"));
    assert_non_null(at("view/players/0/stats/duel:plot"));
    ask("{`op`: `apply`, `game`: 1, `move`: `demand`, `with`: [`events`]}");
    assert_non_null(strchr(text_at("steps/1/move"), '#'));
    ask("{`op`: `events`, `game`: 1, `seat`: 0}");
    assert_string_equal(text_at("steps/1/move"), "pick ?");
    ask("{`op`: `events`, `game`: 1, `seat`: 1}");
    assert_non_null(strchr(text_at("steps/1/move"), '#'));
}

static int move_count = 40;

static void a_seat_can_play_by_the_texts_of_its_moves(void **state) {
    (void)state;
    const faro_content *const games[] = {the.market, the.beacon};
    faro_rng dice = faro_rng_stream(1, "moves");
    for (int g = 0; g < 2; g++) {
        serve(games[g], (faro_server_options){.bound = true, .seed = 3, .max_games = move_count});
        ask("{`op`: `start`, `with`: [`moves`]}");
        for (int i = 0; i < move_count; i++) {
            size_t count = json_array_size(at("moves"));
            json_t *move = json_array_get(at("moves"), (size_t)faro_rng_below(&dice, count));
            char text[FARO_MOVE_TEXT_SIZE + 128];
            (void)snprintf(text, sizeof text,
                           "{`op`: `apply`, `game`: %d, `move`: `%s`, `with`: [`moves`, `events`, "
                           "`texts`]}",
                           (int)json_integer_value(at("game")),
                           move ? json_string_value(json_object_get(move, "move")) : "");
            ask(json_is_null(at("decision")) ? "{`op`: `start`, `with`: [`moves`]}" : text);
            assert_null(strstr(the.text, "\"seed\""));
            assert_null(strstr(the.text, "\"hash\""));
        }
    }
}

/* A view previews them together, and "describe" one alone. */
static void a_view_has_the_intents_that_each_creature_has_alone(void **state) {
    (void)state;
    faro_content *content = load_with_mod(FARO_SOURCE_DIR "/external/games/beacon",
                                          FARO_SOURCE_DIR "/tools/benchmark/large_game");
    for (int is_bound = 0; is_bound < 2; is_bound++) {
        serve(content, (faro_server_options){.bound = is_bound,
                                             .scenario = faro_find(content, FARO_SCENARIO, "melee"),
                                             .seed = 1});
        ask("{`op`: `start`, `with`: [`texts`]}");
        json_t *zones = json_incref(at("view/zones"));
        int previewed = 0;
        for (size_t i = 0; i < json_array_size(zones); i++) {
            json_t *entities = json_object_get(json_array_get(zones, i), "entities");
            for (size_t j = 0; j < json_array_size(entities); j++) {
                json_t *shown = json_array_get(entities, j);
                char text[96];
                (void)snprintf(text, sizeof text, "{`op`: `describe`, `game`: 1, `entity`: %d}",
                               (int)json_integer_value(json_object_get(shown, "serial")));
                ask(text);
                assert_true(json_equal(at("entity"), shown));
                previewed += json_array_size(at("entity/intent/preview")) > 0;
            }
        }
        assert_true(previewed > 2);
        json_decref(zones);
    }
    serve(the.duel, (faro_server_options){0});
    faro_content_destroy(content);
}

int main(int argc, char **argv) {
    move_count = argc > 1 ? (int)strtol(argv[1], NULL, 10) : move_count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_request_gets_a_code_and_changes_nothing),
        cmocka_unit_test(a_reply_has_the_id_of_its_request),
        cmocka_unit_test(games_are_limited_and_their_handles_are_not_reused),
        cmocka_unit_test(a_command_takes_arguments),
        cmocka_unit_test(a_fork_and_a_loaded_save_go_on_alike_with_their_bots),
        cmocka_unit_test(undo_and_redo_retrace_a_move),
        cmocka_unit_test(a_recorded_game_verifies_and_no_replay_is_overwritten),
        cmocka_unit_test(console_moves_need_their_option),
        cmocka_unit_test(a_bound_client_is_refused_what_would_tell_a_secret),
        cmocka_unit_test(a_bound_client_cannot_tell_games_apart_that_look_alike),
        cmocka_unit_test(the_referee_sees_what_a_seat_does_not),
        cmocka_unit_test(a_seat_can_play_by_the_texts_of_its_moves),
        cmocka_unit_test(a_view_has_the_intents_that_each_creature_has_alone),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
