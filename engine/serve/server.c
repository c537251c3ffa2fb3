/* From the text of a request to the operation that answers it, and back to text. */
#include <string.h>

#include "base/memory.h"
#include "base/spelling.h"
#include "base/text_encoding.h"
#include "serve/descriptions.h"
#include "serve/hosting.h"
#include "serve/operations.h"
#include "serve/sight.h"

enum { USUAL_MAX_GAMES = 256 };

static bool greet(request *asked);

static const request_op hello_operation = {
    .name = "hello",
    .fields = FIELDS({"protocol", TAKES(NUMBER), 0}),
    .answer = greet,
};

static const request_op *const operations[] = {
    &hello_operation, &start_operation,  &view_operation,     &moves_operation,
    &check_operation, &apply_operation,  &advance_operation,  &events_operation,
    &undo_operation,  &redo_operation,   &fork_operation,     &save_operation,
    &load_operation,  &free_operation,   &describe_operation, &definitions_operation,
    &names_operation, &advise_operation,
};

static void write_packs(json_writer *reply, const faro_content *content) {
    write_open(reply, "packs", '[');
    for (int i = 0; i < faro_pack_count(content); i++) {
        const faro_pack_info *each = faro_pack_get(content, i);
        write_open(reply, NULL, '{');
        write_string(reply, "id", each->id);
        write_string(reply, "version", each->version);
        write_string(reply, "title", each->title);
        write_hash(reply, "hash", each->hash);
        write_close(reply, '}');
    }
    write_close(reply, ']');
}

static bool greet(request *asked) {
    const faro_server_options *options = &asked->server->options;
    json_writer *reply = asked->reply;
    int64_t version = FARO_PROTOCOL_VERSION;
    if (!request_whole(asked, "protocol", 1, INT32_MAX, &version)) {
        return false;
    }
    if (version > FARO_PROTOCOL_VERSION) {
        return request_fail(asked, FAILURE_UNSUPPORTED_VERSION,
                            "this server speaks the protocol up to version %d, not %d",
                            FARO_PROTOCOL_VERSION, (int)version);
    }
    write_whole(reply, "protocol", version);
    write_string(reply, "engine", FARO_VERSION);
    write_string(reply, "pack", faro_pack_of_game(asked->content)->id);
    write_full_name(reply, "scenario", asked->content, FARO_SCENARIO, options->scenario);
    write_seat(reply, "seat", options->bound ? options->seat : FARO_NO_SEAT);
    write_boolean(reply, "console", options->console);
    write_whole(reply, "max_games", options->max_games);
    write_whole(reply, "max_request_size", FARO_MAX_REQUEST_SIZE);
    write_open(reply, "ops", '[');
    for (int i = 0; i < COUNT_OF(operations); i++) {
        if (!options->bound || !operations[i]->unbound) {
            write_string(reply, NULL, operations[i]->name);
        }
    }
    write_close(reply, ']');
    write_packs(reply, asked->content);
    return true;
}

/* ---- Answering ---- */

static bool read_request(request *asked, const char *text, size_t size) {
    if (size > FARO_MAX_REQUEST_SIZE) {
        return request_fail(asked, FAILURE_TOO_LONG, "a request has at most %d bytes",
                            FARO_MAX_REQUEST_SIZE);
    }
    asked->root = json_read(&asked->memory, "request", text, size, asked->report);
    if (!asked->root || faro_report_error_count(asked->report)) {
        return request_fail_as_reported(asked, FAILURE_BAD_JSON);
    }
    if (asked->root->type != NODE_OBJECT) {
        return request_fail(asked, FAILURE_BAD_JSON, "a request is an object, not %s",
                            node_type_name(asked->root->type));
    }
    const node *id = request_get(asked, "id");
    return !id || id->type == NODE_STRING || id->type == NODE_NUMBER ||
           request_fail(asked, FAILURE_BAD_FIELD, "\"id\" should be a number or a string, not %s",
                        node_type_name(id->type));
}

static const request_op *find_operation(request *asked) {
    const node *name = request_get(asked, "op");
    if (!name || name->type != NODE_STRING) {
        (void)request_fail(asked, FAILURE_BAD_FIELD,
                           "a request needs \"op\", a string such as \"hello\"");
        return NULL;
    }
    spelling search = spelling_begin(name->text);
    for (int i = 0; i < COUNT_OF(operations); i++) {
        if (strcmp(operations[i]->name, name->text) == 0) {
            return operations[i];
        }
    }
    for (int i = 0; i < COUNT_OF(operations); i++) {
        spelling_consider(&search, operations[i]->name);
    }
    if (search.nearest) {
        (void)request_fail(asked, FAILURE_UNKNOWN_OP, "there is no op \"%s\"; did you mean \"%s\"?",
                           name->text, search.nearest);
    }
    (void)request_fail(asked, FAILURE_UNKNOWN_OP, "there is no op \"%.80s\"; \"hello\" lists them",
                       name->text);
    return NULL;
}

/* Drops whatever has been written. */
static void begin_reply(request *asked) {
    json_writer *reply = asked->reply;
    const node *id = request_get(asked, "id");
    *reply = (json_writer){.host = faro_content_host(asked->content),
                           .text = reply->text,
                           .capacity = reply->capacity};
    write_open(reply, NULL, '{');
    if (id && (id->type == NODE_STRING || id->type == NODE_NUMBER)) {
        write_node(reply, "id", id);
    } else {
        write_null(reply, "id");
    }
    write_boolean(reply, "ok", !asked->failed);
}

