/* faro balance */
#include <stdlib.h>
#include <string.h>

#include "balance_summary.h"
#include "faro/sim.h"
#include "faro/system.h"
#include "for_each.h"
#include "invocation.h"
#include "progress.h"
#include "second_content.h"

typedef struct request {
    faro_balance_options options;
    faro_balance_sweep sweep;
    faro_number values[FARO_BALANCE_MAX_SWEEP];
    text sweep_words; /* that the sweep's names point into */
    const char **words;
    faro_option *by;
} request;

/* ---- --sweep SORT/NAME/PATH=VALUES ---- */

static bool read_number(const char *from, size_t length, faro_number *number) {
    size_t spaces = strspn(from, " ");
    while (length > spaces && from[length - 1] == ' ') {
        length--;
    }
    return length > spaces && faro_number_parse(from + spaces, length - spaces, number);
}

/* The values are kept in order, and a repeat once. Returns false if there are too many. */
static bool add_value(request *asked, faro_number value) {
    int count = asked->sweep.value_count;
    int at = 0;
    while (at < count && asked->values[at] < value) {
        at++;
    }
    if (at < count && asked->values[at] == value) {
        return true;
    }
    if (count == FARO_BALANCE_MAX_SWEEP) {
        return false;
    }
    memmove(&asked->values[at + 1], &asked->values[at], (size_t)(count - at) * sizeof value);
    asked->values[at] = value;
    asked->sweep.value_count++;
    return true;
}

/* N, FROM..TO or FROM..TO:STEP. */
static exit_status read_range(invocation *call, request *asked, const char *item) {
    const char *dots = strstr(item, "..");
    const char *last = dots ? dots + 2 : item;
    const char *colon = dots ? strchr(last, ':') : NULL;
    faro_number from = 0;
    faro_number to = 0;
    faro_number step = FARO_ONE;
    if (!read_number(item, dots ? (size_t)(dots - item) : strlen(item), &from) ||
        !read_number(last, colon ? (size_t)(colon - last) : strlen(last), &to) ||
        (colon && !read_number(colon + 1, strlen(colon + 1), &step)) || step <= 0 || to < from) {
        return fail_usage(call,
                          "--sweep takes numbers such as 4,6,9 or a rising range such as 4..12 or "
                          "1..2:0.25, not \"%s\"",
                          item);
    }
    for (bool has_more = true; has_more; from = faro_number_add(from, step)) {
        if (!add_value(asked, from)) {
            return fail_usage(call, "a sweep has at most %d values; give a step, as in 0..100:10",
                              FARO_BALANCE_MAX_SWEEP);
        }
        has_more = faro_number_subtract(to, from) >= step;
    }
    return STATUS_SUCCESS;
}

/* Ends the text at the first such mark, and returns what follows, or NULL. */
static char *cut(char *words, char mark) {
    char *at = words ? strchr(words, mark) : NULL;
    if (at) {
        *at++ = '\0';
    }
    return at;
}

static exit_status read_sweep(invocation *call, request *asked) {
    const char *given = argument_value(call, OPTION_SWEEP);
    if (!given) {
        return STATUS_SUCCESS;
    }
    text_add(&asked->sweep_words, "%s", given);
    char *sort = asked->sweep_words.bytes;
    char *values = cut(sort, '=');
    char *name = cut(sort, '/');
    char *path = cut(name, '/');
    if (!values || !path || !*sort || !*name || !*path) {
        return fail_usage(call,
                          "--sweep needs KIND/ID/PATH=VALUES, such as "
                          "card/jab/values.damage=4..12, not \"%s\"",
                          given);
    }
    asked->sweep = (faro_balance_sweep){sort, name, path, asked->values};
    asked->options.sweep = &asked->sweep;
    exit_status status = STATUS_SUCCESS;
    for (char *next = NULL; values && status == STATUS_SUCCESS; values = next) {
        next = cut(values, ',');
        status = read_range(call, asked, values);
    }
    return status;
}

/* ---- The rest ---- */

static exit_status read_request(invocation *call, request *asked) {
    faro_balance_options *options = &asked->options;
    int room = call->argument_count;
    int processors = faro_processor_count();
    asked->words = (const char **)resize_or_exit(NULL, 2 * (size_t)room + 1, sizeof(char *));
    asked->by = resize_or_exit(NULL, (size_t)room + 1, sizeof *asked->by);
    *options = (faro_balance_options){
        .scenario = argument_value(call, OPTION_SCENARIO),
        .bots = asked->words,
        .bot_count = argument_values(call, OPTION_BOT, asked->words, room),
        .seed = first_seed(call),
        .games = argument_number(call, OPTION_GAMES, 0),
        .pairs = argument_number(call, OPTION_PAIRS, 0),
        .threads = (int)argument_number(
            call, OPTION_THREADS, processors < FARO_MAX_THREADS ? processors : FARO_MAX_THREADS),
        .options = call->options,
        .option_count = call->option_count,
        .by = asked->by,
        .score = argument_value(call, OPTION_SCORE),
        .only = asked->words + room,
        .only_count = argument_values(call, OPTION_ONLY, asked->words + room, room),
        .no_worth = find_argument(call, OPTION_NO_WORTH) != NULL,
        .folder = argument_value(call, OPTION_INTO)};
    FOR_EACH (const argument, each, call->arguments, room) {
        if (each->id == OPTION_BY && !strchr(each->value, '=')) {
            return fail_usage(call, "--by needs NAME=VALUES, such as difficulty=0,5, not \"%s\"",
                              each->value);
        }
        if (each->id == OPTION_BY) {
            text copy = {0};
            text_add(&copy, "%s", each->value);
            asked->by[options->by_count++] = (faro_option){copy.bytes, cut(copy.bytes, '=')};
        }
    }
    return read_sweep(call, asked);
}

