/* faro serve */
#include <stdlib.h>
#include <string.h>

#include "faro/server.h"
#include "host.h"
#include "invocation.h"
#include "terminal/line_reader.h"

/* Returns false after a usage error. */
static bool read_seat(invocation *call, faro_server_options *options) {
    const char *digits = argument_value(call, OPTION_SEAT);
    if (digits && (digits[0] < '0' || digits[0] >= '0' + FARO_MAX_SEATS || digits[1] != '\0')) {
        fail_usage(call, "--seat needs a whole number from 0 to %d, not \"%s\"", FARO_MAX_SEATS - 1,
                   digits);
        return false;
    }
    options->bound = digits != NULL;
    options->seat = digits ? digits[0] - '0' : 0;
    return true;
}

/* Returns NULL after a usage error. */
static faro_server *create_server(invocation *call) {
    const char *scenario = argument_value(call, OPTION_SCENARIO);
    const char *seed = argument_value(call, OPTION_SEED);
    faro_server_options options = {
        .console = find_argument(call, OPTION_CONSOLE) != NULL,
        .replays = argument_value(call, OPTION_REPLAYS),
        .scenario = scenario ? require_name(call, FARO_SCENARIO, scenario) : 0,
        .seed = seed ? faro_seed_from_text(seed) : faro_entropy(),
        .options = call->options,
        .option_count = call->option_count,
    };
    if ((scenario && !options.scenario) || !read_seat(call, &options)) {
        return NULL;
    }
    const char **bots = resize_or_exit(NULL, (size_t)call->argument_count + 1, sizeof *bots);
    options.bots = bots;
    options.bot_count = argument_values(call, OPTION_BOT, bots, call->argument_count);
    for (int i = 0; i < options.bot_count; i++) {
        bots[i] = strcmp(bots[i], "client") == 0 ? NULL : bots[i];
    }
    faro_server *server = faro_server_create(call->content, &options, call->report);
    free(bots);
    return server;
}

static exit_status run_serve(invocation *call) {
    if (!load_content(call, false)) {
        return STATUS_FAILURE;
    }
    faro_server *server = create_server(call);
    if (!server) {
        return STATUS_USAGE;
    }
    flush_report(call);
    faro_interrupts_catch();
    line_reader input = {0};
    size_t capacity = FARO_MAX_REQUEST_SIZE + 1;
    char *line = resize_or_exit(NULL, capacity, 1);
    size_t length = 0;
    bool is_heard = true;
    while (is_heard && read_whole_line(&input, line, capacity, &length)) {
        is_heard =
            fputs(faro_server_handle(server, line, length), stdout) != EOF && fflush(stdout) == 0;
    }
    free(line);
    return faro_server_destroy(server, call->report) == FARO_OK ? STATUS_SUCCESS : STATUS_FAILURE;
}

const command_info serve_command = {
    .name = "serve",
    .summary = "Answer requests in JSON, for a bot or another program",
    .description = "Reads one request on each line of standard input, and writes one reply for "
                   "each. The client has every seat, unless --seat binds it to one, or --bot is "
                   "given for each seat with the name client for its own. With --seat, one --bot "
                   "takes all the others. Begin with "
                   "{\"op\": \"hello\"}.",
    .example = "faro serve market --seat 0 --bot hexes",
    .optional = OPTIONS(OPTION_SCENARIO, OPTION_BOT, OPTION_SEED, OPTION_OPTION, OPTION_SEAT,
                        OPTION_CONSOLE, OPTION_REPLAYS),
    .run = run_serve,
};