static void answer(request *asked) {
    const request_op *op = find_operation(asked);
    if (!op || !request_check_fields(asked, op, asked->server->options.bound) ||
        (request_get(asked, "game") && !hosting_look_up(asked))) {
        return;
    }
    begin_reply(asked);
    if (op->answer(asked) && faro_report_count(asked->report)) {
        write_open(asked->reply, "warnings", '[');
        for (int i = 0; i < faro_report_count(asked->report); i++) {
            write_string(asked->reply, NULL, faro_report_get(asked->report, i)->message);
        }
        write_close(asked->reply, ']');
    }
}

/* A path may be in any encoding, and a message may have been cut within a character. */
static void mend_utf8(char *text, size_t length) {
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t size =
            (unsigned char)text[at] < 0x80 ? 1 : utf8_read(text + at, length - at, &character);
        if (!size) {
            text[at] = '?';
        }
        at += size ? size : 1;
    }
}

static request begin_request(faro_server *server) {
    return (request){.server = server,
                     .content = server->content,
                     .report = report_create(faro_content_host(server->content)),
                     .memory.host = faro_content_host(server->content),
                     .reply = &server->reply,
                     .viewer = FARO_REFEREE};
}

static void end_request(request *asked) {
    faro_report_destroy(asked->report);
    arena_free(&asked->memory);
}

const char *faro_server_handle(faro_server *server, const char *request_text, size_t size) {
    json_writer *reply = &server->reply;
    request asked = begin_request(server);
    if (!asked.report) {
        (void)request_fail(&asked, FAILURE_NO_MEMORY, "out of memory");
    } else if (read_request(&asked, request_text, size)) {
        answer(&asked);
    }
    if (!asked.failed && reply->out_of_memory) {
        (void)request_fail(&asked, FAILURE_NO_MEMORY, "out of memory");
    }
    if (asked.failed) {
        begin_reply(&asked);
        write_open(reply, "error", '{');
        write_string(reply, "code", failure_name(asked.failed));
        write_string(reply, "message", asked.message);
        write_close(reply, '}');
    }
    write_close(reply, '}');
    end_request(&asked);
    if (reply->out_of_memory) {
        return "{\"id\": null, \"ok\": false, \"error\": {\"code\": \"no_memory\", \"message\": "
               "\"out of memory\"}}\n";
    }
    mend_utf8(reply->text, reply->length);
    return reply->text;
}

/* ---- Creating ---- */

static bool keep_text(arena *memory, const char **text) {
    return !*text || (*text = arena_copy_text(memory, *text, strlen(*text))) != NULL;
}

static bool keep_options(faro_server *server) {
    faro_server_options *given = &server->options;
    arena *memory = &server->memory;
    faro_option *options =
        arena_allocate(memory, (size_t)(given->option_count + 1) * sizeof *options);
    const char **bots = arena_allocate(memory, (size_t)(given->bot_count + 1) * sizeof *bots);
    bool kept = options && bots && keep_text(memory, &given->replays);
    for (int i = 0; kept && i < given->option_count; i++) {
        options[i] = given->options[i];
        kept = keep_text(memory, &options[i].name) && keep_text(memory, &options[i].value);
    }
    for (int i = 0; kept && i < given->bot_count; i++) {
        bots[i] = given->bots[i];
        kept = keep_text(memory, &bots[i]);
    }
    given->options = options;
    given->bots = bots;
    return kept;
}

/* Finds now what would make every "start" fail. */
static bool check_options(request *asked) {
    const faro_server_options *options = &asked->server->options;
    if (options->bound && options->console) {
        return request_fail(asked, FAILURE_BAD_FIELD,
                            "a client that is bound to a seat cannot have console moves, which "
                            "would show it what is hidden");
    }
    if (!faro_options_check(asked->content, options->options, options->option_count, asked->message,
                            sizeof asked->message)) {
        return false;
    }
    int seat_count = faro_scenario_seat_count(asked->content, options->scenario);
    if (!seat_count) {
        return (!options->bound && !options->bot_count && !options->scenario) ||
               request_fail(asked, FAILURE_BAD_FIELD, "there is no scenario to take the seats of");
    }
    faro_bot *bots[FARO_MAX_SEATS];
    return hosting_seat_usual_bots(asked, seat_count, bots);
}

faro_server *faro_server_create(const faro_content *content, const faro_server_options *options,
                                faro_report *report) {
    faro_server *server = memory_allocate(faro_content_host(content), 1, sizeof *server);
    if (server) {
        server->content = content;
        server->memory.host = faro_content_host(content);
        server->options = options ? *options : (faro_server_options){0};
        server->scratch = faro_game_create(content, &(faro_game_options){.disposable = true});
    }
    if (!server || !server->scratch || !keep_options(server)) {
        report_out_of_memory(report);
        (void)faro_server_destroy(server, NULL);
        return NULL;
    }
    faro_server_options *kept = &server->options;
    kept->scenario = kept->scenario ? kept->scenario : faro_default_scenario(content);
    kept->max_games = kept->max_games > 0 ? kept->max_games : USUAL_MAX_GAMES;
    request asked = begin_request(server);
    bool sound = check_options(&asked);
    end_request(&asked);
    if (!sound) {
        report_error(report, (location){0}, "%s", asked.message);
        (void)faro_server_destroy(server, NULL);
    }
    return sound ? server : NULL;
}

faro_status faro_server_destroy(faro_server *server, faro_report *report) {
    if (!server) {
        return FARO_OK;
    }
    bool written = true;
    while (server->games) {
        written &= hosting_close(server, server->games, report);
    }
    for (named_bot *each = server->bots; each; each = each->next) {
        faro_bot_destroy(each->bot);
    }
    faro_game_destroy(server->scratch);
    arena_free(&server->memory);
    faro_free(server->reply.text);
    faro_free(server);
    return written ? FARO_OK : FARO_BAD_INPUT;
}