static void request_free(request *asked) {
    for (int i = 0; i < asked->options.by_count; i++) {
        free((void *)asked->by[i].name);
    }
    free(asked->by);
    free((void *)asked->words);
    text_free(&asked->sweep_words);
}

static bool show_progress(int64_t played, int64_t planned, void *user) {
    progress_line *line = user;
    line->total = planned;
    return progress_update(line, played);
}

/* The file has a line for each row, but the command prints one in all. */
static void add_report(text *json, const char *lines) {
    text line = {0};
    for (const char *at = lines; *at; at += strspn(at, "\n ")) {
        size_t length = strcspn(at, "\n");
        text_add(&line, "%.*s", (int)length, at);
        at += length;
    }
    json_add_literal(json, "report", text_string(&line));
    text_free(&line);
}

static exit_status judge_report(invocation *call, const faro_balance *made) {
    exit_status status = STATUS_SUCCESS;
    if (faro_balance_is_partial(made)) {
        status = fail(call, "stopped: the report is partial; the same command carries it on");
    }
    for (int row = 0; row < faro_balance_row_count(made, "findings"); row++) {
        if (strcmp(faro_balance_text(made, "findings", row, "finding"), "fault") == 0) {
            return fail(call, "games faulted, one with the seed %s: %s",
                        faro_balance_text(made, "findings", row, "seed"),
                        faro_balance_text(made, "findings", row, "text"));
        }
    }
    return status;
}

static exit_status measure(invocation *call, faro_balance_options options) {
    faro_load_options load = {0};
    const char **mods = fill_load_options(call, &load);
    progress_line line = progress_begin(1, "games");
    options.load = &load;
    options.progress = show_progress;
    options.user = &line;
    faro_balance *made = NULL;
    faro_status status = faro_balance_run(call->content, &options, &made, call->report);
    progress_end(&line);
    free((void *)mods);
    flush_report(call);
    if (status != FARO_OK) {
        return status == FARO_REFUSED ? STATUS_USAGE : STATUS_FAILURE;
    }
    if (call->wants_json) {
        json_add_string(&call->json, "folder", faro_balance_folder(made));
        add_report(&call->json, faro_balance_json(made));
    } else {
        print_balance_summary(made);
    }
    exit_status verdict = judge_report(call, made);
    faro_balance_destroy(made);
    return verdict;
}

static exit_status load_and_measure(invocation *call, faro_balance_options options) {
    if (!load_content(call, false)) {
        return STATUS_FAILURE;
    }
    faro_content *other = has_second_content(call) ? load_second_content(call) : NULL;
    flush_report(call);
    options.against = other;
    exit_status status =
        other || !has_second_content(call) ? measure(call, options) : STATUS_FAILURE;
    faro_content_destroy(other);
    return status;
}

static exit_status run_balance(invocation *call) {
    request asked = {0};
    exit_status status = read_request(call, &asked);
    status = status == STATUS_SUCCESS ? load_and_measure(call, asked.options) : status;
    request_free(&asked);
    return status;
}

const command_info balance_command = {
    .name = "balance",
    .summary = "Measure win rates and each card's worth, and write a report",
    .description =
        "Lets bots play 3000 games, and then the same seeds with or without each card. It writes "
        "index.html, balance.json, CSV files and replays into the folder balance/. By default the "
        "game's own bot takes every seat, on all processors. Ctrl-C leaves a partial report, which "
        "the same command carries on. It fails if a game faults, but writes the report.",
    .example = "faro balance beacon --only relic --option character=keeper",
    .optional =
        OPTIONS(OPTION_SCENARIO, OPTION_BOT, OPTION_GAMES, OPTION_SEED, OPTION_OPTION,
                OPTION_THREADS, OPTION_BY, OPTION_PAIRS, OPTION_ONLY, OPTION_NO_WORTH, OPTION_SCORE,
                OPTION_SWEEP, OPTION_AGAINST, OPTION_AGAINST_MOD, OPTION_INTO, OPTION_JSON),
    .run = run_balance,
};
