/* faro sim */
#include <inttypes.h>
#include <string.h>

#include "arguments.h"
#include "batch_output.h"
#include "faro/parts.h"
#include "faro/system.h"
#include "progress.h"
#include "seating.h"

/* Returns false after a usage error. */
static bool choose_range(invocation *call, faro_range *range) {
    int64_t games = find_argument(call, OPTION_GAMES)->number;
    const char *given = argument_value(call, OPTION_PART);
    *range = (faro_range){0, games};
    if (!given) {
        return true;
    }
    const char *slash = strchr(given, '/');
    text before = {0};
    text_add(&before, "%.*s", (int)strcspn(given, "/"), given);
    int64_t number = 0;
    int64_t count = 0;
    bool sound = slash && parse_count(slash + 1, FARO_MAX_RANGES, &count) &&
                 parse_count(text_string(&before), count, &number);
    text_free(&before);
    if (!sound) {
        fail_usage(call,
                   "--part needs K/N, such as 3/8, with K from 1 to N and N up to %d, not \"%s\"",
                   FARO_MAX_RANGES, given);
        return false;
    }
    if (!find_argument(call, OPTION_OUT)) {
        fail_usage(call, "--part needs --out FILE, to keep the part for faro merge");
        return false;
    }
    *range = faro_range_split(games, number - 1, count);
    return true;
}

/* Takes in what an earlier run left in the file, and makes sure that it can be written. */
static bool go_on_from(invocation *call, faro_part *part, const char *path) {
    faro_path_info facts = faro_path_inspect(path);
    if (facts.kind == FARO_PATH_FILE && facts.size > 0) {
        faro_part *earlier = faro_part_read(path, call->report);
        bool taken = earlier && faro_part_merge(part, earlier, call->report) == FARO_OK;
        faro_part_destroy(earlier);
        if (!taken) {
            fail(call, "%s is left as it is; delete it, or give --out another file", path);
            return false;
        }
    }
    return faro_part_can_write(path, call->report);
}

static int64_t count_missing(const faro_part *part, faro_range range) {
    int64_t end = range.first + range.count;
    int64_t count = 0;
    for (faro_range gap = faro_part_missing(part, range.first); gap.count > 0 && gap.first < end;
         gap = faro_part_missing(part, gap.first + gap.count)) {
        count += gap.count < end - gap.first ? gap.count : end - gap.first;
    }
    return count;
}

static bool show_progress(int64_t played, void *line) {
    return progress_update(line, played);
}

static exit_status tell_of_stop(invocation *call, faro_range range, int64_t left) {
    const char *path = argument_value(call, OPTION_OUT);
    json_add_boolean(&call->json, "stopped", left > 0);
    if (left == 0) {
        return STATUS_SUCCESS;
    }
    return fail(call, "stopped after %" PRId64 " of %" PRId64 " games%s%s%s", range.count - left,
                range.count, path ? "; they are kept in " : "", path ? path : "",
                path ? ", and the same command goes on from there" : "");
}

static exit_status play_part(invocation *call, faro_part *part, faro_batch_options options,
                             faro_range range) {
    const char *path = argument_value(call, OPTION_OUT);
    int64_t wanted = count_missing(part, range);
    progress_line line = progress_begin(wanted, "games");
    if (path && wanted < range.count) {
        print_to(stderr, "faro: %s has %" PRId64 " of the %" PRId64 " games already\n", path,
                 range.count - wanted, range.count);
    }
    options.progress = show_progress;
    options.user = &line;
    faro_status status = faro_part_play(part, call->content, &options, range, call->report);
    double seconds = faro_clock_seconds() - line.began_at;
    progress_end(&line);
    if (status != FARO_OK) {
        return STATUS_FAILURE;
    }
    bool kept = !path || faro_part_write(part, path, call->report) == FARO_OK;
    int64_t left = count_missing(part, range);
    double games_per_second = seconds > 0 ? (double)(wanted - left) / seconds : 0;
    faro_batch_result result;
    faro_part_result(part, &result);
    tell_batch_result(call, &result, faro_part_get_info(part), games_per_second);
    json_add_real(&call->json, "games_per_second", games_per_second);
    exit_status ending = kept ? tell_of_stop(call, range, left) : STATUS_FAILURE;
    if (find_argument(call, OPTION_PART)) {
        warn_of_faults(call, &result);
        return ending;
    }
    return judge_faults(call, &result) == STATUS_SUCCESS ? ending : STATUS_FAILURE;
}

static exit_status simulate(invocation *call, faro_id scenario, const seating *seats) {
    faro_range range;
    if (!choose_range(call, &range)) {
        return STATUS_USAGE;
    }
    const argument *threads = find_argument(call, OPTION_THREADS);
    faro_batch_options options = {
        .scenario = scenario,
        .bots = seats->names,
        .bot_count = seats->count,
        .seed = first_seed(call),
        .games = find_argument(call, OPTION_GAMES)->number,
        .threads = threads ? (int)threads->number : 0,
        .options = call->options,
        .option_count = call->option_count,
    };
    flush_report(call);
    const char *path = argument_value(call, OPTION_OUT);
    faro_part *part = faro_part_create(call->content, &options, call->report);
    bool ready = part && (!path || go_on_from(call, part, path));
    exit_status status = ready ? play_part(call, part, options, range) : STATUS_FAILURE;
    faro_part_destroy(part);
    return status;
}

static exit_status run_sim(invocation *call) {
    return seat_and_run(call, false, simulate);
}

const command_info sim_command = {
    .name = "sim",
    .summary = "Let bots play many games, and sum them up",
    .description = "Plays N games, with the seeds S, S + 1 and so on, by default from 1, and "
                   "prints the wins, the scenario's metrics and a digest of every result. Only the "
                   "speed depends on "
                   "the number of threads. Ctrl-C sums up what is done. --out keeps the sums in a "
                   "file, for faro merge, and goes on from what that file already holds. It fails "
                   "if a game faults; with --part, faro merge does.",
    .example = "faro sim market --bot coins --bot scribes --games 10000",
    .required = OPTIONS(OPTION_BOT, OPTION_GAMES),
    .optional = OPTIONS(OPTION_SCENARIO, OPTION_SEED, OPTION_OPTION, OPTION_THREADS, OPTION_PART,
                        OPTION_OUT, OPTION_JSON),
    .run = run_sim,
};
