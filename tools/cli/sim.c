/* faro sim */
#include <inttypes.h>

#include "host.h"
#include "seating.h"

enum { FIGURE_COLUMN = 24 };

static void add_result(text *json, const faro_batch_result *result, double games_per_second) {
    json_add_whole(json, "games", result->games);
    json_open(json, "wins", '[');
    for (int seat = 0; seat < result->seat_count; seat++) {
        json_add_whole(json, NULL, result->wins[seat]);
    }
    json_close(json, ']');
    json_add_whole(json, "ties", result->ties);
    json_add_whole(json, "faults", result->faults);
    json_open(json, "metrics", '{');
    for (int i = 0; i < result->metric_count; i++) {
        json_open(json, result->metrics[i].name, '{');
        json_add_real(json, "mean", result->metrics[i].mean);
        json_add_real(json, "sd", result->metrics[i].sd);
        json_close(json, '}');
    }
    json_close(json, '}');
    json_add_hash(json, "digest", result->digest);
    json_add_real(json, "games_per_second", games_per_second);
    if (result->faults > 0) {
        json_add_seed(json, "fault_seed", result->fault_seed);
    }
}

static void add_share(text *page, int64_t count, const faro_batch_result *result) {
    text_pad(page, FIGURE_COLUMN);
    text_add(page, " %11" PRId64 "  %7.2f %%\n", count,
             100 * (double)count / (double)result->games);
}

static void add_outcomes(text *page, const faro_batch_result *result, const seating *seats) {
    int64_t lost = result->games - result->ties - result->faults;
    for (int seat = 0; seat < result->seat_count; seat++) {
        text_add(page, "seat %d (%s) wins", seat, seats->names[seat]);
        add_share(page, result->wins[seat], result);
        lost -= result->wins[seat];
    }
    if (result->seat_count > 1) {
        text_add(page, "ties");
        add_share(page, result->ties, result);
    }
    if (result->seat_count == 1 || lost > 0) {
        text_add(page, "%s", result->seat_count == 1 ? "losses" : "nobody wins");
        add_share(page, lost, result);
    }
    text_add(page, "faults");
    add_share(page, result->faults, result);
}

static void print_result(const faro_batch_result *result, const seating *seats,
                         double games_per_second) {
    text page = {0};
    add_outcomes(&page, result, seats);
    text_add(&page, "\n%-*s %11s  %9s\n", FIGURE_COLUMN, "metric", "mean", "sd");
    for (int i = 0; i < result->metric_count; i++) {
        text_add(&page, "%s", result->metrics[i].name);
        text_pad(&page, FIGURE_COLUMN);
        text_add(&page, " %11.3f  %9.3f\n", result->metrics[i].mean, result->metrics[i].sd);
    }
    text_add(&page, "\n%" PRId64 " game%s at %.0f a second; digest %016" PRIx64 "\n", result->games,
             plural(result->games), games_per_second, result->digest);
    print_and_free(&page);
}

static exit_status simulate(invocation *call, faro_id scenario, const seating *seats) {
    const argument *threads = find_argument(call, OPTION_THREADS);
    faro_batch_options options = {
        .scenario = scenario,
        .bots = seats->names,
        .bot_count = seats->count,
        .seed = faro_seed_from_text(argument_value(call, OPTION_SEED)),
        .games = find_argument(call, OPTION_GAMES)->number,
        .threads = threads ? (int)threads->number : 0,
        .options = call->options,
        .option_count = call->option_count,
    };
    flush_report(call);
    faro_batch_result result;
    double start = host_seconds();
    if (faro_batch_run(call->content, &options, &result, call->report) != FARO_OK) {
        return STATUS_FAILURE;
    }
    double seconds = host_seconds() - start;
    double games_per_second = seconds > 0 ? (double)result.games / seconds : 0;
    if (call->wants_json) {
        add_result(&call->json, &result, games_per_second);
    } else {
        print_result(&result, seats, games_per_second);
    }
    warn_of_faults(call, &result);
    return STATUS_SUCCESS;
}

static exit_status run_sim(invocation *call) {
    return seat_and_run(call, false, simulate);
}

const command_info sim_command = {
    .name = "sim",
    .summary = "Let bots play many games, and sum them up",
    .description = "Plays N games, with the seeds S, S + 1 and so on, and prints the wins, the "
                   "scenario's metrics and a digest of every result. Only the speed depends on "
                   "the number of threads.",
    .example = "faro sim market --bot coins --bot scribes --games 10000 --seed 1",
    .required = OPTIONS(OPTION_BOT, OPTION_GAMES, OPTION_SEED),
    .optional = OPTIONS(OPTION_SCENARIO, OPTION_OPTION, OPTION_THREADS, OPTION_JSON),
    .run = run_sim,
};
