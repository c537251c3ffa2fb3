#include "sim/batch.h"

#include "base/memory.h"
#include "base/report.h"

static bool check_options(const faro_content *content, const faro_batch_options *options,
                          faro_report *report) {
    location nowhere = {0};
    const char *name = faro_name(content, FARO_SCENARIO, options->scenario);
    int seats = faro_scenario_seat_count(content, options->scenario);
    if (seats == 0) {
        report_error(report, nowhere, "a batch needs a scenario");
    } else if (options->bot_count != 1 && options->bot_count != seats) {
        report_error(report, nowhere,
                     "the scenario \"%s\" has %d seat%s, so give one bot%s, not %d", name, seats,
                     seats > 1 ? "s" : "", seats > 1 ? " for all or one for each" : "",
                     options->bot_count);
    } else if (faro_metric_count(content, options->scenario) > FARO_MAX_METRICS) {
        report_error(report, nowhere, "the scenario \"%s\" has more than %d metrics", name,
                     FARO_MAX_METRICS);
    } else if (options->games < 1) {
        report_error(report, nowhere, "a batch needs at least 1 game");
    } else if (options->threads < 0 || options->threads > FARO_MAX_THREADS) {
        report_error(report, nowhere, "a batch runs on 1 to %d threads, not %d", FARO_MAX_THREADS,
                     options->threads);
    } else {
        return true;
    }
    return false;
}

static faro_status read_start(batch *work, faro_report *report) {
    const faro_batch_options *options = &work->options;
    if (options->option_count < 1) {
        return FARO_OK;
    }
    work->start.capacity = options_capacity(work->content);
    work->start.cells = memory_allocate(faro_content_host(work->content),
                                        (size_t)work->start.capacity, sizeof(faro_value));
    if (!work->start.cells) {
        report_out_of_memory(report);
        return FARO_NO_MEMORY;
    }
    char reason[ERROR_SIZE];
    if (!options_parse(work->content, options->options, options->option_count, &work->start,
                       reason)) {
        report_error(report, (location){0}, "%s", reason);
        return FARO_REFUSED;
    }
    return FARO_OK;
}

/* A name that takes every seat is reported once if it is wrong. */
static bool seat_bots(batch *work, faro_report *report) {
    faro_batch_options *options = &work->options;
    bool is_one_for_all = options->bot_count == 1;
    int seats = faro_scenario_seat_count(work->content, options->scenario);
    bool ready = true;
    for (int seat = 0; seat < seats && (ready || !is_one_for_all); seat++) {
        work->bot_names[seat] = options->bots[is_one_for_all ? 0 : seat];
        work->bots[seat] = faro_bot_create(work->content, work->bot_names[seat], report);
        ready = ready && work->bots[seat];
    }
    options->bots = work->bot_names;
    options->bot_count = seats;
    return ready;
}

faro_status batch_open(batch *work, const faro_content *content, const faro_batch_options *options,
                       faro_report *report) {
    *work = (batch){.content = content, .options = *options};
    faro_batch_options *chosen = &work->options;
    chosen->scenario = options->scenario ? options->scenario : faro_default_scenario(content);
    chosen->threads = options->threads ? options->threads : 1;
    if (!check_options(content, chosen, report)) {
        return FARO_REFUSED;
    }
    work->metric_count = faro_metric_count(content, chosen->scenario);
    if (!seat_bots(work, report)) {
        return report_ran_out(report) ? FARO_NO_MEMORY : FARO_REFUSED;
    }
    return read_start(work, report);
}

void batch_close(batch *work) {
    faro_free(work->start.cells);
    for (int seat = 0; seat < FARO_MAX_SEATS; seat++) {
        faro_bot_destroy(work->bots[seat]);
    }
}

faro_status faro_batch_run(const faro_content *content, const faro_batch_options *options,
                           faro_batch_result *result, faro_report *report) {
    *result = (faro_batch_result){0};
    batch work;
    tally sums;
    faro_status status = batch_open(&work, content, options, report);
    if (status == FARO_OK) {
        status = batch_play(&work, (faro_range){0, options->games}, &sums, report);
    }
    if (status == FARO_OK) {
        tally_summarise(&sums, work.options.bot_count, work.metric_count, result);
        for (int i = 0; i < work.metric_count; i++) {
            result->metrics[i].name = faro_metric_name(content, work.options.scenario, i);
        }
    }
    batch_close(&work);
    return status;
}
