#include "batch_output.h"

#include <inttypes.h>

enum { FIGURE_COLUMN = 24 };

static void add_result(text *json, const faro_batch_result *result) {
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
    if (result->faults > 0) {
        json_add_seed(json, "fault_seed", result->fault_seed);
    }
}

static int figure_column(const faro_batch_result *result, const char *const *bots) {
    int column = FIGURE_COLUMN;
    for (int i = 0; i < result->seat_count + result->metric_count; i++) {
        int width = i < result->seat_count
                        ? string_width("seat 0 () wins") + string_width(bots[i])
                        : string_width(result->metrics[i - result->seat_count].name);
        column = width > column ? width : column;
    }
    return column;
}

static void add_share(text *page, int column, int64_t count, const faro_batch_result *result) {
    text_pad(page, column);
    text_add(page, " %11" PRId64 "  %7.2f %%\n", count,
             100 * (double)count / (double)result->games);
}

static void add_outcomes(text *page, int column, const faro_batch_result *result,
                         const char *const *bots) {
    int64_t lost = result->games - result->ties - result->faults;
    for (int seat = 0; seat < result->seat_count; seat++) {
        text_add(page, "seat %d (%s) wins", seat, bots[seat]);
        add_share(page, column, result->wins[seat], result);
        lost -= result->wins[seat];
    }
    if (result->seat_count > 1) {
        text_add(page, "ties");
        add_share(page, column, result->ties, result);
    }
    if (result->seat_count == 1 || lost > 0) {
        text_add(page, "%s", result->seat_count == 1 ? "losses" : "nobody wins");
        add_share(page, column, lost, result);
    }
    text_add(page, "faults");
    add_share(page, column, result->faults, result);
}

static void print_result(const faro_batch_result *result, const faro_part_info *batch,
                         double games_per_second) {
    text page = {0};
    int column = figure_column(result, batch->bots);
    add_outcomes(&page, column, result, batch->bots);
    text_add(&page, "\n%-*s %11s  %9s\n", column, "metric", "mean", "sd");
    for (int i = 0; i < result->metric_count; i++) {
        text_add(&page, "%s", result->metrics[i].name);
        text_pad(&page, column);
        text_add(&page, " %11.3f  %9.3f\n", result->metrics[i].mean, result->metrics[i].sd);
    }
    text_add(&page, "\n%" PRId64 " game%s", result->games, plural(result->games));
    if (games_per_second > 0) {
        text_add(&page, " at %.*f a second", games_per_second < 10 ? 2 : 0, games_per_second);
    }
    text_add(&page, "; seed %" PRIu64 "; digest %016" PRIx64 "\n", batch->seed, result->digest);
    print_and_free(&page);
}

void tell_batch_result(invocation *call, const faro_batch_result *result,
                       const faro_part_info *batch, double games_per_second) {
    flush_report(call);
    if (call->wants_json) {
        add_result(&call->json, result);
        json_add_seed(&call->json, "seed", batch->seed);
    } else if (result->games > 0) {
        print_result(result, batch, games_per_second);
    }
}

static text describe_faults(const faro_batch_result *result) {
    char code[FARO_SEED_TEXT_SIZE];
    text line = {0};
    text_add(&line, "%" PRId64 " game%s faulted, the first with the seed %" PRIu64 " (%s): %s",
             result->faults, plural(result->faults), result->fault_seed,
             faro_seed_format(result->fault_seed, code), result->fault);
    return line;
}

exit_status judge_faults(invocation *call, const faro_batch_result *result) {
    if (result->faults == 0) {
        return STATUS_SUCCESS;
    }
    text line = describe_faults(result);
    exit_status status = fail(call, "%s", text_string(&line));
    text_free(&line);
    return status;
}

void warn_of_faults(invocation *call, const faro_batch_result *result) {
    if (result->faults > 0) {
        text line = describe_faults(result);
        warn(call, "faro merge will fail, since in this part %s", text_string(&line));
        text_free(&line);
    }
}
